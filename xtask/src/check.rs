//! `cargo xtask test`: every check, the quick ones first.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use clap::ValueEnum;

use crate::process::{Run, announce};
use crate::site;
use crate::tools::{TARGET, Tools};

#[derive(Clone, Copy, ValueEnum)]
pub enum Stage {
    /// rustfmt, clippy, Prettier, ESLint, TypeScript and actionlint
    Lint,
    /// The tests that need no browser
    Native,
    /// The release build against its size budgets
    Size,
    /// The release build in Chromium
    Browser,
    /// Every screen at the other sizes, themes and languages. It runs only when it is named
    Matrix,
}

pub fn run(tools: &Tools, only: Option<Stage>, playwright: &[String]) -> Result<()> {
    let stages = if only.is_some() {
        only.as_slice()
    } else {
        &[Stage::Lint, Stage::Native, Stage::Size, Stage::Browser]
    };
    let mut built = false;
    for stage in stages {
        if matches!(stage, Stage::Size | Stage::Browser | Stage::Matrix) && !built {
            site::build(tools)?;
            built = true;
        }
        match stage {
            Stage::Lint => lint_rust(tools).and_then(|()| lint_the_rest(tools)),
            Stage::Native => native_tests(tools),
            Stage::Size => tools
                .command("node")
                .arg("xtask/site/budgets.js")
                .run("Checking the size budgets"),
            Stage::Browser => browser_tests(tools, "--grep-invert=@matrix", playwright),
            Stage::Matrix => browser_tests(tools, "--grep=@matrix", playwright),
        }?;
    }
    announce("All checks passed");
    Ok(())
}

fn lint_rust(tools: &Tools) -> Result<()> {
    tools
        .command("cargo")
        .args(["fmt", "--all", "--check"])
        .run("Checking the Rust formatting")?;
    tools
        .command("cargo")
        .args([
            "clippy",
            "--workspace",
            "--all-targets",
            "--no-default-features",
            "--",
            "-D",
            "warnings",
        ])
        .run("Linting the core, its tests and xtask")?;
    tools
        .command("cargo")
        .args(["clippy", "--target", TARGET, "--features", "split"])
        .args(["--", "-D", "warnings"])
        .run("Linting the app for WebAssembly")
}

fn lint_the_rest(tools: &Tools) -> Result<()> {
    tools
        .npm_tool("prettier")
        .args(["--check", "--log-level=warn", "**/*.js"])
        .run("Checking the JavaScript formatting")?;
    tools
        .npm_tool("eslint")
        .args(["--max-warnings", "0"])
        .run("Linting the JavaScript")?;
    for project in [
        "shell/tsconfig.json",
        "shell/tsconfig.worker.json",
        "shell/reader/tsconfig.json",
        "xtask/site/tsconfig.json",
    ] {
        tools
            .npm_tool("tsc")
            .args(["--project", project])
            .run(&format!("Checking types ({project})"))?;
    }
    match tools.actionlint()? {
        Some(mut actionlint) => actionlint.run("Linting the GitHub workflows"),
        None => {
            announce("Skipping the GitHub workflows: neither actionlint nor micromamba is on PATH");
            Ok(())
        }
    }
}

fn native_tests(tools: &Tools) -> Result<()> {
    cargo_test(&tools.xtask, cfg!(windows)).run("Running the native tests")?;
    tools
        .command("node")
        .args(["--test", "xtask/site/site.test.js"])
        .run("Testing the site builder")
}

/// The tests link xtask anew, which Windows refuses while it runs. So there they build in a folder
/// of their own. Elsewhere they reuse what the cargo that built xtask has compiled.
fn cargo_test(xtask: &Path, is_windows: bool) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--workspace", "--no-default-features"]);
    if is_windows {
        cargo.arg("--target-dir").arg(xtask.with_file_name("tests"));
    }
    cargo
}

fn browser_tests(tools: &Tools, filter: &str, arguments: &[String]) -> Result<()> {
    tools
        .node_with_test_browser()?
        .args(["node_modules/@playwright/test/cli.js", "test", filter])
        .args(arguments)
        .run("Running the browser tests")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_the_tests_do_not_link_the_xtask_that_is_running() {
        let running = Path::new("target/debug/xtask.exe");
        let cargo = cargo_test(running, true);
        let folder = cargo
            .get_args()
            .skip_while(|word| *word != "--target-dir")
            .nth(1);
        let linked = Path::new(folder.unwrap_or("target".as_ref())).join("debug/xtask.exe");
        assert_ne!(linked, running);
    }
}
