//! Places and points, from the guesses that have been revealed.

use super::round::total;
use crate::domain::{HouseRules, Minor, Question, points_for, sort_by_key};

/// The revealed rounds of a party or a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    pub rules: HouseRules,
    pub names: Vec<String>,
    pub rounds: Vec<RevealedRound>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RevealedRound {
    pub questions: Vec<Question>,
    /// By player. `None` is no answer.
    pub guesses: Vec<Option<Minor>>,
}

/// How one player did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub player: usize,
    pub guess: Option<Minor>,
    /// From 1, and shared by guesses that are equally close. `None` for no answer, or for going over.
    pub place: Option<usize>,
    pub points: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    pub points: usize,
    pub rounds_won: usize,
    /// From 1, and shared by players who are level on both.
    pub place: usize,
}

impl Scoresheet {
    /// The closest first. Empty for a round that is not revealed, so nothing can show early.
    pub fn placings(&self, round: usize) -> Vec<Placing> {
        let Some(RevealedRound { questions, guesses }) = self.rounds.get(round) else {
            return Vec::new();
        };
        let gap = |guess: &Option<Minor>| self.rules.gap((*guess)?, total(questions));
        let gaps: Vec<Minor> = guesses.iter().filter_map(gap).collect();
        let placing = |(player, guess): (usize, &Option<Minor>)| {
            let place = gap(guess).map(|own| 1 + gaps.iter().filter(|&&gap| gap < own).count());
            Placing {
                player,
                guess: *guess,
                place,
                points: place.map_or(0, |place| points_for(place, questions.len())),
            }
        };
        let mut placings: Vec<Placing> = guesses.iter().enumerate().map(placing).collect();
        sort_by_key(&mut placings, |placing| placing.place.unwrap_or(usize::MAX));
        placings
    }

    /// After the first `rounds` rounds, as far as they are revealed. The leader is first.
    pub fn standings_after(&self, rounds: usize) -> Vec<Standing> {
        // Points, and then rounds won, which is the order in which they decide.
        let mut totals = vec![(0, 0); self.names.len()];
        for placing in (0..rounds).flat_map(|round| self.placings(round)) {
            let (points, rounds_won) = &mut totals[placing.player];
            *points += placing.points;
            *rounds_won += usize::from(placing.place == Some(1));
        }
        let standing = |(player, own): (usize, &(usize, usize))| Standing {
            player,
            points: own.0,
            rounds_won: own.1,
            place: 1 + totals.iter().filter(|&other| other > own).count(),
        };
        let mut standings: Vec<Standing> = totals.iter().enumerate().map(standing).collect();
        sort_by_key(&mut standings, |standing| standing.place);
        standings
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.standings_after(self.rounds.len())
    }

    /// Nobody, if nobody has scored.
    pub fn winners(&self) -> Vec<usize> {
        let standings = self.standings().into_iter();
        let leaders = standings.filter(|standing| standing.place == 1 && standing.points > 0);
        leaders.map(|standing| standing.player).collect()
    }

    /// Whether rounds won part players who scored the same.
    pub fn has_broken_tie(&self) -> bool {
        let is_parted = |pair: &[Standing]| {
            pair[0].points == pair[1].points && pair[0].rounds_won != pair[1].rounds_won
        };
        self.standings().windows(2).any(is_parted)
    }
}
