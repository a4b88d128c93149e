//! Party: two to six players pass one phone.

use super::market::Market;
use super::money::{Minor, is_amount};
use super::ordering::sort_by_key;
use super::question::Question;
use std::cmp::Ordering;

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup<D = Market> {
    pub players: Vec<String>,
    /// The deck that the questions came from.
    pub market: D,
    pub without_going_over: bool,
    pub questions: Vec<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Turn {
        player: usize,
    },
    /// Everyone has guessed, and the phone goes back to the middle of the table.
    AllIn,
    Reveal,
    Podium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Guess(Minor),
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    pub wins: usize,
    /// From 1. Level players share a place.
    pub place: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party<D = Market> {
    setup: Setup<D>,
    /// Everything done so far. A round is a guess from each player, then `Next` twice.
    actions: Vec<Action>,
}

/// Orders two guesses by their ratio to the price, the closer first.
pub(super) fn by_closeness(one: Minor, other: Minor, price: Minor) -> Ordering {
    // Each ratio is the larger amount over the smaller. Cross-multiplying keeps them exact.
    let larger = |guess: Minor| i128::from(guess.max(price));
    let smaller = |guess: Minor| i128::from(guess.min(price));
    (larger(one) * smaller(other)).cmp(&(larger(other) * smaller(one)))
}

impl<D> Party<D> {
    pub fn new(setup: Setup<D>) -> Option<Self> {
        let playable = (MIN_PLAYERS..=MAX_PLAYERS).contains(&setup.players.len())
            && !setup.questions.is_empty();
        playable.then_some(Self {
            setup,
            actions: Vec::new(),
        })
    }

    /// Returns whether anything changed. An action that does not fit the phase does nothing.
    pub fn apply(&mut self, action: Action) -> bool {
        let fits = match (self.phase(), action) {
            (Phase::Turn { .. }, Action::Guess(guess)) => is_amount(guess),
            (Phase::AllIn | Phase::Reveal, Action::Next) => true,
            _ => false,
        };
        if fits {
            self.actions.push(action);
        }
        fits
    }

    pub fn setup(&self) -> &Setup<D> {
        &self.setup
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    fn seats(&self) -> usize {
        self.setup.players.len()
    }

    fn actions_per_round(&self) -> usize {
        self.seats() + 2
    }

    /// Who goes first moves on by one seat each round.
    fn player_at(&self, round: usize, turn: usize) -> usize {
        (round + turn) % self.seats()
    }

    pub fn round(&self) -> usize {
        self.actions.len() / self.actions_per_round()
    }

    pub fn question(&self) -> Option<&Question> {
        self.setup.questions.get(self.round())
    }

    pub fn phase(&self) -> Phase {
        match self.actions.len() % self.actions_per_round() {
            _ if self.question().is_none() => Phase::Podium,
            turn if turn < self.seats() => Phase::Turn {
                player: self.player_at(self.round(), turn),
            },
            turn if turn == self.seats() => Phase::AllIn,
            _ => Phase::Reveal,
        }
    }

    /// Each player with their guess. Empty until the round is revealed, so nothing can show early.
    pub fn revealed_guesses(&self, round: usize) -> Vec<(usize, Minor)> {
        let start = round * self.actions_per_round();
        // The action after the last guess is the one that reveals them.
        let Some(actions) = self.actions.get(start..=start + self.seats()) else {
            return Vec::new();
        };
        let mut guesses = Vec::new();
        for (turn, action) in actions.iter().enumerate() {
            if let Action::Guess(guess) = *action {
                guesses.push((self.player_at(round, turn), guess));
            }
        }
        guesses
    }

    /// Those closest by ratio. Nobody, if everybody went over where that is not allowed.
    pub fn winners(&self, round: usize) -> Vec<usize> {
        let Some(&Question { price, .. }) = self.setup.questions.get(round) else {
            return Vec::new();
        };
        let mut guesses = self.revealed_guesses(round);
        if self.setup.without_going_over {
            guesses.retain(|&(_, guess)| guess <= price);
        }
        let amounts = guesses.iter().map(|&(_, guess)| guess);
        let Some(closest) = amounts.min_by(|&one, &other| by_closeness(one, other, price)) else {
            return Vec::new();
        };
        guesses
            .into_iter()
            .filter(|&(_, guess)| by_closeness(guess, closest, price).is_eq())
            .map(|(player, _)| player)
            .collect()
    }

    /// The leader first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut wins = vec![0; self.seats()];
        for winner in (0..=self.round()).flat_map(|round| self.winners(round)) {
            wins[winner] += 1;
        }
        let standings = wins.iter().enumerate().map(|(player, &own)| Standing {
            player,
            wins: own,
            place: 1 + wins.iter().filter(|&&other| other > own).count(),
        });
        let mut standings: Vec<Standing> = standings.collect();
        sort_by_key(&mut standings, |standing| standing.place);
        standings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn party(without_going_over: bool) -> Party {
        let players = ["Ada", "Bo", "Cem"].map(String::from).to_vec();
        let questions = vec![Question::priced(100); 2];
        Party::new(Setup {
            players,
            market: Market::Uk,
            without_going_over,
            questions,
        })
        .unwrap()
    }

    fn reveal(party: &mut Party, guesses: [Minor; 3]) {
        assert!(
            guesses
                .into_iter()
                .all(|guess| party.apply(Action::Guess(guess)))
        );
        assert_eq!(
            (party.phase(), party.revealed_guesses(party.round())),
            (Phase::AllIn, vec![])
        );
        party.apply(Action::Next);
    }

    #[test]
    fn the_closest_by_ratio_wins_and_ties_share() {
        for (guesses, without_going_over, winners) in [
            ([60, 150, 300], false, vec![1]),
            ([50, 200, 201], false, vec![0, 1]),
            ([60, 101, 10], true, vec![0]),
            ([100, 101, 99], true, vec![0]),
            ([101, 102, 103], true, vec![]),
        ] {
            let mut party = party(without_going_over);
            reveal(&mut party, guesses);
            assert_eq!(party.winners(0), winners, "{guesses:?}");
        }
    }

    #[test]
    fn who_goes_first_rotates_and_level_players_share_a_place() {
        let mut party = party(false);
        reveal(&mut party, [100, 1, 1]);
        party.apply(Action::Next);
        assert_eq!(party.phase(), Phase::Turn { player: 1 });
        reveal(&mut party, [1, 100, 1]);
        party.apply(Action::Next);
        assert_eq!(party.phase(), Phase::Podium);
        let places: Vec<_> = party
            .standings()
            .iter()
            .map(|row| (row.player, row.wins, row.place))
            .collect();
        assert_eq!(places, [(0, 1, 1), (2, 1, 1), (1, 0, 3)]);
    }
}
