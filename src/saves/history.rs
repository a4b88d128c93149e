//! What the saves say about the player.

use super::keys::{self, Counted};
use super::store::Store;
use crate::game::daily::{Game, Statistics};
use crate::game::market::Market;
use crate::game::money::divide_rounded;
use crate::game::rounds::Answer;
use crate::game::scoring::Rule;
use crate::game::streak::{LocalDay, Streak, streak_with_days_off};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub count: usize,
    pub average: Option<i64>,
    pub best: Option<i64>,
}

impl Tally {
    fn of(scores: &[i64]) -> Self {
        let count = scores.len();
        Self {
            count,
            average: (count > 0).then(|| divide_rounded(scores.iter().sum(), count as i64)),
            best: scores.iter().copied().max(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    pub classic: Tally,
    pub spree: Tally,
    pub which_year: Tally,
    /// Back Then's answers, in free play and on receipts.
    pub questions: Tally,
    /// Finished daily receipts.
    pub receipts: Tally,
    pub parties: usize,
    pub party_rounds: i64,
    /// The markets with a Daily game.
    pub dailies: Vec<(Market, Statistics)>,
    /// The markets with any guess, from every game that has a market.
    pub guesses: Vec<(Market, Vec<Answer>)>,
}

/// Only a first guess is the player's own idea of the price.
pub(super) fn first_guess(game: Game) -> Option<Answer> {
    Some(Answer {
        guess: *game.guesses.first()?,
        question: game.question,
        hinted: false,
    })
}

impl Store {
    pub fn has_finished(&self, game: Counted) -> bool {
        !self.keys_under(&keys::finished(game).name).is_empty()
    }

    pub fn daily_statistics(&self, market: Market, today: LocalDay) -> Statistics {
        let games = self.all_years(&keys::daily(market));
        Statistics::with_days_off(&games, today, self.settings().days_off())
    }

    /// The streak of [`Self::daily_statistics`], at less cost.
    pub(crate) fn daily_streak(&self, market: Market, today: LocalDay) -> Streak {
        let digests = self.digests_of(&keys::daily(market), today.day);
        let days = digests.iter().flat_map(|digest| &digest.dailies);
        streak_with_days_off(days.copied().collect(), today, self.settings().days_off())
    }

    /// Days in a row with a Back Then answer.
    pub fn answer_streak(&self, today: LocalDay) -> usize {
        let digests = self.digests_of(&keys::days(), today.day);
        let days = digests.iter().flat_map(|digest| &digest.answer_days);
        let days = days.map(|&day| (day, true)).collect();
        streak_with_days_off(days, today, self.settings().days_off()).current
    }

    fn finished_scores(&self, game: Counted) -> Vec<i64> {
        let games = self.all_years(&keys::finished(game));
        games.iter().map(|finished| finished.score).collect()
    }

    pub(crate) fn history(&self, today: LocalDay) -> History {
        let mut question_points = Vec::new();
        let mut receipt_scores = Vec::new();
        let mut dailies = Vec::new();
        let mut guesses = Vec::new();
        for market in Market::ALL {
            let free_play = self.list(&keys::free(market)).into_iter();
            let mut answers: Vec<Answer> = free_play.map(|free| free.answer).collect();
            for receipt in self.all_years(&keys::receipt(market)) {
                answers.extend(receipt.rounds.answers().cloned());
                if receipt.rounds.is_all_answered() {
                    receipt_scores.push(receipt.rounds.score());
                }
            }
            question_points.extend(answers.iter().map(|answer| answer.points(Rule::Ratio)));

            let sprees = self.list(&keys::seen(market)).into_iter();
            answers.extend(sprees.map(|seen| seen.answer));

            let games = self.all_years(&keys::daily(market));
            if !games.is_empty() {
                let days_off = self.settings().days_off();
                dailies.push((market, Statistics::with_days_off(&games, today, days_off)));
            }
            answers.extend(games.into_iter().filter_map(first_guess));
            if !answers.is_empty() {
                guesses.push((market, answers));
            }
        }
        let parties = self.finished_scores(Counted::Party);
        let year_scores: Vec<i64> = self.year_games().iter().map(|game| game.score).collect();
        History {
            classic: Tally::of(&self.finished_scores(Counted::Classic)),
            spree: Tally::of(&self.finished_scores(Counted::Spree)),
            which_year: Tally::of(&year_scores),
            questions: Tally::of(&question_points),
            receipts: Tally::of(&receipt_scores),
            parties: parties.len(),
            party_rounds: parties.iter().sum(),
            dailies,
            guesses,
        }
    }
}
