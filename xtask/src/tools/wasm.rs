//! The tools that turn Rust into WebAssembly: a toolchain with the target, Trunk, wasm-opt and wasm-bindgen.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::Tools;
use crate::process::Run;

pub const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
/// The version that we install, and the oldest that we use: older ones fail on today's wasm.
const BINARYEN_VERSION: u32 = 121;
const RUSTUP_LIMIT: Duration = Duration::from_secs(300);

pub fn install(tools: &mut Tools) -> Result<()> {
    toolchain(tools)?;
    trunk(tools)?;
    wasm_opt(tools)?;
    wasm_bindgen(tools)
}

fn toolchain(tools: &mut Tools) -> Result<()> {
    let libraries = tools
        .command("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .answer();
    let has = |subcommand| {
        tools
            .command("cargo")
            .args([subcommand, "--version"])
            .answer()
            .is_some()
    };
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir()) && has("clippy") && has("fmt") {
        return Ok(());
    }
    if let Some(folder) = tools.conda()? {
        tools.prefer(folder);
        return Ok(());
    }
    tools
        .command("rustup")
        .args([
            "component",
            "add",
            "clippy",
            "rustfmt",
            &format!("rust-std-{TARGET}"),
        ])
        .run_within(
            RUSTUP_LIMIT,
            "Adding the WebAssembly target, clippy and rustfmt with rustup",
        )
        .with_context(|| format!("add the {TARGET} target to your Rust, or put micromamba on PATH"))
}

fn trunk(tools: &mut Tools) -> Result<()> {
    if version_of(tools, "trunk").is_some_and(|version| version.starts_with("0.21.")) {
        return Ok(());
    }
    let root = tools.cache.join(format!("trunk-{TRUNK_VERSION}"));
    tools.prefer(root.join("bin"));
    if version_of(tools, "trunk").as_deref() == Some(TRUNK_VERSION) {
        return Ok(());
    }
    tools
        .command("cargo")
        .args([
            "install",
            "trunk",
            "--debug",
            "--locked",
            "--version",
            TRUNK_VERSION,
            "--root",
        ])
        .arg(root)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run("Compiling Trunk (once; this takes some minutes)")
        .with_context(|| {
            format!(
                "Trunk did not compile. Put a built Trunk 0.21 on PATH and try again: run \
                 `cargo binstall trunk@{TRUNK_VERSION}`, or download it from \
                 https://github.com/trunk-rs/trunk/releases/tag/v{TRUNK_VERSION}\nCause"
            )
        })
}

fn wasm_opt(tools: &mut Tools) -> Result<()> {
    if has_recent_wasm_opt(tools) {
        return Ok(());
    }
    let root = tools.cache.join(format!("binaryen-{BINARYEN_VERSION}.0.0"));
    tools.prefer(root.join("node_modules/.bin"));
    if has_recent_wasm_opt(tools) {
        return Ok(());
    }
    tools
        .command("npm")
        .args([
            "install",
            "--no-audit",
            "--no-fund",
            &format!("binaryen@{BINARYEN_VERSION}.0.0"),
            "--prefix",
        ])
        .arg(root)
        .run(&format!("Installing wasm-opt {BINARYEN_VERSION} with npm"))
}

fn has_recent_wasm_opt(tools: &Tools) -> bool {
    // It answers "wasm-opt version 121 (version_121)".
    let answer = tools.command("wasm-opt").arg("--version").answer();
    let version = answer.and_then(|text| text.split_whitespace().nth(2)?.parse::<u32>().ok());
    version.is_some_and(|version| version >= BINARYEN_VERSION)
}

/// The program must be of exactly the library's version.
fn wasm_bindgen(tools: &mut Tools) -> Result<()> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let version =
        locked_version(&lock, "wasm-bindgen").context("Cargo.lock names no wasm-bindgen")?;
    let root = tools.cache.join(format!("wasm-bindgen-{version}"));
    tools.prefer(root.join("bin"));
    if version_of(tools, "wasm-bindgen").as_deref() == Some(version) {
        return Ok(());
    }
    // Not `--locked`: the lock file published with it does not always build.
    tools
        .command("cargo")
        .args([
            "install",
            "wasm-bindgen-cli",
            "--debug",
            "--bin",
            "wasm-bindgen",
            "--version",
            version,
        ])
        .arg("--root")
        .arg(root)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run("Compiling wasm-bindgen (once; this takes some minutes)")
}

fn version_of(tools: &Tools, program: &str) -> Option<String> {
    let name_and_version = tools.command(program).arg("--version").answer()?;
    name_and_version
        .split_whitespace()
        .nth(1)
        .map(str::to_owned)
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines()
        .skip_while(|line| *line != name)
        .nth(1)?
        .strip_prefix("version = \"")?
        .strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock = "name = \"wasm-bindgen-futures\"\r\nversion = \"0.4.1\"\r\n\r\n\
                    name = \"wasm-bindgen\"\r\nversion = \"0.2.9\"\r\n";
        assert_eq!(locked_version(lock, "wasm-bindgen"), Some("0.2.9"));
        assert_eq!(locked_version(lock, "wasm"), None);
    }
}

#[cfg(all(test, unix))]
mod tests_with_stand_ins {
    use std::process::Command;

    use super::*;

    /// Tools whose whole PATH is `home/bin`.
    fn tools_in(home: &Path) -> Tools {
        Tools {
            cache: home.join("cache"),
            path: vec![home.join("bin")],
            xtask: home.join("xtask"),
        }
    }

    /// A child writes the program: one that this process had open could be "busy" when run.
    fn stand_in(home: &Path, name: &str, script: &str) {
        let write =
            r#"mkdir -p bin && printf '#!/bin/sh\n%s\n' "$2" > "bin/$1" && chmod +x "bin/$1""#;
        Command::new("sh")
            .args(["-c", write, "sh", name, script])
            .current_dir(home)
            .run("Writing a stand-in")
            .unwrap();
    }

    #[test]
    fn an_old_wasm_opt_is_passed_over() {
        for (answer, is_used) in [
            ("wasm-opt version 108", false),
            ("wasm-opt version 120 (version_120)", false),
            ("something else", false),
            ("wasm-opt version 121 (version_121)", true),
            ("wasm-opt version 130", true),
        ] {
            let home = tempfile::tempdir().unwrap();
            let home = home.path();
            let npm_log = home.join("npm.log");
            stand_in(home, "wasm-opt", &format!("echo '{answer}'"));
            stand_in(home, "npm", &format!("echo $@ > '{}'", npm_log.display()));
            let mut tools = tools_in(home);

            wasm_opt(&mut tools).unwrap();

            let asked_of_npm = fs::read_to_string(npm_log).unwrap_or_default();
            assert_eq!(
                asked_of_npm.contains("binaryen@121.0.0"),
                !is_used,
                "{answer}"
            );
            assert_eq!(
                tools.path[0].starts_with(&tools.cache),
                !is_used,
                "{answer}"
            );
        }
    }

    #[test]
    fn a_trunk_that_does_not_compile_comes_with_advice() {
        let home = tempfile::tempdir().unwrap();
        stand_in(home.path(), "cargo", "exit 101");
        let error = trunk(&mut tools_in(home.path())).unwrap_err();
        let message = format!("{error:#}");
        for part in ["cargo binstall trunk@0.21", "trunk/releases", "101"] {
            assert!(message.contains(part), "{message}");
        }
    }
}
