//! The colours that the app puts behind an aisle's pictures.

use anyhow::{Context, Result};

const STYLE_SHEET: &str = include_str!("../../../style/aisles.css");

pub struct Plates {
    pub light: &'static str,
    pub dark: &'static str,
}

impl Plates {
    pub fn of(aisle: &str) -> Result<Self> {
        let light = format!(r#"[data-aisle="{aisle}"]"#);
        let dark = format!(r#":root[data-theme="dark"] {light}"#);
        Ok(Self {
            light: plate(&light)?,
            dark: plate(&dark)?,
        })
    }
}

fn plate(selector: &str) -> Result<&'static str> {
    let colour = STYLE_SHEET
        .split_once(&format!("\n{selector} {{"))
        .and_then(|(_, rule)| rule.split_once("--plate: "))
        .and_then(|(_, value)| value.split_once(';'))
        .map(|(colour, _)| colour);
    colour.with_context(|| format!("style/aisles.css has no plate for {selector}"))
}

#[cfg(test)]
mod tests {
    use super::Plates;
    use guess_the_price::Category;
    use std::collections::BTreeSet;

    #[test]
    fn every_aisle_has_its_own_plate_in_both_themes() {
        let plates = Category::all().map(|aisle| Plates::of(aisle.code()).unwrap());
        let colours: BTreeSet<_> = plates.flat_map(|both| [both.light, both.dark]).collect();
        assert_eq!(colours.len(), 2 * Category::COUNT);
    }
}
