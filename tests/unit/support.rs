//! The real catalogues, made-up games, and text for property tests.

pub use crate::catalogue::tests::real as catalogue;
pub use crate::catalogue::*;
pub use crate::domain::Market::{Il, Tr, Uk, Us};
pub use crate::domain::*;
pub use crate::links::*;

use serde_json::Value;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

pub fn world_file() -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/world");
    World::bundle(|name| fs::read_to_string(folder.join(format!("{name}.tsv"))).unwrap())
}

pub fn world() -> &'static World {
    static WORLD: LazyLock<World> = LazyLock::new(|| World::read(world_file()).unwrap());
    &WORLD
}

/// Every question that free play can ask.
pub fn askable(catalogue: &Catalogue) -> Vec<Question> {
    let products = catalogue.products.iter();
    products
        .flat_map(|product| product.askable().map(|price| product.question(price)))
        .collect()
}

/// Counted from puzzle 1.
pub fn day(offset: i32) -> Day {
    Day::FIRST_PUZZLE.plus(offset)
}

pub fn local(offset: i32) -> LocalDay {
    LocalDay {
        day: day(offset),
        zone: 0,
    }
}

pub fn period(text: &str) -> Period {
    Period::parse(text).unwrap()
}

pub fn question(product: &str, price: Minor) -> Question {
    Question {
        product: product.to_owned(),
        period: period("2012-01"),
        price,
    }
}

pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Up to twelve of `pieces` (split at `|`), with now and then any character at all.
pub fn arbitrary(dice: &mut Dice, pieces: &str) -> String {
    let pieces: Vec<&str> = pieces.split('|').collect();
    let count = dice.below(13);
    let piece = |_| match dice.below(12) {
        0 => char::from_u32(dice.below(0x11_0000) as u32)
            .unwrap_or('\0')
            .to_string(),
        1 => char::from(dice.below(128) as u8).to_string(),
        _ => pieces[dice.below(pieces.len())].to_owned(),
    };
    (0..count).map(piece).collect()
}

pub const JSON_PIECES: &str = r#"[|]|{|}|,|:|"|\|"v"|"data"|{"v":1,"data":[|]}|0|1|-1|20697|1e999|0.5|9223372036854775807|-9223372036854775808|null|true|"uk"|"\ud800"|ğ| "#;

/// `text` with one stretch cut out, doubled or replaced, or with one number made extreme.
pub fn mutated(dice: &mut Dice, text: &str) -> String {
    let (head, rest) = text.split_at(text.floor_char_boundary(dice.below(text.len())));
    let (middle, tail) = rest.split_at(rest.floor_char_boundary(dice.below(12)));
    match dice.below(6) {
        0 => head.to_owned(),
        1 => [head, tail].concat(),
        2 => [head, middle, middle, tail].concat(),
        3 => [head, &arbitrary(dice, JSON_PIECES), tail].concat(),
        _ => {
            let is_digit = |character: char| character.is_ascii_digit();
            let (before, number) = rest.split_at(rest.find(is_digit).unwrap_or(0));
            let extremes = [
                "0",
                "1",
                "7",
                "-1",
                "2932896",
                "9999999999",
                "9223372036854775807",
                "1e30",
            ];
            [
                head,
                before,
                extremes[dice.below(extremes.len())],
                number.trim_start_matches(is_digit),
            ]
            .concat()
        }
    }
}
