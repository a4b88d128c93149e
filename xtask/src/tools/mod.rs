//! Finds the build tools and installs the missing ones in the user's cache folder, where every clone shares them.

mod browser;
mod engines;
mod node;
mod wasm;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{self, Run};

pub use wasm::TARGET;

const CONDA_PACKAGES: [&str; 5] = [
    "rust=1.96.0",
    "rust-std-wasm32-unknown-unknown=1.96.0",
    "trunk=0.21",
    "binaryen",
    "actionlint",
];

pub struct Tools {
    cache: PathBuf,
    /// The user's PATH, with the folders of our own tools in front.
    path: Vec<PathBuf>,
    /// This program. Once `cargo test` has linked it anew, Linux would give its path as deleted.
    pub xtask: PathBuf,
}

impl Tools {
    /// Everything that building the site needs.
    pub fn install() -> Result<Self> {
        let mut tools = Self {
            cache: cache_folder()?.join("guess-the-price"),
            path: process::own_path(),
            xtask: env::current_exe()?,
        };
        node::install_packages(&tools)?;
        wasm::install(&mut tools)?;
        Ok(tools)
    }

    /// A command that finds our tools, as do the programs it starts.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.env(
            "PATH",
            env::join_paths(&self.path).expect("the folders came from a PATH"),
        );
        // Inherited from the cargo that built xtask, which may belong to another toolchain.
        command.env_remove("CARGO");
        command
    }

    /// A program from one of the project's npm packages.
    pub fn npm_tool(&self, program: &str) -> Command {
        let mut command = self.command("npm");
        command.args(["exec", "--no", "--", program]);
        command
    }

    /// Node, with `CHROMIUM` naming the browser to drive, and `XTASK` this program.
    pub fn node_with_browser(&self) -> Result<Command> {
        let mut command = self.command("node");
        command.env("CHROMIUM", browser::install(self)?);
        command.env("XTASK", &self.xtask);
        Ok(command)
    }

    /// With Chromium's headless shell where there is one, which opens a page in much less time.
    pub fn node_with_test_browser(&self) -> Result<Command> {
        let mut command = self.node_with_browser()?;
        if let Some(shell) = browser::headless_shell(self)? {
            command.env("CHROMIUM", shell);
        }
        Ok(command)
    }

    /// Node, with Firefox, WebKitGTK and their drivers on its PATH.
    pub fn node_with_engines(mut self) -> Result<Command> {
        engines::install(&mut self)?;
        Ok(self.command("node"))
    }

    /// actionlint, unless it is missing and there is no micromamba to bring it.
    pub fn actionlint(&self) -> Result<Option<Command>> {
        if self.find("actionlint").is_some() {
            return Ok(Some(self.command("actionlint")));
        }
        Ok(self
            .conda()?
            .map(|folder| Command::new(folder.join("actionlint"))))
    }

    fn find(&self, program: &str) -> Option<PathBuf> {
        process::find(program, &self.path)
    }

    fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    fn conda_create(&self, prefix: &Path, packages: &[&str]) -> Command {
        let mut command = self.command("micromamba");
        command
            .args([
                "create",
                "--yes",
                "--quiet",
                "--channel",
                "conda-forge",
                "--prefix",
            ])
            .arg(prefix)
            .args(packages);
        command
    }

    /// The folder of prebuilt tools from conda-forge, if it is there or micromamba can fill it.
    fn conda(&self) -> Result<Option<PathBuf>> {
        let prefix = self.cache.join("conda");
        let folder = prefix.join("bin");
        if !["cargo", "trunk", "wasm-opt", "actionlint"]
            .iter()
            .all(|tool| folder.join(tool).is_file())
        {
            if cfg!(windows) || self.find("micromamba").is_none() {
                return Ok(None);
            }
            self.conda_create(&prefix, &CONDA_PACKAGES).run(
                "Installing Rust for WebAssembly, Trunk, wasm-opt and actionlint with micromamba",
            )?;
        }
        Ok(Some(folder))
    }
}

fn cache_folder() -> Result<PathBuf> {
    ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(env::var_os)
        .map(PathBuf::from)
        .find(|folder| folder.is_absolute())
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .context("cannot find a cache folder; set XDG_CACHE_HOME")
}
