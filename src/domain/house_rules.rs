//! The rule by which a room scores a price quiz. The screen and the printed sheets both take it from here.

use super::Minor;

/// A showcase asks for the total of this many products.
pub const SHOWCASE_SIZE: usize = 3;

/// What the closest guess scores, then the second and the third.
const POINTS: [usize; 3] = [3, 2, 1];

/// What the host has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    pub without_going_over: bool,
    /// The last three products are one round, for double.
    pub has_showcase: bool,
}

impl HouseRules {
    /// What each round asks about: one item, or the showcase's three.
    pub fn rounds<T>(self, items: &[T]) -> Vec<&[T]> {
        match items.split_last_chunk::<SHOWCASE_SIZE>() {
            Some((singles, showcase)) if self.has_showcase => {
                singles.chunks(1).chain([showcase.as_slice()]).collect()
            }
            _ => items.chunks(1).collect(),
        }
    }

    /// How far off in money a guess is. `None` if it is out for going over.
    pub fn gap(self, guess: Minor, price: Minor) -> Option<Minor> {
        (guess <= price || !self.without_going_over).then(|| (guess - price).abs())
    }
}

/// `place` counts from 1, and `items` is how many the round asked about.
pub fn points_for(place: usize, items: usize) -> usize {
    let points = POINTS.get(place - 1).copied().unwrap_or(0);
    if items == SHOWCASE_SIZE {
        2 * points
    } else {
        points
    }
}
