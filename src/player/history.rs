//! Bests, tallies and runs, worked out from the games' summaries.

use super::{KeyFamily, Settings, Summary, summarised_keys};
use crate::domain::{Answer, Best, LocalDay, Market, Streak, Weekend, divide_rounded, streak};
use crate::store::{Store, without};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    of_each_key: Vec<Rc<Vec<Summary>>>,
    pub today: LocalDay,
    days_off: Weekend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub count: usize,
    pub average: Option<i64>,
    pub best: Option<i64>,
}

impl Tally {
    pub fn of(scores: &[i64]) -> Self {
        let count = scores.len();
        Self {
            count,
            average: (count > 0).then(|| divide_rounded(scores.iter().sum(), count as i64)),
            best: scores.iter().copied().max(),
        }
    }
}

impl History {
    /// Of these keys alone, so that a game's page need not read the others'.
    pub fn read(store: &Store, families: &[KeyFamily], today: LocalDay) -> Self {
        let keys = summarised_keys(store, families).into_iter();
        let summaries = keys.filter_map(|(family, name)| family.summaries(store, &name));
        Self {
            of_each_key: summaries.collect(),
            today,
            days_off: Settings::read(store).days_off(),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Summary> {
        let counts = |summary: &&Summary| summary.counts_from <= Some(self.today.day);
        let all = self
            .of_each_key
            .iter()
            .flat_map(|summaries| summaries.iter());
        all.filter(counts)
    }

    /// With no market, those of any.
    pub fn of(&self, game: &str, market: Option<Market>) -> Vec<&Summary> {
        let is_wanted =
            |it: &&Summary| it.game == game && (market.is_none() || it.market == market);
        self.all().filter(is_wanted).collect()
    }

    fn scores(&self, game: &str, market: Option<Market>, apart: bool) -> Vec<i64> {
        let games = self.of(game, market).into_iter();
        let games = games.filter(|summary| summary.counts_apart == apart);
        games.filter_map(|summary| summary.score).collect()
    }

    /// The score of each game that was played to its end.
    pub fn played(&self, game: &str) -> Vec<i64> {
        self.scores(game, None, false)
    }

    pub fn tally(&self, game: &str) -> Tally {
        Tally {
            best: self.best(game, None),
            ..Tally::of(&self.played(game))
        }
    }

    pub fn best(&self, game: &str, market: Option<Market>) -> Option<i64> {
        let games = self.of(game, market).into_iter();
        games.filter_map(|summary| summary.score).max()
    }

    /// How a finished game's score stands to all the others. It may be on a board as well.
    pub fn best_beside(&self, game: &str, market: Option<Market>, score: i64) -> Best {
        let others = |apart| without(self.scores(game, market, apart), &[score]);
        Best::of(score, [others(false), others(true)].concat())
    }

    /// The successes on dates in a row, in one game.
    pub fn run(&self, game: &str, market: Option<Market>) -> Streak {
        streak(self.run_days(game, market), self.today, self.days_off)
    }

    /// A game that was left unfinished on a day off is as good as not begun.
    pub fn run_days(&self, game: &str, market: Option<Market>) -> Vec<(LocalDay, bool)> {
        let is_excused = |it: &Summary| it.counts_from.is_some() && self.days_off.has(it.day);
        let games = self.of(game, market).into_iter();
        games
            .filter(|it| !is_excused(it))
            .filter_map(|it| it.run_day)
            .collect()
    }

    /// Every first guess at a market's prices.
    pub fn guesses_in(&self, market: Market) -> Vec<&Answer> {
        let games = self.all().filter(|summary| summary.market == Some(market));
        games.flat_map(|summary| &summary.guesses).collect()
    }
}
