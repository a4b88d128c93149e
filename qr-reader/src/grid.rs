//! Reads the shade of each module. An outline is a module or two out at the far side of a large
//! code, so each of the code's small squares, its alignment marks, corrects the part around it.

use crate::outline::Outline;
use crate::picture::{Picture, Point};

/// A mark is sought this many steps each way from where it is expected, first in half modules and
/// then in eighths.
const SEARCHES: [(i8, f32); 2] = [(6, 0.5), (3, 0.125)];

/// A picture with one pixel for each module.
pub fn modules(picture: &Picture, outline: &Outline, version: usize) -> Picture {
    let size = 17 + 4 * version;
    let shade = |place| picture.at(outline.locate(place, size));
    let lines = lines_of_marks(version, size);
    let shifts = shifts_of_marks(&shade, &lines, version);
    let mut greys = Vec::new();
    for y in 0..size {
        for x in 0..size {
            let ((column, across), (row, down)) = (between(&lines, x), between(&lines, y));
            let shift_in = |row: &[Point]| row[column].towards(row[column + 1], across);
            let shift = shift_in(&shifts[row]).towards(shift_in(&shifts[row + 1]), down);
            greys.push(shade(Point::new(x as f32, y as f32) + shift) as u8);
        }
    }
    Picture {
        width: size,
        height: size,
        greys,
    }
}

/// The rows, and so the columns, that have marks. The formula gives the standard's table.
fn lines_of_marks(version: usize, size: usize) -> Vec<usize> {
    let gaps = version / 7 + 1;
    let step = (version * 8 + gaps * 3 + 8) / (gaps * 4) * 2;
    let others = (0..gaps).rev().map(|gap| size - 7 - gap * step);
    [6].into_iter().chain(others).collect()
}

/// The line before a module, and the module's share of the way to the next.
fn between(lines: &[usize], module: usize) -> (usize, f32) {
    let inner = &lines[1..lines.len() - 1];
    let before = inner.iter().filter(|&&line| line <= module).count();
    let (from, to) = (lines[before] as f32, lines[before + 1] as f32);
    (before, (module as f32 - from) / (to - from))
}

/// How far each mark is from where the outline puts it, by row and column.
fn shifts_of_marks(
    shade: &impl Fn(Point) -> f32,
    lines: &[usize],
    version: usize,
) -> Vec<Vec<Point>> {
    let last = lines.len() - 1;
    let mut shifts = vec![vec![Point::default(); lines.len()]; lines.len()];
    for row in 0..=last {
        for column in 0..=last {
            let is_finder = [(0, 0), (0, last), (last, 0)].contains(&(row, column));
            if is_finder || version == 1 {
                continue;
            }
            let expected = match (row, column) {
                (0, _) => shifts[0][column - 1],
                (_, 0) => shifts[row - 1][0],
                _ => {
                    shifts[row - 1][column] + shifts[row][column - 1] - shifts[row - 1][column - 1]
                }
            };
            let place = Point::new(lines[column] as f32, lines[row] as f32);
            shifts[row][column] = mark_near(shade, place + expected) - place;
        }
    }
    shifts
}

fn mark_near(shade: &impl Fn(Point) -> f32, expected: Point) -> Point {
    SEARCHES.iter().fold(expected, |middle, &(steps, step)| {
        let places = square(steps).map(|(x, y)| middle + Point::new(x.into(), y.into()) * step);
        let scored = places.map(|place| (likeness_to_mark(shade, place), place));
        let best = scored.max_by(|(one, _), (other, _)| one.total_cmp(other));
        best.map_or(middle, |(_, place)| place)
    })
}

/// A mark is a dark module in a light ring, in a dark ring. The weights add up to nothing.
fn likeness_to_mark(shade: &impl Fn(Point) -> f32, middle: Point) -> f32 {
    let weighted = square(2).map(|(x, y)| {
        let weight = [-4.0, 2.5, -1.0][x.abs().max(y.abs()) as usize];
        weight * shade(middle + Point::new(x.into(), y.into()))
    });
    weighted.sum()
}

fn square(reach: i8) -> impl Iterator<Item = (i8, i8)> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)))
}
