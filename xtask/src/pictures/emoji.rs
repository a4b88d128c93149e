//! Emoji as SVG: Noto's for things, and Twemoji's for flags, which Noto's package lacks.

use std::collections::HashMap;
use std::fs;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;
use twemoji_assets::svg::SvgTwemojiAsset;

use super::svg::Svg;
use crate::process::root;

const PACKAGE: &str = "node_modules/@iconify-json/noto";
/// Keyboards add it to some emoji, and lists differ on it.
const VARIATION_SELECTOR: char = '\u{fe0f}';

/// Where Noto paints the part that a name means in other colours, or in several.
const COLOURS_MEANT: [(&str, &str, &[&str]); 8] = [
    ("🌶", "red", &["red", "orange"]),
    ("🍞", "cream", &["cream", "yellow", "orange"]),
    ("🍦", "yellow", &["cream"]),
    ("🍬", "red", &["red", "pink"]),
    ("🎂", "red", &["cream"]),
    ("👕", "blue", &["blue", "teal"]),
    ("🫒", "green", &["yellow"]),
    ("🫘", "brown", &["brown", "red", "orange"]),
];

/// Each emoji's shapes.
static NOTO: LazyLock<Result<HashMap<String, String>>> = LazyLock::new(read_noto);

pub fn thing(emoji: &str) -> Result<Option<Svg>> {
    let noto = NOTO.as_ref().map_err(|fault| anyhow!("{fault:#}"))?;
    let body = noto.get(&emoji.replace(VARIATION_SELECTOR, ""));
    Ok(body.map(|body| Svg {
        view_box: "0 0 128 128".to_owned(),
        body: body.clone(),
    }))
}

pub fn colours_meant(emoji: &str, colour: &'static str) -> Vec<&'static str> {
    let emoji = emoji.trim_end_matches(VARIATION_SELECTOR);
    let mut rows = COLOURS_MEANT.iter();
    let row = rows.find(|row| (row.0, row.1) == (emoji, colour));
    row.map_or(vec![colour], |row| row.2.to_vec())
}

pub fn flag(emoji: &str) -> Result<Svg> {
    let asset = SvgTwemojiAsset::from_emoji(emoji);
    let asset = asset.with_context(|| format!("the flag {emoji} is not a Twemoji"))?;
    Svg::read(asset.data.0)
}

fn read_noto() -> Result<HashMap<String, String>> {
    let (names, set) = (read_json("chars.json")?, read_json("icons.json")?);
    let names = names.as_object().context("Noto's list has a new shape")?;
    let entry = |(codes, name): (&String, &Value)| {
        let name = name.as_str()?;
        let name = set["aliases"][name]["parent"].as_str().unwrap_or(name);
        let body = set["icons"][name]["body"].as_str()?;
        Some((from_codes(codes)?, body.to_owned()))
    };
    Ok(names.iter().filter_map(entry).collect())
}

fn read_json(file: &str) -> Result<Value> {
    let text = fs::read_to_string(root().join(PACKAGE).join(file))
        .with_context(|| format!("cannot read {PACKAGE}/{file}: run `npm ci`"))?;
    Ok(serde_json::from_str(&text)?)
}

/// From a list such as `1f9d1-200d-1f3a8`.
fn from_codes(codes: &str) -> Option<String> {
    let character = |code| char::from_u32(u32::from_str_radix(code, 16).ok()?);
    let emoji: Option<String> = codes.split('-').map(character).collect();
    Some(emoji?.replace(VARIATION_SELECTOR, ""))
}
