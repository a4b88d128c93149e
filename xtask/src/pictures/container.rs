//! A drawn container in a colour, with an emblem, and a label that the app letters.

use std::fs;

use anyhow::{Context, Result};
use guess_the_price::picture::{DESIGN_MARK, ID_MARK, LABEL_HEIGHT, LABEL_WIDTH, NAME_MARK};

use super::colour::{self, Colour, RED};
use super::svg::Svg;
use crate::process::root;

/// Where a container's file takes its design, emblem and label: under its gloss.
const PRINT: &str = "<!-- print -->";
const PAPER: &str = "#FFFDF7";
const INK: &str = "#2B2118";
/// Behind an emblem that would be lost on paper.
const DARK_DISC: &str = "#2B5C8A";

/// The middle and the width of something printed, on the container's grid of 100.
type Place = (f32, f32, f32);

#[derive(Clone, Copy)]
pub struct Container {
    pub name: &'static str,
    label: Place,
    emblem: Place,
}

pub const ALL: [Container; 13] = [
    Container::new("carton", (44.5, 45.0, 42.0), (44.5, 78.0, 31.0)),
    Container::new("can", (50.0, 34.0, 45.0), (50.0, 69.0, 32.0)),
    Container::new("tin", (50.0, 41.0, 55.0), (50.0, 75.0, 30.0)),
    Container::new("bottle", (50.0, 54.0, 42.0), (50.0, 80.0, 23.0)),
    Container::new("jar", (50.0, 48.0, 52.0), (50.0, 77.0, 26.0)),
    Container::new("bag", (50.0, 32.0, 55.0), (50.0, 68.0, 35.0)),
    Container::new("box", (43.5, 31.0, 52.0), (43.5, 72.0, 40.0)),
    Container::new("tub", (50.0, 47.0, 54.0), (50.0, 78.0, 27.0)),
    Container::new("tube", (50.0, 26.0, 43.0), (50.0, 57.0, 27.0)),
    Container::new("spray", (50.0, 59.0, 43.0), (50.0, 83.0, 21.0)),
    Container::new("pump", (50.0, 53.0, 46.0), (50.0, 80.0, 24.0)),
    Container::new("packet", (35.0, 50.0, 45.0), (75.5, 50.0, 27.0)),
    Container::new("tray", (50.0, 24.5, 56.0), (50.0, 65.0, 36.0)),
];

impl Container {
    const fn new(name: &'static str, label: Place, emblem: Place) -> Self {
        Self {
            name,
            label,
            emblem,
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        let found = ALL.into_iter().find(|container| container.name == name);
        found.with_context(|| {
            let names = ALL.map(|container| container.name).join(", ");
            format!("{name} is not a container: use one of {names}")
        })
    }

    pub fn holding(self, colour: Colour, emblem: &Svg) -> Result<Svg> {
        let (paints, designs) = (read("shared/paints")?.body, read("shared/designs")?.body);
        let Svg { view_box, body } = read(self.name)?;
        let (under, over) = body
            .split_once(PRINT)
            .with_context(|| format!("the container {} has no {PRINT}", self.name))?;
        // The designs are the same in every colour, so that gzip stores them once.
        let face = format!(
            r##"<g clip-path="url(#face)" stroke-linecap="butt"><path d="M0 0h100v100H0z" fill="{}"/><use href="#design{DESIGN_MARK}" color="{}"/></g>"##,
            RED.main, RED.dark
        );
        let layers = [
            painted(
                &format!("<defs>{designs}{paints}</defs>{under}{face}"),
                colour,
            ),
            self.label(colour),
            self.emblem(emblem)?,
            painted(over, colour),
        ];
        Ok(Svg {
            view_box,
            body: layers.concat(),
        })
    }

    /// The app writes around the origin, in a box of the same proportions on every container.
    fn label(self, colour: Colour) -> String {
        let (x, y, width) = self.label;
        let scale = width / LABEL_WIDTH as f32;
        let (paper_width, paper_height) = (LABEL_WIDTH + 10, LABEL_HEIGHT + 6);
        let (left, top) = (-paper_width / 2, -paper_height / 2);
        let edge = colour.dark;
        format!(
            r#"<g transform="translate({x} {y}) scale({scale})"><rect x="{left}" y="{top}" width="{paper_width}" height="{paper_height}" rx="9" fill="{PAPER}" stroke-width="2" stroke="{edge}"/><g fill="{INK}" font-family="Arial,sans-serif" font-weight="700" text-anchor="middle">{NAME_MARK}</g></g>"#
        )
    }

    fn emblem(self, emblem: &Svg) -> Result<String> {
        let (x, y, width) = self.emblem;
        let bounds = emblem.bounds()?;
        let scale = 0.92 * width / bounds.width().max(bounds.height());
        let place = bounds.centred((x, y), scale);
        let (radius, body) = (width / 2.0, &emblem.body);
        let disc = if colour::is_pale(body) {
            DARK_DISC
        } else {
            PAPER
        };
        // It takes nothing from the container's outer tag.
        Ok(format!(
            r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="{disc}"/><g fill="#000" stroke-linecap="butt" transform="{place}">{body}</g>"##
        ))
    }
}

fn read(name: &str) -> Result<Svg> {
    let path = root().join(format!("assets/pictures/containers/{name}.svg"));
    let text = fs::read_to_string(&path);
    Svg::read(&text.with_context(|| format!("cannot read {}", path.display()))?)
}

/// A container is drawn in the three reds. Its ids keep their names, since the app picks a
/// design by name.
fn painted(markup: &str, colour: Colour) -> String {
    let mut markup = markup
        .replace(RED.light, colour.light)
        .replace(RED.main, colour.main)
        .replace(RED.dark, colour.dark);
    for before in [" id=\"", "href=\"#", "url(#"] {
        markup = markup.replace(before, &format!("{before}{ID_MARK}"));
    }
    markup
}

#[cfg(test)]
mod tests {
    use super::*;
    use guess_the_price::picture::DESIGNS;

    #[test]
    fn every_design_that_the_app_may_pick_is_drawn() {
        let designs = read("shared/designs").unwrap().body;
        for design in 0..DESIGNS {
            assert!(designs.contains(&format!(r#"id="design{design}""#)));
        }
    }
}
