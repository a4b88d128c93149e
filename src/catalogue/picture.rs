//! Where a product's picture lies in the sprite sheets. The build and the app share this.

use std::ops::Range;
use std::sync::OnceLock;

/// Enough that a sheet is quick to fetch and parse, and few enough to compress well.
pub const SHEETS: usize = 33;

/// The emoji or drawing that a picture is made from: `🍊` for `carton:orange:🍊`, and `🍇` for
/// `🍇:purple>green`.
pub fn subject(name: &str) -> &str {
    name.rsplit(':')
        .find(|part| !part.contains('>'))
        .unwrap_or(name)
}

/// The sheet that holds a picture. Pictures of one subject share a sheet, where gzip stores
/// that subject once.
pub fn sheet(name: &str) -> usize {
    // Not `usize`, which is wider in the build than in the browser.
    let hash = subject(name).bytes().fold(0_u32, |hash, byte| {
        hash.wrapping_mul(31).wrapping_add(u32::from(byte))
    });
    hash as usize % SHEETS
}

/// The name in letters that an SVG id may have.
pub fn symbol_id(name: &str) -> String {
    let parts: Vec<_> = name.split([':', '>']).map(part_id).collect();
    parts.join("_")
}

fn part_id(part: &str) -> String {
    if part.is_ascii() {
        return part.to_owned();
    }
    part.chars().fold("e".to_owned(), |id, character| {
        format!("{id}-{}", u32::from(character))
    })
}

/// A sheet cut into its pictures. The app puts these in the page itself: with `<use>`, Chromium
/// parses the whole sheet again each time that a picture changes.
pub struct Sheet {
    text: String,
    symbols: Vec<Symbol>,
}

struct Symbol {
    /// In the sheet's text, from its id up to its end tag.
    place: Range<usize>,
    /// As a picture of its own, once it has been asked for.
    markup: OnceLock<String>,
}

const SYMBOL_START: &str = "<symbol id=\"";
const SYMBOL_END: &str = "</symbol>";

impl Sheet {
    /// `None` for anything but a whole sheet.
    pub(crate) fn from_text(text: String) -> Option<Self> {
        if !text.starts_with("<svg") || !text.ends_with("</symbol></svg>") {
            return None;
        }
        let mut symbols = Vec::new();
        let mut last_end = 0;
        for (end, _) in text.match_indices(SYMBOL_END) {
            if let Some(gap) = text[last_end..end].find(SYMBOL_START) {
                symbols.push(Symbol {
                    place: last_end + gap + SYMBOL_START.len()..end,
                    markup: OnceLock::new(),
                });
            }
            last_end = end;
        }
        Some(Self { text, symbols })
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let quoted_id = symbol_id(name) + "\"";
        self.symbols.iter().find_map(|symbol| {
            let rest = self.text[symbol.place.clone()].strip_prefix(&quoted_id)?;
            let markup = symbol.markup.get_or_init(|| format!("<svg{rest}</svg>"));
            Some(markup.as_str())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_from_parts_has_its_own_id_in_its_subjects_sheet() {
        for (name, made_from, id) in [
            ("celery", "celery", "celery"),
            ("carton:red:🍎", "🍎", "carton_red_e-127822"),
            ("🍎:red>green", "🍎", "e-127822_red_green"),
            ("jar:red:plum:purple>red", "plum", "jar_red_plum_purple_red"),
        ] {
            assert_eq!(subject(name), made_from);
            assert_eq!(symbol_id(name), id);
            assert_eq!(sheet(name), sheet(made_from));
        }
    }

    #[test]
    fn a_picture_is_cut_from_a_whole_sheet_only() {
        let text = r#"<svg><symbol id="jar" viewBox="1"><g/></symbol><symbol id="e-127822"><path/></symbol></svg>"#;
        let sheet = Sheet::from_text(text.to_string()).unwrap();
        assert_eq!(
            ["jar", "🍎", "tub"].map(|name| sheet.get(name)),
            [
                Some(r#"<svg viewBox="1"><g/></svg>"#),
                Some("<svg><path/></svg>"),
                None
            ]
        );
        assert!(
            [&text[..60], "<h1>Log in</h1>"]
                .into_iter()
                .all(|text| Sheet::from_text(text.to_string()).is_none())
        );
    }
}
