//! Private chance. What everybody must agree on comes from the committed schedule instead.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

pub struct Dice(SmallRng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(SmallRng::seed_from_u64(seed))
    }

    /// A number from 0 to `limit - 1`, or 0 when `limit` is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit.max(1) as u32) as usize
    }

    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.random::<f64>()
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
