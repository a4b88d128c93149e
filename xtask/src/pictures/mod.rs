//! Turns a picture's name into SVG. `docs/pictures.md` describes the names.

mod colour;
pub mod contact_sheet;
mod container;
mod plate;
mod svg;

use self::colour::Colour;
use self::container::Container;
use self::svg::Svg;
use crate::process::root;
use anyhow::{Context, Result, bail};
use guess_the_price::picture;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;
use twemoji_assets::svg::SvgTwemojiAsset;

/// Each sprite sheet's pictures, as `xtask/site/pictures.js` wants them.
pub fn sheets(names: &BTreeSet<String>) -> Result<Vec<Vec<Value>>> {
    // Side by side, so that a repeated subject is within gzip's reach.
    let mut names: Vec<_> = names.iter().collect();
    names.sort_by_key(|name| picture::subject(name));

    let mut sheets = vec![Vec::new(); picture::SHEETS];
    for name in names {
        let symbol = json!({ "id": picture::symbol_id(name), "svg": draw(name)?.to_string() });
        sheets[picture::sheet(name)].push(symbol);
    }
    Ok(sheets)
}

fn draw(name: &str) -> Result<Svg> {
    compose(name).with_context(|| format!("cannot draw the picture {name}"))
}

fn compose(name: &str) -> Result<Svg> {
    let parts: Vec<_> = name.split(':').collect();
    match parts.as_slice() {
        [container, colour, emblem, changes @ ..] if !colour.contains('>') => {
            let emblem = recoloured(emblem, changes)?;
            Container::named(container)?.holding(Colour::named(colour)?, &emblem)
        }
        [subject, changes @ ..] => recoloured(subject, changes),
        [] => bail!("it has no name"),
    }
}

fn recoloured(subject: &str, changes: &[&str]) -> Result<Svg> {
    let mut svg = drawing_or_emoji(subject)?;
    for change in changes {
        let (from, to) = change.split_once('>').with_context(|| {
            format!("{change} is not a change of colour such as purple>green, and a container needs an emblem")
        })?;
        svg.body = colour::change(&svg.body, Colour::named(from)?, Colour::named(to)?)?;
    }
    Ok(svg)
}

fn drawing_or_emoji(name: &str) -> Result<Svg> {
    if let Ok(text) = fs::read_to_string(root().join(format!("assets/pictures/{name}.svg"))) {
        return Svg::read(&text);
    }
    // Twemoji lists most emoji without the variation selector that keyboards add.
    let emoji = SvgTwemojiAsset::from_emoji(name)
        .or_else(|| SvgTwemojiAsset::from_emoji(&name.replace('\u{fe0f}', "")))
        .with_context(|| format!("{name} is neither in assets/pictures nor a Twemoji"))?;
    Svg::read(emoji.data.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn body(name: &str) -> String {
        draw(name).unwrap().body
    }

    #[test]
    fn drawings_and_emoji_are_found() {
        for name in ["category-dairy", "🍞", "✂", "✂\u{fe0f}"] {
            assert!(body(name).contains("<path"), "{name}");
        }
    }

    #[test]
    fn every_container_takes_every_colour_and_shows_its_emblem() {
        let mut pictures = BTreeSet::new();
        for container in container::ALL {
            for colour in colour::ALL {
                let name = format!("{}:{}:🍎", container.name, colour.name);
                let picture = body(&name);
                assert!(picture.ends_with(&body("🍎")), "{name}");
                assert!(pictures.insert(picture), "{name} looks like another");
            }
        }
    }

    #[test]
    fn an_emblem_that_is_not_square_is_centred_on_its_label() {
        let (width, height) = draw("🍉").unwrap().size().unwrap();
        assert!(width > height);
        let middle = format!(r#"<circle cx="{}" cy="{}""#, width / 2.0, height / 2.0);
        assert!(body("tub:white:🍉").contains(&middle));
    }

    #[test]
    fn green_grapes_lose_their_purple_and_keep_their_stalk() {
        let (purple, stalk) = ("#9266CC", "#77B255");
        assert!(body("🍇").contains(purple));
        for name in ["🍇:purple>green", "carton:red:🍇:purple>yellow"] {
            assert!(!body(name).contains(purple), "{name}");
            assert!(body(name).contains(stalk), "{name}");
        }
    }

    #[test]
    fn a_bad_name_is_refused_with_its_cause() {
        for (name, cause) in [
            ("unicycle", "unicycle is neither"),
            ("jar:red:unicycle", "unicycle is neither"),
            ("crate:red:🍎", "crate is not a container"),
            ("jar:mauve:🍎", "mauve is not a colour"),
            ("jar:red", "needs an emblem"),
            ("🍇:blue>green", "nothing in it is blue"),
        ] {
            let error = sheets(&BTreeSet::from([name.to_owned()])).unwrap_err();
            let message = format!("{error:#}");
            assert!(message.contains(name), "{message}");
            assert!(message.contains(cause), "{message}");
        }
    }
}
