//! Runs wasm-bindgen, wasm-merge and wasm-opt on what the splitter has made.

use std::fmt::Display;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use wasm_encoder::{Module, NameMap, NameSection, RawSection};
use wasmparser::{KnownCustom, Name, Naming, Parser, Payload};

use crate::process::{self, Run};

const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];
const SHRINK: [&str; 6] = [
    "-Oz",
    // Takes in the splitter's many one-line stubs, which makes the chunks smaller.
    "--always-inline-max-function-size=8",
    // The lowest addresses are the far end of Rust's stack.
    "--low-memory-unused",
    // Copies of one generic function then lie side by side, where gzip finds them.
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
];

pub fn bind(core: &Path, out: &Path) -> Result<()> {
    process::command("wasm-bindgen")
        .args(["--target", "web", "--no-typescript", "--keep-lld-exports"])
        .arg("--out-dir")
        .args([out, core])
        .run("Binding the core to JavaScript")
}

/// A module that imports what the core shares and exports it again. Merged with it, the pieces have
/// one memory and one table between them, and not one each.
pub fn passing_on(core: &[u8]) -> Result<String> {
    let (mut pages, mut slots) = (None, None);
    for section in Parser::new(0).parse_all(core) {
        match section? {
            Payload::MemorySection(memories) => pages = memories.into_iter().next(),
            Payload::TableSection(tables) => slots = tables.into_iter().next(),
            _ => {}
        }
    }
    let pages = pages.context("the core has no memory")??.initial;
    let slots = slots.context("the core has no table")??.ty.initial;
    Ok(format!(
        r#"(module
            (memory (export "memory") (import "core" "memory") {pages})
            (table (export "__indirect_function_table") (import "core" "__indirect_function_table") {slots} funcref)
            (global (export "__wasm_split_shared0") (import "core" "__wasm_split_shared0") (mut i32)))"#
    ))
}

/// The pieces lie beside `shared`. They go by name alone, since a `.cmd` file takes only 8,191 characters.
pub fn merge(shared: &Path, pieces: impl Iterator<Item = PathBuf>, file: &Path) -> Result<()> {
    let mut command = process::command("wasm-merge");
    // Only while it works: wasm-opt then checks that one memory is left.
    command.args(FEATURES).arg("--enable-multimemory");
    command.current_dir(shared.parent().context("the pieces have no folder")?);
    command.args(shared.file_name()).arg("__wasm_split");
    for (number, piece) in pieces.enumerate() {
        fs::write(&piece, with_only_function_names(&fs::read(&piece)?)?)?;
        command
            .args(piece.file_name())
            .arg(format!("piece{number}"));
    }
    command
        .args(["--debuginfo", "--output"])
        .arg(path::absolute(file)?);
    command.run(&format!("Joining the pieces of {}", name_of(file)))?;
    shrink(file, &[])
}

/// wasm-merge trips over data segments whose names are alike. The functions' names are for [`SHRINK`].
fn with_only_function_names(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    let mut function_names = NameMap::new();
    for section in Parser::new(0).parse_all(wasm) {
        let section = section?;
        if let Payload::CustomSection(custom) = &section {
            if let KnownCustom::Name(lists) = custom.as_known() {
                for list in lists {
                    if let Name::Function(names) = list? {
                        for naming in names {
                            let Naming { index, name } = naming?;
                            function_names.append(index, name);
                        }
                    }
                }
            }
        } else if let Some((id, range)) = section.as_section() {
            let data = &wasm[range.start as usize..range.end as usize];
            module.section(&RawSection { id, data });
        }
    }
    let mut names = NameSection::new();
    names.functions(&function_names);
    module.section(&names);
    Ok(module.finish())
}

pub fn shrink(file: &Path, options: &[&str]) -> Result<()> {
    process::command("wasm-opt")
        .args(FEATURES)
        .args(SHRINK)
        .args(options)
        .arg(file)
        .arg("--output")
        .arg(file)
        .run(&format!("Shrinking {}", name_of(file)))
}

fn name_of(file: &Path) -> impl Display {
    file.file_name().unwrap_or_default().display()
}
