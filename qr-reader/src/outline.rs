//! Works out from three finders where a code lies, how it leans and how many modules it has.

use crate::finders::{Finder, Search};
use crate::picture::Point;

/// How far three finders may be from a square's corners, by [`unlikeness`].
const MOST_UNLIKENESS: f32 = 1.2;
const MOST_OUTLINES: usize = 4;

pub struct Outline {
    /// The centres of the finders: top left, top right and bottom left.
    centres: [Point; 3],
    /// How far each is from the camera, where the first is 1.
    depths: [f32; 3],
    /// The code's version, as near as it can be measured.
    pub version: f32,
}

/// The likeliest first.
pub fn outlines(search: &Search) -> Vec<Outline> {
    let finders = search.finders();
    let mut triples = Vec::new();
    for &corner in &finders {
        for &right in &finders {
            triples.extend(finders.iter().filter_map(|&below| {
                let triple = [corner, right, below];
                Some((unlikeness(triple)?, triple))
            }));
        }
    }
    triples.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    let outlines = (triples.into_iter()).filter_map(|(_, triple)| Outline::of(search, triple));
    outlines.take(MOST_OUTLINES).collect()
}

/// 0 for equal finders at a right angle, with equal sides. `None` unless they go round the right way.
fn unlikeness([corner, right, below]: [Finder; 3]) -> Option<f32> {
    let (across, down) = (right.centre - corner.centre, below.centre - corner.centre);
    let excess = |one: f32, other: f32| one.max(other) / one.min(other) - 1.0;
    let cosine = (across.x * down.x + across.y * down.y) / (across.length() * down.length());
    let sum = cosine.abs()
        + excess(across.length(), down.length())
        + excess(corner.module, right.module)
        + excess(corner.module, below.module);
    (across.x * down.y > across.y * down.x && sum < MOST_UNLIKENESS).then_some(sum)
}

impl Outline {
    fn of(search: &Search, [corner, right, below]: [Finder; 3]) -> Option<Self> {
        // Along a line that leads away from the camera, a module shrinks by the square of its depth.
        let side = |end: Finder| {
            let line = end.centre - corner.centre;
            let near = search.cross(corner.centre, line, corner.module)?.module;
            let far = search.cross(end.centre, line, end.module)?.module;
            Some(((near / far).sqrt(), line.length() / (near * far).sqrt()))
        };
        let ((right_depth, across), (below_depth, down)) = (side(right)?, side(below)?);
        Some(Self {
            centres: [corner.centre, right.centre, below.centre],
            depths: [1.0, right_depth, below_depth],
            // The centres are 10 modules apart, and 4 more for each version.
            version: ((across + down) / 2.0 - 10.0) / 4.0,
        })
    }

    /// Where a place in a code of `size` modules is in the picture. The first module's middle is 0, 0.
    pub fn locate(&self, place: Point, size: usize) -> Point {
        let Point { x, y } = (place - Point::new(3.0, 3.0)) * (1.0 / (size - 7) as f32);
        let [a, b, c] = self.depths;
        let [a, b, c] = [a * (1.0 - x - y), b * x, c * y];
        let [corner, right, below] = self.centres;
        (corner * a + right * b + below * c) * (1.0 / (a + b + c))
    }
}
