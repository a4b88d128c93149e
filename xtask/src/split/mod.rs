//! Cuts the release's wasm into a core and the parts that pages load. See docs/performance.md.

mod tools;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use serde_json::{Map, Value, json};

use crate::process::root;
use crate::tools::TARGET;

const APP: &str = "guess-the-price";
/// The module through which the core asks for a part. `xtask/site/code.js` writes it.
const LINK: &str = "./parts.js";
/// The shell starts on the part that is named like an address's first word. These are the exceptions.
const OTHER_PAGES: [(&str, &str); 4] = [
    ("then", "ask"),
    ("spree", "duel"),
    ("quiz", "quizzes"),
    ("menu", "leaderboard badges album routine about settings"),
];

/// Names, each with a set of others.
type Lists = BTreeMap<String, BTreeSet<String>>;

/// Writes the core, its script and `code/<file>.wasm` into `out`, and prints each part's files as JSON.
pub fn run(out: &Path) -> Result<()> {
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
    let whole = fs::read(target.join(format!("{TARGET}/release/{APP}.wasm")))?;
    let work = out.join("pieces");
    let core = work.join(format!("{APP}.wasm"));

    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = &work;
    options.main_out_path = &core;
    options.link_name = LINK;
    let split = wasm_split_cli_support::transform(options).map_err(|fault| anyhow!("{fault:#}"))?;
    let pieces_of_parts: Lists = (split.prefetch_map.into_iter())
        .map(|(part, pieces)| (part, BTreeSet::from_iter(pieces)))
        .collect();
    let (pieces_of_files, files_of_parts) = gather(&pieces_of_parts);

    tools::bind(&core, out)?;
    tools::shrink(
        &out.join(format!("{APP}_bg.wasm")),
        &["--zero-filled-memory"],
    )?;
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
    let parts: Map<String, Value> = files_of_parts.into_iter().map(describe).collect();
    println!("{}", Value::from(parts));
    Ok(())
}

/// As `CodeHint` in `shell/types.d.ts`.
fn describe((part, files): (String, BTreeSet<String>)) -> (String, Value) {
    let files: Vec<String> = files.iter().map(|file| format!("code/{file}")).collect();
    let mut pages = vec![part.as_str()];
    for (_, others) in OTHER_PAGES.iter().filter(|(owner, _)| *owner == part) {
        pages.extend(others.split(' '));
    }
    let hint = json!({ "pages": pages, "files": files });
    (part, hint)
}

/// The splitter makes a piece for every set of parts that share some code: over a hundred. They go
/// into two files, so that a Daily link need not wait for what only other games share.
/// Returns the pieces of each file, and the files of each part.
fn gather(pieces_of_parts: &Lists) -> (Lists, Lists) {
    let (mut pieces_of_files, mut files_of_parts) = (Lists::new(), Lists::new());
    for (part, pieces) in pieces_of_parts {
        for piece in pieces {
            let users: Vec<&str> = (pieces_of_parts.iter())
                .filter(|(_, pieces)| pieces.contains(piece))
                .map(|(user, _)| user.as_str())
                .collect();
            let file = if users.len() == 1 {
                part
            } else if users.contains(&"daily") || users.contains(&"today") {
                "common"
            } else {
                "shared"
            };
            let in_file = pieces_of_files.entry(file.to_owned()).or_default();
            in_file.insert(piece.clone());
            let of_part = files_of_parts.entry(part.clone()).or_default();
            of_part.insert(file.to_owned());
        }
    }
    (pieces_of_files, files_of_parts)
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
        let parts = lists(&[("daily", "a d"), ("party", "a b p"), ("quiz", "b q")]);
        let pieces = [
            ("common", "a"),
            ("daily", "d"),
            ("party", "p"),
            ("quiz", "q"),
            ("shared", "b"),
        ];
        let files = [
            ("daily", "common daily"),
            ("party", "common party shared"),
            ("quiz", "quiz shared"),
        ];
        assert_eq!(gather(&parts), (lists(&pieces), lists(&files)));
    }
}
