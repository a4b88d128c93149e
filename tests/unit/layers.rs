//! Holds the source to the order of layers in `docs/architecture.md`, so that no import makes a circle.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use those before it.
const LAYERS: [&str; 11] = [
    "domain",
    "catalogue",
    "text",
    "store",
    "links",
    "player",
    "browser",
    "ui",
    "games",
    "pages",
    "app",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().unwrap() != "tests");
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn a_layer_uses_only_those_below_it_and_a_game_no_other_game() {
    let mut checked = 0;
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(layer);
        for file in sources(&folder) {
            let text = fs::read_to_string(&file).unwrap();
            let own_game = file.strip_prefix(&folder).unwrap().iter().next().unwrap();
            for path in text
                .split("mod tests {")
                .next()
                .unwrap()
                .split("crate::")
                .skip(1)
            {
                let mut names = path
                    .split(|letter: char| !letter.is_alphanumeric())
                    .filter(|name| !name.is_empty());
                let used = names.next().unwrap();
                assert!(
                    LAYERS[..=place].contains(&used),
                    "{} uses {used}",
                    file.display()
                );
                assert!(
                    layer != "games" || used != "games" || own_game == names.next().unwrap(),
                    "{} uses another game",
                    file.display()
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 500, "only {checked} imports were found");
}
