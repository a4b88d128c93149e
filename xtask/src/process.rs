//! Running other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// The repository's top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask lies inside the repository")
}

pub fn announce(step: &str) {
    eprintln!("==> {step}");
}

/// npm installs its programs on Windows as `.cmd` files, which `Command::new` does not look for.
const WINDOWS_ENDINGS: &[&str] = &[".exe", ".cmd"];

pub fn own_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// A command for a program on this process's PATH.
pub fn command(program: &str) -> Command {
    Command::new(find(program, &own_path()).unwrap_or_else(|| program.into()))
}

pub fn find(program: &str, path: &[PathBuf]) -> Option<PathBuf> {
    find_ending_in(
        if cfg!(windows) {
            WINDOWS_ENDINGS
        } else {
            &[""]
        },
        program,
        path,
    )
}

fn find_ending_in(endings: &[&str], program: &str, path: &[PathBuf]) -> Option<PathBuf> {
    path.iter().find_map(|folder| {
        let mut files = endings
            .iter()
            .map(|ending| folder.join(format!("{program}{ending}")));
        files.find(|file| file.is_file())
    })
}

pub trait Run {
    /// Announces `step`, runs the program with its output showing, and fails if it does.
    fn run(&mut self, step: &str) -> Result<()>;

    /// Like `run`, for a program that may hang on a closed network.
    fn run_within(&mut self, limit: Duration, step: &str) -> Result<()>;

    /// What the program prints, or `None` if it is missing or fails.
    fn answer(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self, step: &str) -> Result<()> {
        announce(step);
        let status = self.status().with_context(|| cannot_start(self))?;
        ensure!(status.success(), "{step} failed ({status})");
        Ok(())
    }

    fn run_within(&mut self, limit: Duration, step: &str) -> Result<()> {
        announce(step);
        let mut child = self.spawn().with_context(|| cannot_start(self))?;
        let started = Instant::now();
        while started.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "{step} failed ({status})");
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        child.kill()?;
        child.wait()?;
        bail!("{step} did not finish in {} seconds", limit.as_secs())
    }

    fn answer(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok()?;
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn cannot_start(command: &Command) -> String {
    format!(
        "cannot start {}; is it installed?",
        command.get_program().display()
    )
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_failure_names_its_step() {
        let error = Command::new("false").run("Weighing").unwrap_err();
        assert!(error.to_string().starts_with("Weighing failed"), "{error}");
    }

    #[test]
    fn a_program_that_hangs_is_stopped() {
        let mut hanging = Command::new("cat");
        let error = hanging
            .stdin(Stdio::piped())
            .run_within(Duration::ZERO, "Waiting")
            .unwrap_err();
        assert!(
            error.to_string().starts_with("Waiting did not finish"),
            "{error}"
        );
    }

    #[test]
    fn windows_starts_the_cmd_file_that_npm_installs_and_not_the_script_beside_it() {
        let [npm, older] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let shim = npm.path().join("wasm-opt.cmd");
        for file in [
            &shim,
            &npm.path().join("wasm-opt"),
            &older.path().join("wasm-opt.exe"),
        ] {
            std::fs::write(file, "").unwrap();
        }
        let path = [npm.path().to_owned(), older.path().to_owned()];
        assert_eq!(
            find_ending_in(WINDOWS_ENDINGS, "wasm-opt", &path),
            Some(shim)
        );
    }

    #[test]
    fn a_missing_program_has_no_answer() {
        assert_eq!(
            Command::new("echo").arg("here").answer().as_deref(),
            Some("here")
        );
        assert_eq!(Command::new("./no-such-program").answer(), None);
    }
}
