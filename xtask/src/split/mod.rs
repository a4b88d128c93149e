//! Cuts the release's wasm into a core and the chunks that pages load. See docs/performance.md.

mod imports;
mod tools;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use guess_the_price::page_groups;
use serde_json::{Map, Value, json};

use crate::process::root;
use crate::tools::TARGET;
pub use tools::shrink;

const APP: &str = "guess-the-price";
/// The module through which the core asks for a chunk. `xtask/site/code.js` writes it.
const LINK: &str = "./chunks.js";

/// Names, each with a set of others.
type Lists = BTreeMap<String, BTreeSet<String>>;

/// Where cargo leaves a module.
pub fn release_wasm(name: &str) -> PathBuf {
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
    target.join(format!("{TARGET}/release/{name}.wasm"))
}

/// Writes the core, its script and `code/<file>.wasm` into `out`, and prints each chunk's files as JSON.
pub fn run(out: &Path) -> Result<()> {
    let whole = fs::read(release_wasm(APP))?;
    let work = out.join("pieces");
    let core = work.join(format!("{APP}.wasm"));

    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = &work;
    options.main_out_path = &core;
    options.link_name = LINK;
    let split = wasm_split_cli_support::transform(options).map_err(|fault| anyhow!("{fault:#}"))?;
    let pieces_of_chunks: Lists = (split.prefetch_map.into_iter())
        .map(|(chunk, pieces)| (chunk, BTreeSet::from_iter(pieces)))
        .collect();
    let (pieces_of_files, files_of_chunks) = gather(&pieces_of_chunks);

    tools::bind(&core, out)?;
    let bound = out.join(format!("{APP}_bg.wasm"));
    tools::shrink(&bound, &["--zero-filled-memory"])?;
    imports::shorten(&bound, &out.join(format!("{APP}.js")))?;
    let shared_with_core = work.join("core.wat");
    fs::write(&shared_with_core, tools::passing_on(&fs::read(&core)?)?)?;
    fs::create_dir_all(out.join("code"))?;
    for (file, pieces) in pieces_of_files {
        let paths = pieces.iter().map(|name| work.join(format!("{name}.wasm")));
        tools::merge(
            &shared_with_core,
            paths,
            &out.join(format!("code/{file}.wasm")),
        )?;
    }
    let chunks: Map<String, Value> = files_of_chunks.into_iter().map(describe).collect();
    println!("{}", Value::from(chunks));
    Ok(())
}

/// As `CodeHint` in `shell/types.d.ts`.
fn describe((chunk, files): (String, BTreeSet<String>)) -> (String, Value) {
    let files: Vec<String> = files.iter().map(|file| format!("code/{file}")).collect();
    let group = page_groups().find(|(name, _)| *name == chunk);
    let pages = group.map_or(&[][..], |(_, group)| group.addresses);
    let hint = json!({ "pages": pages, "files": files });
    (chunk, hint)
}

/// The splitter makes a piece for every set of chunks that share some code: over a hundred. They go
/// into three files: what Daily needs, what else Today needs (mostly every game's records), and the
/// rest. Those two pages then do not wait for what only other games share.
/// Returns the pieces of each file, and the files of each chunk.
fn gather(pieces_of_chunks: &Lists) -> (Lists, Lists) {
    let (mut pieces_of_files, mut files_of_chunks) = (Lists::new(), Lists::new());
    for (chunk, pieces) in pieces_of_chunks {
        for piece in pieces {
            let users: Vec<&str> = (pieces_of_chunks.iter())
                .filter(|(_, pieces)| pieces.contains(piece))
                .map(|(user, _)| user.as_str())
                .collect();
            let file = if users.len() == 1 {
                chunk
            } else if users.contains(&"daily") {
                "common"
            } else if users.contains(&"today") {
                "records"
            } else {
                "shared"
            };
            let in_file = pieces_of_files.entry(file.to_owned()).or_default();
            in_file.insert(piece.clone());
            let of_chunk = files_of_chunks.entry(chunk.clone()).or_default();
            of_chunk.insert(file.to_owned());
        }
    }
    (pieces_of_files, files_of_chunks)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lists(rows: &[(&str, &str)]) -> Lists {
        let names = |text: &str| text.split(' ').map(str::to_owned).collect();
        let row = |&(name, text): &(&str, &str)| (name.to_owned(), names(text));
        rows.iter().map(row).collect()
    }

    #[test]
    fn each_piece_is_in_one_file_and_a_part_loads_the_files_of_its_pieces() {
        let chunks = lists(&[
            ("daily", "a d"),
            ("party", "a b p r"),
            ("quiz", "b q"),
            ("today", "a r"),
        ]);
        let pieces = [
            ("common", "a"),
            ("daily", "d"),
            ("party", "p"),
            ("quiz", "q"),
            ("records", "r"),
            ("shared", "b"),
        ];
        let files = [
            ("daily", "common daily"),
            ("party", "common party records shared"),
            ("quiz", "quiz shared"),
            ("today", "common records"),
        ];
        assert_eq!(gather(&chunks), (lists(&pieces), lists(&files)));
    }
}
