//! What a player's guesses say about them.

use super::History;
use crate::catalogue::{Catalogue, Category};
use crate::domain::{FULL_MARKS, Minor, Rule};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Fewer guesses than this in a category are luck.
const MIN_GUESSES: i64 = 3;
/// Fewer misses than this show no tendency.
const MIN_MISSES: i64 = 5;
/// A player leans one way when this percentage of their misses do.
const LEANING_PERCENT: i64 = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lessons {
    by_category: BTreeMap<Category, Points>,
    pub too_high: i64,
    pub too_low: i64,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Points {
    points: i64,
    guesses: i64,
}

impl Lessons {
    /// An answer about a product that its catalogue lacks is left out.
    pub fn of(history: &History, catalogues: &[&Catalogue]) -> Self {
        let mut lessons = Self::default();
        for catalogue in catalogues {
            for answer in history.guesses_in(catalogue.market) {
                if let Some(product) = catalogue.product(&answer.question.product) {
                    lessons.add(product.category, answer.guess, answer.question.price);
                }
            }
        }
        lessons
    }

    pub fn add(&mut self, category: Category, guess: Minor, price: Minor) {
        let points = Rule::Ratio.points(guess, price);
        let tally = self.by_category.entry(category).or_default();
        tally.points += points;
        tally.guesses += 1;
        if points == FULL_MARKS {
            return;
        }
        if guess > price {
            self.too_high += 1;
        } else {
            self.too_low += 1;
        }
    }

    /// The best and the worst category, each with its mean score, once they differ.
    pub fn best_and_worst(&self) -> Option<[(Category, i64); 2]> {
        let means: Vec<(Category, i64)> = self
            .by_category
            .iter()
            .filter(|(_, tally)| tally.guesses >= MIN_GUESSES)
            .map(|(&category, tally)| (category, tally.points / tally.guesses))
            .collect();
        let &(best, highest) = means.iter().max_by_key(|&(_, mean)| mean)?;
        let &(worst, lowest) = means.iter().min_by_key(|&(_, mean)| mean)?;
        (highest > lowest).then_some([(best, highest), (worst, lowest)])
    }

    /// `Greater` when three misses in five are too high. `None` until there are five misses.
    pub fn tendency(&self) -> Option<Ordering> {
        let misses = self.too_high + self.too_low;
        if misses < MIN_MISSES {
            None
        } else if self.too_high * 100 >= misses * LEANING_PERCENT {
            Some(Ordering::Greater)
        } else if self.too_low * 100 >= misses * LEANING_PERCENT {
            Some(Ordering::Less)
        } else {
            Some(Ordering::Equal)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lessons_wait_for_enough_guesses() {
        let [dairy, tech, pets] =
            ["dairy", "tech", "pets"].map(|code| Category::from_code(code).unwrap());
        let mut lessons = Lessons::default();
        for _ in 0..3 {
            assert_eq!((lessons.best_and_worst(), lessons.tendency()), (None, None));
            lessons.add(dairy, 150, 100);
            lessons.add(tech, 200, 100);
        }
        lessons.add(pets, 1, 100);
        assert_eq!(lessons.best_and_worst(), Some([(dairy, 73), (tech, 52)]));
        assert_eq!(lessons.tendency(), Some(Ordering::Greater));
    }
}
