//! How well somebody who knows no prices does on a shelf. `xtask stats` and the policy test ask.

use super::{Catalogue, DealRequest, Puzzle, ROUNDS, Season};
use crate::domain::{Dice, Minor, Question, Rule};

/// The best single number is measured over this many new players, who start through the season.
const PLAYERS: usize = 10;
/// Each plays a Spree a day for this many days.
const SPREES_EACH: usize = 12;

/// The amount that does best when it is typed in every round of every Spree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SingleNumber {
    pub guess: Minor,
    /// Out of 1000.
    pub mean_score: f64,
}

impl Catalogue {
    /// Measured on seeded Sprees from the newest season, dealt as a player's are.
    pub fn best_single_number(&self) -> Option<SingleNumber> {
        let dealt = self.sample_sprees(self.newest_season(Puzzle::Daily)?);
        let mut guesses: Vec<Minor> = dealt.iter().map(|question| question.price).collect();
        guesses.sort();
        guesses.dedup();
        let total = |guess| -> i64 {
            let points = |question: &Question| Rule::Ratio.points(guess, question.price);
            dealt.iter().map(points).sum()
        };
        let guess = guesses.into_iter().max_by_key(|&guess| total(guess))?;
        Some(SingleNumber {
            guess,
            mean_score: total(guess) as f64 / dealt.len() as f64 * ROUNDS as f64,
        })
    }

    fn sample_sprees(&self, season: &Season) -> Vec<Question> {
        let request = DealRequest {
            season,
            category: None,
            count: ROUNDS,
            avoid: &[],
        };
        let mut dice = Dice::new(0);
        let mut dealt = Vec::new();
        for player in 0..PLAYERS {
            let start = season.days_in_round() * player / PLAYERS;
            let mut seen = Vec::new();
            for days in start..start + SPREES_EACH {
                let today = season.first_day.plus(days as i32);
                seen.extend(self.deal(request, today, &seen, &mut dice));
            }
            dealt.extend(seen);
        }
        dealt
    }
}
