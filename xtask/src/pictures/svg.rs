//! A picture without its outer tag, ready to go inside another.

use std::fmt;

use anyhow::{Context, Result};
use usvg::{Group, Node, Rect};

/// What a drawing's outer tag may set for all of its shapes.
const INHERITED: [&str; 5] = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-linecap",
    "stroke-linejoin",
];

pub struct Svg {
    pub view_box: String,
    pub body: String,
}

/// The box around what a picture paints, in its own units.
pub struct Bounds(Rect);

impl Svg {
    pub fn read(text: &str) -> Result<Self> {
        Self::cut(text).context("it is not an <svg> with a viewBox")
    }

    fn cut(text: &str) -> Option<Self> {
        let (_, from_tag) = text.split_once("<svg")?;
        let (attributes, rest) = from_tag.split_once('>')?;
        let value = |name: &str| {
            let (_, from_value) = attributes.split_once(&format!(" {name}=\""))?;
            Some(from_value.split_once('"')?.0)
        };
        let (body, _) = rest.rsplit_once("</svg>")?;
        let inherited: String = INHERITED
            .iter()
            .filter_map(|name| Some(format!(r#" {name}="{}""#, value(name)?)))
            .collect();
        Some(Self {
            view_box: value("viewBox")?.to_owned(),
            body: match inherited.as_str() {
                "" => body.to_owned(),
                _ => format!("<g{inherited}>{body}</g>"),
            },
        })
    }

    /// The width of the grid that it is drawn on.
    pub fn grid(&self) -> Result<f32> {
        let width = self.view_box.split(' ').nth(2);
        Ok(width.context("its viewBox has no width")?.parse()?)
    }

    /// Numbers its ids after `prefix`, which keeps them short and apart from another picture's.
    pub fn with_ids(mut self, prefix: &str) -> Self {
        let ids = self.body.split(" id=\"").skip(1);
        let ids: Vec<String> = ids
            .filter_map(|rest| Some(rest.split_once('"')?.0.to_owned()))
            .collect();
        for (number, id) in ids.iter().enumerate() {
            for (before, after) in [(" id=\"", '"'), ("href=\"#", '"'), ("url(#", ')')] {
                let renamed = format!("{before}{prefix}{number}{after}");
                self.body = self.body.replace(&format!("{before}{id}{after}"), &renamed);
            }
        }
        self
    }

    pub fn bounds(&self) -> Result<Bounds> {
        let body = &self.body;
        let file =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">{body}</svg>"#);
        let tree = usvg::Tree::from_str(&file, &Default::default(), &Default::default())?;
        let bounds = painted(tree.root());
        let bounds = bounds.filter(|bounds| bounds.width() > 0.0 && bounds.height() > 0.0);
        Ok(Bounds(bounds.context("nothing is drawn in it")?))
    }
}

/// usvg's own box takes in what is clipped away.
fn painted(group: &Group) -> Option<Rect> {
    let boxes = group.children().iter().filter_map(|node| match node {
        Node::Group(group) => painted(group),
        shape => shape.abs_stroke_bounding_box(),
    });
    let whole = boxes.reduce(|one, other| one.join(&other).unwrap_or(one))?;
    match group.clip_path() {
        Some(clip) => whole.intersect(&painted(clip.root())?.transform(group.abs_transform())?),
        None => Some(whole),
    }
}

impl Bounds {
    pub fn width(&self) -> f32 {
        self.0.width()
    }

    pub fn height(&self) -> f32 {
        self.0.height()
    }

    /// The transform that scales the picture and puts its middle at a point.
    pub fn centred(&self, (x, y): (f32, f32), scale: f32) -> String {
        let left = x - (self.0.x() + self.width() / 2.0) * scale;
        let top = y - (self.0.y() + self.height() / 2.0) * scale;
        format!("translate({left:.1} {top:.1}) scale({scale:.3})")
    }
}

impl fmt::Display for Svg {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { view_box, body } = self;
        write!(
            formatter,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{body}</svg>"#
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_keeps_what_its_outer_tag_sets() {
        let svg = Svg::read(r#"<svg viewBox="0 0 9 9" fill="none"><path/></svg>"#).unwrap();
        assert_eq!(svg.body, r#"<g fill="none"><path/></g>"#);
    }

    #[test]
    fn what_is_clipped_away_takes_no_room() {
        let text = r#"<svg viewBox="0 0 9 9"><clipPath id="c"><path d="M0 0h4v2H0z"/></clipPath>
<g transform="scale(2)"><path clip-path="url(#c)" d="M0 0h9v9H0z"/></g></svg>"#;
        let bounds = Svg::read(text).unwrap().bounds().unwrap();
        assert_eq!((bounds.width(), bounds.height()), (8.0, 4.0));
    }

    #[test]
    fn ids_are_renamed_with_their_uses_and_colours_are_not() {
        let text =
            r##"<svg viewBox="0 0 9 9"><a id="fab" b="url(#fab)" href="#fab" c="#fab"/></svg>"##;
        assert_eq!(
            Svg::read(text).unwrap().with_ids("x").body,
            r##"<a id="x0" b="url(#x0)" href="#x0" c="#fab"/>"##
        );
    }
}
