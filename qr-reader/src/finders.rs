//! Finds the three large squares in a code's corners. Any line through the middle of one crosses
//! dark, light, dark, light and dark, in the ratio 1:1:3:1:1.

use crate::picture::{Picture, Point};
use std::cmp::Reverse;

/// A pixel is dark if it is this much darker than its surroundings, which noise on a wall is not.
const MARGIN: f32 = 4.0;
/// How far an edge may be from its place, in modules.
const TOLERANCE: f32 = 0.6;
/// A code's data holds a few things that look like a finder, but less so than a real one does.
const MOST_FINDERS: usize = 12;

#[derive(Clone, Copy)]
pub struct Finder {
    pub centre: Point,
    /// In pixels, roughly.
    pub module: f32,
    /// The number of rows in which it was seen.
    rows: u16,
}

/// Where a line crosses a finder.
pub struct Crossing {
    pub middle: Point,
    /// The length of a module along that line.
    pub module: f32,
}

pub struct Search<'a> {
    picture: &'a Picture,
    surroundings: Picture,
}

impl<'a> Search<'a> {
    /// A pixel's surroundings are those within `reach` of it.
    pub fn new(picture: &'a Picture, reach: usize) -> Self {
        let surroundings = picture.blurred(reach);
        Self {
            picture,
            surroundings,
        }
    }

    /// The likeliest first.
    pub fn finders(&self) -> Vec<Finder> {
        let mut finders: Vec<Finder> = Vec::new();
        for y in 0..self.picture.height {
            for edges in self.edges_in_row(y).windows(6).step_by(2) {
                let middle = Point::new((edges[2] + edges[3]) / 2.0, y as f32);
                if let Some(found) = module_of(edges).and_then(|it| self.confirm(middle, it)) {
                    note(&mut finders, found);
                }
            }
        }
        finders.sort_by_key(|finder| Reverse(finder.rows));
        finders.truncate(MOST_FINDERS);
        finders
    }

    /// The first leads into the dark.
    fn edges_in_row(&self, y: usize) -> Vec<f32> {
        let mut edges = Vec::new();
        let mut last = 1.0;
        for x in 0..self.picture.width {
            let light = self.picture.pixel(x, y) - self.surroundings.pixel(x, y) + MARGIN;
            edges.extend(edge_between(last, light).map(|share| x as f32 - 1.0 + share));
            last = light;
        }
        edges
    }

    fn confirm(&self, middle: Point, module: f32) -> Option<Finder> {
        let down = self.cross(middle, Point::new(0.0, 1.0), module)?;
        let across = self.cross(down.middle, Point::new(1.0, 0.0), module)?;
        let slanted = self.cross(across.middle, Point::new(1.0, 1.0), module)?;
        Some(Finder {
            centre: across.middle,
            module: across.module.min(slanted.module),
            rows: 1,
        })
    }

    /// Looks both ways from a point in a finder's middle square, whose modules are about `module` long.
    pub fn cross(&self, from: Point, direction: Point, module: f32) -> Option<Crossing> {
        let step = direction * (1.0 / direction.length());
        let [a, b, c] = self.three_edges(from, step * -1.0, module)?;
        let [d, e, f] = self.three_edges(from, step, module)?;
        let edges = [-c, -b, -a, d, e, f];
        Some(Crossing {
            middle: from + step * (edges.iter().sum::<f32>() / 6.0),
            module: module_of(&edges)?,
        })
    }

    /// The distances to them.
    fn three_edges(&self, from: Point, step: Point, module: f32) -> Option<[f32; 3]> {
        let light = |point| self.picture.at(point) - self.surroundings.at(point) + MARGIN;
        let mut last = Some(light(from)).filter(|&light| light < 0.0)?;
        let mut edges = (0..(module * 8.0) as usize).filter_map(|steps| {
            let next = light(from + step * (steps + 1) as f32);
            Some(steps as f32 + edge_between(std::mem::replace(&mut last, next), next)?)
        });
        Some([edges.next()?, edges.next()?, edges.next()?])
    }
}

/// How far from one pixel to the next the sign changes, if it does.
fn edge_between(one: f32, next: f32) -> Option<f32> {
    ((one < 0.0) != (next < 0.0)).then(|| one / (one - next))
}

/// `None` unless these six edges are a finder's. Each is measured to the next of its own kind, since
/// blur and glare move all edges into the dark one way, and all edges out of it the other.
fn module_of(edges: &[f32]) -> Option<f32> {
    let spans = [0, 1, 2, 3].map(|at| edges[at + 2] - edges[at]);
    let module = spans.iter().sum::<f32>() / 12.0;
    let fits = |(span, modules): (&f32, f32)| (span / module - modules).abs() < TOLERANCE;
    (spans.iter().zip([2.0, 4.0, 4.0, 2.0]).all(fits)).then_some(module)
}

fn note(finders: &mut Vec<Finder>, found: Finder) {
    let is_same = |known: &&mut Finder| (known.centre - found.centre).length() < 2.0 * known.module;
    match finders.iter_mut().rev().find(is_same) {
        Some(known) => {
            known.rows = known.rows.saturating_add(1);
            known.centre = (known.centre).towards(found.centre, 1.0 / f32::from(known.rows));
        }
        None => finders.push(found),
    }
}
