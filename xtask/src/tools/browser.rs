//! A Chromium for the browser tests and the benchmark.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Tools;
use crate::process::Run;

pub fn install(tools: &Tools) -> Result<PathBuf> {
    if let Some(chosen) = std::env::var_os("CHROMIUM") {
        return Ok(chosen.into());
    }
    if let Some(found) = ["chromium", "google-chrome"]
        .into_iter()
        .find_map(|name| tools.find(name))
    {
        return Ok(found);
    }
    if is_root_on_debian(tools) {
        with_apt(tools)
    } else {
        with_playwright(tools)
    }
}

/// `None` where `CHROMIUM` names a browser, or the shell is not to be had.
pub fn headless_shell(tools: &Tools) -> Result<Option<PathBuf>> {
    const SHELL: &str = "chromium-headless-shell";
    if std::env::var_os("CHROMIUM").is_some() {
        return Ok(None);
    }
    if tools.find(SHELL).is_none() && is_root_on_debian(tools) {
        apt_install(tools, &[SHELL])?;
    }
    Ok(tools.find(SHELL))
}

/// Ubuntu has apt too, but its Chromium is a snap, which does not start in a container.
pub fn is_root_on_debian(tools: &Tools) -> bool {
    fs::read_to_string("/etc/os-release")
        .is_ok_and(|text| text.lines().any(|line| line == "ID=debian"))
        && tools.command("id").arg("-u").answer().as_deref() == Some("0")
}

pub fn apt_install(tools: &Tools, packages: &[&str]) -> Result<()> {
    tools
        .command("apt-get")
        .args(["update", "-qq"])
        .run("Reading Debian's package lists")?;
    tools
        .command("apt-get")
        .args(["install", "-qq", "--yes"])
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run(&format!("Installing {} with apt", packages.join(", ")))
}

fn with_apt(tools: &Tools) -> Result<PathBuf> {
    apt_install(tools, &["chromium"])?;
    tools
        .find("chromium")
        .context("apt put no chromium on PATH")
}

fn with_playwright(tools: &Tools) -> Result<PathBuf> {
    let file: PathBuf = tools
        .command("node")
        .args([
            "--print",
            "require('@playwright/test').chromium.executablePath()",
        ])
        .answer()
        .context("cannot ask Playwright for its Chromium")?
        .into();
    if !file.is_file() {
        tools
            .npm_tool("playwright")
            .args(["install", "--no-shell", "chromium"])
            .run("Downloading Chromium with Playwright")
            .context("install Chromium yourself, and put it on PATH or name it in CHROMIUM")?;
    }
    Ok(file)
}
