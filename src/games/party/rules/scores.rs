//! Places and points, from the guesses that have been revealed.

use super::party::{Bid, Party};
use crate::domain::{Minor, divide_rounded, sort_by_key};
use std::cmp::Ordering;

/// How one guess did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub player: usize,
    pub guess: Minor,
    /// From 1, and shared by guesses that are equally close. `None` is out for going over.
    pub place: Option<usize>,
    pub points: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    pub points: usize,
    /// The sum of the misses by ratio, in tenths of a percent: half or twice the price adds 100%.
    pub miss: i64,
    /// From 1, and shared only by players who are level on both.
    pub place: usize,
}

/// A guess that beat another by ratio, though it was further off in money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upset {
    pub winner: Placing,
    pub loser: Placing,
}

/// Orders two guesses by their ratio to the price, the closer first.
fn by_closeness(one: Minor, other: Minor, price: Minor) -> Ordering {
    // Each ratio is the larger amount over the smaller. Cross-multiplying keeps them exact.
    let larger = |guess: Minor| i128::from(guess.max(price));
    let smaller = |guess: Minor| i128::from(guess.min(price));
    (larger(one) * smaller(other)).cmp(&(larger(other) * smaller(one)))
}

fn points_for(place: Option<usize>) -> usize {
    match place {
        Some(1) => 3,
        Some(2) => 2,
        Some(3) => 1,
        _ => 0,
    }
}

fn miss(guess: Minor, price: Minor) -> i64 {
    divide_rounded((guess - price).abs() * 1000, guess.min(price))
}

impl Party {
    /// In the order of guessing. Empty until the round is revealed, so nothing can show early.
    pub fn placings(&self, round: usize) -> Vec<Placing> {
        let (Some(bids), Some(round)) = (self.revealed.get(round), self.rounds().get(round)) else {
            return Vec::new();
        };
        let price = round.price();
        let worth = if round.is_showcase() { 2 } else { 1 };
        let counts = |bid: &Bid| bid.amount <= price || !self.rules().without_going_over;
        let placing = |bid: &Bid| {
            let is_ahead = |other: &&Bid| {
                counts(other) && by_closeness(other.amount, bid.amount, price).is_lt()
            };
            let place = counts(bid).then(|| 1 + bids.iter().filter(is_ahead).count());
            Placing {
                player: bid.player,
                guess: bid.amount,
                place,
                points: points_for(place) * worth,
            }
        };
        bids.iter().map(placing).collect()
    }

    /// The round's best-placed upset, if one earned points.
    pub fn upset(&self, round: usize) -> Option<Upset> {
        let price = self.rounds().get(round)?.price();
        let gap = |placing: &Placing| (placing.guess - price).abs();
        let placings = self.placings(round);
        let upset_by = |&winner: &Placing| {
            let beaten = placings.iter().filter(|other| other.place > winner.place);
            let loser = *beaten.min_by_key(|other| gap(other))?;
            (gap(&loser) < gap(&winner)).then_some(Upset { winner, loser })
        };
        let scorers = placings.iter().filter(|placing| placing.points > 0);
        let upsets = scorers.filter_map(upset_by);
        upsets.min_by_key(|upset| upset.winner.place)
    }

    /// After the first `rounds` rounds, as far as they are revealed. The leader is first.
    pub fn standings_after(&self, rounds: usize) -> Vec<Standing> {
        let unplayed = |player| Standing {
            player,
            points: 0,
            miss: 0,
            place: 1,
        };
        let mut totals: Vec<Standing> = (0..self.rules().players.len()).map(unplayed).collect();
        for (number, round) in self.rounds().iter().enumerate().take(rounds) {
            for placing in self.placings(number) {
                totals[placing.player].points += placing.points;
                totals[placing.player].miss += miss(placing.guess, round.price());
            }
        }
        let placed = |own: &Standing| Standing {
            place: 1 + totals.iter().filter(|other| other.beats(own)).count(),
            ..*own
        };
        let mut standings: Vec<Standing> = totals.iter().map(placed).collect();
        sort_by_key(&mut standings, |standing| standing.place);
        standings
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.standings_after(self.rounds().len())
    }

    /// Nobody, if nobody has scored.
    pub fn winners(&self) -> Vec<usize> {
        let standings = self.standings().into_iter();
        let leaders = standings.filter(|standing| standing.place == 1 && standing.points > 0);
        leaders.map(|standing| standing.player).collect()
    }

    /// Whether the total miss parts players who scored the same.
    pub fn has_broken_tie(&self) -> bool {
        self.standings().windows(2).any(|pair| {
            pair[0].points > 0 && pair[0].points == pair[1].points && pair[0].miss < pair[1].miss
        })
    }
}

impl Standing {
    fn beats(&self, other: &Self) -> bool {
        self.points > other.points || (self.points == other.points && self.miss < other.miss)
    }
}
