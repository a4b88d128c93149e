//! Turns a picture's name into SVG. `docs/pictures.md` describes the names.

mod colour;
pub mod contact_sheet;
mod container;
mod emoji;
mod plate;
mod stage;
mod svg;

use self::colour::Colour;
use self::container::Container;
use self::svg::Svg;
use crate::process::root;
use anyhow::{Context, Result, bail};
use guess_the_price::picture::{self, ID_MARK};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub use emoji::flag;

/// Each sprite sheet's pictures, as `xtask/site/pictures.js` wants them.
pub fn sheets(names: &BTreeSet<String>) -> Result<Vec<Vec<Value>>> {
    // Side by side, so that a repeated subject or container is within gzip's reach.
    let packs = names.iter().filter(|name| parse(name).pack.is_some());
    let packed: BTreeSet<_> = packs.map(|name| picture::subject(name)).collect();
    let mut names: Vec<_> = names.iter().collect();
    names.sort_by_key(|name| {
        let subject = picture::subject(name);
        (packed.contains(subject), subject)
    });

    let mut sheets = vec![Vec::new(); picture::SHEETS];
    for name in names {
        let (svg, grid) = draw(name, &own_drawings())?;
        sheets[picture::sheet(name)].push(symbol(name, &svg, grid));
    }
    Ok(sheets)
}

/// A sheet of flags, which are flat and stand on nothing.
pub fn flag_sheet(flags: &BTreeSet<String>) -> Result<Vec<Value>> {
    let flag_symbol = |name: &String| {
        let svg = flag(name)?.with_ids(&format!("{}_", picture::symbol_id(name)));
        Ok(symbol(name, &svg, svg.grid()?))
    };
    flags.iter().map(flag_symbol).collect()
}

fn symbol(name: &str, svg: &Svg, grid: f32) -> Value {
    // Either way, less than a pixel at any size that the app shows.
    let decimals = if grid < 100.0 { 2 } else { 1 };
    json!({ "id": picture::symbol_id(name), "svg": svg.to_string(), "decimals": decimals })
}

fn own_drawings() -> PathBuf {
    root().join("assets/pictures")
}

struct Name<'a> {
    /// A container and its colour.
    pack: Option<(&'a str, &'a str)>,
    subject: &'a str,
    changes: Vec<&'a str>,
}

fn parse(name: &str) -> Name<'_> {
    let parts: Vec<_> = name.split(':').collect();
    let (pack, rest) = match parts[..] {
        [container, colour, _, ..] if !colour.contains('>') => {
            (Some((container, colour)), &parts[2..])
        }
        _ => (None, &parts[..]),
    };
    Name {
        pack,
        subject: rest[0],
        changes: rest[1..].to_vec(),
    }
}

/// The picture on its stage, and the width of its subject's grid.
fn draw(name: &str, drawings: &Path) -> Result<(Svg, f32)> {
    compose(&parse(name), drawings).with_context(|| format!("cannot draw the picture {name}"))
}

fn compose(name: &Name, drawings: &Path) -> Result<(Svg, f32)> {
    let mut svg = drawing_or_emoji(name.subject, drawings)?.with_ids(ID_MARK);
    let grid = svg.grid()?;
    for change in &name.changes {
        svg.body = recoloured(&svg.body, change, name.subject)?;
    }
    if let Some((container, colour)) = name.pack {
        svg = Container::named(container)?.holding(Colour::named(colour)?, &svg)?;
    }
    Ok((stage::staged(&svg)?, grid))
}

fn recoloured(body: &str, change: &str, subject: &str) -> Result<String> {
    let (from, to) = change.split_once('>').with_context(|| {
        format!("{change} is not a change of colour such as purple>green, and a container needs an emblem")
    })?;
    let (from, to) = (Colour::named(from)?, Colour::named(to)?);
    match colour::change(body, &emoji::colours_meant(subject, from.name), to) {
        // An emoji's colour differs from one set to the next, and names live on in players' quizzes.
        Err(_) if !subject.is_ascii() => colour::change(body, &[colour::commonest(body).name], to),
        changed => changed,
    }
}

fn drawing_or_emoji(name: &str, drawings: &Path) -> Result<Svg> {
    if let Ok(text) = fs::read_to_string(drawings.join(format!("{name}.svg"))) {
        return Svg::read(&text);
    }
    match emoji::thing(name)? {
        Some(svg) => Ok(svg),
        None => bail!("{name} is neither in assets/pictures nor one of Noto's emoji"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn body(name: &str) -> String {
        draw(name, &own_drawings()).unwrap().0.body
    }

    #[test]
    fn drawings_and_emoji_are_found() {
        for name in ["category-dairy", "🍞", "✂", "✂\u{fe0f}"] {
            assert!(body(name).contains("<path"), "{name}");
        }
    }

    #[test]
    fn every_container_takes_every_colour_and_shows_its_emblem() {
        let apple = emoji::thing("🍎").unwrap().unwrap().with_ids(ID_MARK).body;
        let mut pictures = BTreeSet::new();
        for container in container::ALL {
            for colour in colour::ALL {
                let name = format!("{}:{}:🍎", container.name, colour.name);
                let picture = body(&name);
                assert!(picture.contains(&apple), "{name}");
                assert!(picture.contains(picture::NAME_MARK), "{name}");
                assert!(pictures.insert(picture), "{name} looks like another");
            }
        }
    }

    #[test]
    fn every_id_is_marked_and_used_once() {
        let picture = body("tin:red:🔋");
        let ids = picture.split(" id=\"").skip(1);
        let ids: Vec<_> = ids.filter_map(|rest| rest.split('"').next()).collect();
        assert!(ids.iter().all(|id| id.starts_with(ID_MARK)));
        assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len());
    }

    #[test]
    fn an_emoji_that_lacks_the_colour_changes_its_commonest() {
        assert_eq!(body("🍇:blue>green"), body("🍇:purple>green"));
    }

    #[test]
    fn every_drawing_is_small_and_can_be_drawn() {
        for file in fs::read_dir(own_drawings()).unwrap() {
            let path = file.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "svg") {
                let name = path.file_stem().unwrap().to_str().unwrap();
                assert!(
                    fs::read(&path).unwrap().len() <= 3000,
                    "{name} is over 3 kB"
                );
                body(name);
            }
        }
    }

    #[test]
    fn green_grapes_lose_their_purple_and_keep_their_stalk() {
        let (purple, stalk) = ("#a363b1", "#727f37");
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
            ("celery:blue>green", "nothing in it is blue"),
        ] {
            let error = sheets(&BTreeSet::from([name.to_owned()])).unwrap_err();
            let message = format!("{error:#}");
            assert!(message.contains(name), "{message}");
            assert!(message.contains(cause), "{message}");
        }
    }
}
