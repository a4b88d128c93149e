//! Where a product's picture lies in the sprite sheets. The build and the app share this.

mod lettering;

pub use lettering::{LABEL_HEIGHT, LABEL_WIDTH};

use std::ops::Range;
use std::sync::OnceLock;

/// Enough that a sheet is quick to fetch and parse, and few enough to compress well.
pub const SHEETS: usize = 47;

/// What a quiz's picker offers before anything is typed. They are shipped even if no product has them.
pub const FIRST_IN_PICKER: [&str; 15] = [
    "🎁", "🍼", "🧸", "👕", "👟", "📚", "📱", "🚗", "🏠", "🎂", "🍞", "🥛", "🍷", "⚽", "🧴",
];

/// What the build leaves in a picture for [`finish`]: the start of every id, the number of a
/// pack's design, and the text that stands for its name.
pub const ID_MARK: &str = "ID-";
pub const DESIGN_MARK: &str = "NUMBER";
pub const NAME_MARK: &str = "<text>NAME</text>";
/// How many designs a pack may have.
pub const DESIGNS: u32 = 10;

/// One copy of a picture, ready for a page. Its ids are its own, because a browser takes the
/// first gradient of that id, and paints nothing if that one is hidden. A pack gets `name` on
/// its label, and a design that goes by the name.
pub fn finish(markup: &str, name: &str, copy: u32) -> String {
    markup
        .replace(ID_MARK, &format!("p{copy}-"))
        .replace(DESIGN_MARK, &format!("{}", hash(name) % DESIGNS))
        .replace(NAME_MARK, &lettering::lettering(name))
}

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
    hash(subject(name)) as usize % SHEETS
}

/// Not `usize`, which is wider in the build than in the browser.
fn hash(text: &str) -> u32 {
    text.bytes().fold(0, |hash: u32, byte| {
        hash.wrapping_mul(31).wrapping_add(u32::from(byte))
    })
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
    fn each_copy_has_its_own_ids_and_each_product_its_own_pack() {
        let pack = r##"<use id="ID-a" href="#ID-designNUMBER"/><text>NAME</text>"##;
        let cheerios = finish(pack, "Cheerios", 1);
        assert!(cheerios.starts_with(r##"<use id="p1-a" href="#p1-design"##));
        assert!(cheerios.ends_with(">Cheerios</text>"));
        assert_eq!(finish(pack, "Cheerios", 2), cheerios.replace("p1-", "p2-"));
        let design = |name| finish("NUMBER", name, 1);
        assert_ne!(design("Cheerios"), design("Corn Flakes"));
        assert!(finish(pack, "ID-NUMBER", 1).contains(">ID-NUMBER<"));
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
