//! From a picture to the text of its codes.
//!
//! rqrr corrects and decodes the bits. Its own search for them needs about twice the pixels a module,
//! and loses its way in a code as large as a quiz's.

use crate::finders::Search;
use crate::grid;
use crate::outline::{Outline, outlines};
use crate::picture::Picture;
use rqrr::{Grid, SimpleGrid};

/// A pixel is compared with those within this fraction of the picture. Near ones suit a fine code in
/// uneven light, but a coarse code that fills the picture has dark squares wider than that.
const REACHES: [usize; 2] = [40, 8];
/// The measured version is tried first, and then those beside it.
const VERSIONS_OFF: [f32; 5] = [0.0, 1.0, -1.0, 2.0, -2.0];
/// Blur gives each module some of its neighbours' shade. These take more and more of it back.
const SHARPENINGS: [f32; 3] = [0.5, 1.5, 3.0];
/// A module is dark if it is darker than the mean of those this near.
const SURROUNDINGS: usize = 5;

pub fn texts_in(picture: &Picture) -> Vec<String> {
    let side = picture.width.max(picture.height);
    let found = REACHES.iter().find_map(|fraction| {
        let outlines = outlines(&Search::new(picture, side / fraction));
        let mut texts = Vec::from_iter(outlines.iter().filter_map(|it| read(picture, it)));
        texts.dedup();
        Some(texts).filter(|texts| !texts.is_empty())
    });
    found.unwrap_or_default()
}

fn read(picture: &Picture, outline: &Outline) -> Option<String> {
    let versions = VERSIONS_OFF.map(|off| (outline.version + off).round() as usize);
    let mut versions = versions.into_iter().filter(|it| (1..=40).contains(it));
    versions.find_map(|version| decode(&grid::modules(picture, outline, version)))
}

fn decode(modules: &Picture) -> Option<String> {
    let surroundings = modules.blurred(SURROUNDINGS);
    SHARPENINGS.iter().find_map(|sharpening| {
        let is_dark = |x: usize, y: usize| {
            let (left, above) = (x.saturating_sub(1), y.saturating_sub(1));
            let neighbours = [(left, y), (x + 1, y), (x, above), (x, y + 1)];
            let around: f32 = neighbours.iter().map(|&(x, y)| modules.pixel(x, y)).sum();
            let own = modules.pixel(x, y);
            own + sharpening * (own - around / 4.0) < surroundings.pixel(x, y)
        };
        let bits = SimpleGrid::from_func(modules.width, is_dark);
        Grid::new(bits).decode().ok().map(|(_, text)| text)
    })
}
