//! Builds the site. Trunk compiles the app, and its hook (`xtask/site/build.js`) makes the rest.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{Run, announce, root};
use crate::tools::Tools;

pub const DIST: &str = "dist";
const ARCHIVE: &str = "guess-the-price-site.tar.gz";

pub fn build(tools: &Tools) -> Result<()> {
    trunk(tools)?
        .args(["build", "--release", "--features", "split", "--dist", DIST])
        .env("SPLIT", "1")
        .run("Building the release into dist/")
}

pub fn watch(tools: &Tools, port: u16) -> Result<()> {
    trunk(tools)?
        .args([
            "serve",
            "--dist",
            "target/dev-site",
            "--port",
            &port.to_string(),
        ])
        .run(&format!(
            "Serving a debug build at http://127.0.0.1:{port}/"
        ))
}

pub fn package(tools: &Tools) -> Result<()> {
    build(tools)?;
    tools
        .command("tar")
        .args(["-czf", ARCHIVE, "-C", DIST, "."])
        .run("Packing dist/")?;
    announce(&format!(
        "Wrote {ARCHIVE}: unpack it into any folder of a static HTTPS server"
    ));
    Ok(())
}

fn trunk(tools: &Tools) -> Result<Command> {
    // Trunk runs offline, so that it uses our tools and downloads none; that keeps its cargo offline too.
    tools
        .command("cargo")
        .args(["fetch", "--quiet"])
        .run("Fetching the crates")?;
    let mut trunk = tools.command("trunk");
    trunk
        .env("XTASK", &tools.xtask)
        .env("CARGO_ENCODED_RUSTFLAGS", path_remapping(tools)?);
    // Trunk refuses the customary `NO_COLOR=1`.
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    Ok(trunk)
}

/// Compiler flags that keep the builder's folders out of the wasm's panic messages.
fn path_remapping(tools: &Tools) -> Result<String> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
        .context("cannot find cargo's folder; set CARGO_HOME")?;
    let sysroot = tools
        .command("rustc")
        .args(["--print", "sysroot"])
        .answer()
        .context("cannot run rustc")?;

    let mut folders = vec![root().to_owned(), sysroot.into(), cargo_home.clone()];
    let registries = cargo_home
        .join("registry/src")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    folders.extend(registries.map(|registry| registry.path()));
    // The last prefix that matches wins, and this order puts a folder after its parents.
    folders.sort();
    let flags: Vec<_> = folders
        .iter()
        .map(|path| format!("--remap-path-prefix={}=", path.display()))
        .collect();
    Ok(flags.join("\x1f"))
}
