//! Compiles `qr-reader`, the wasm module of the scanner's worker.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::process::{self, Run};
use crate::split::{release_wasm, shrink};
use crate::tools::TARGET;

/// It is optimised for `cargo xtask dev` too, since a debug build cannot keep up with a camera.
pub fn build(out: &Path) -> Result<()> {
    process::command("cargo")
        .args(["build", "--quiet", "--release", "--package", "qr-reader"])
        .args(["--target", TARGET])
        .run("Compiling the QR reader")?;
    fs::copy(release_wasm("qr_reader"), out)?;
    shrink(out, &[])
}
