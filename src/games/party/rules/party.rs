//! Whose turn it is, and what each move does.

use super::round::Round;
use super::scores::{RevealedRound, Scoresheet};
use crate::catalogue::DeckId;
use crate::domain::{HouseRules, MAX_AMOUNT, Minor, is_amount};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// A child picks one of three prices.
    pub is_child: bool,
}

/// How the guesses are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The phone goes round.
    #[default]
    Secret,
    /// Aloud and in turn. Nobody may repeat a bid.
    Open,
    /// A host types in what the teams wrote down.
    Host,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Secret, Self::Open, Self::Host];

    /// The name under which it is stored.
    pub fn code(self) -> &'static str {
        match self {
            Self::Secret => "secret",
            Self::Open => "open",
            Self::Host => "host",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.code() == code)
    }
}

/// Who plays and how. A rematch keeps all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub players: Vec<Player>,
    pub mode: Mode,
    pub without_going_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Everyone sees the product.
    Look,
    Turn {
        player: usize,
    },
    AllIn,
    Reveal,
    Podium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Guess(Minor),
    /// A host marks that the team whose turn it is wrote nothing.
    NoAnswer,
    /// A host replaces an answer of this round, before or after its reveal.
    Correct(Bid),
    /// Takes back the round's last guess, unless guesses are secret.
    Undo,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bid {
    pub player: usize,
    /// `None` is no answer.
    pub amount: Option<Minor>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub deck: DeckId,
    rules: Rules,
    rounds: Vec<Round>,
    actions: Vec<Action>,
    phase: Phase,
    /// The guesses of a round that is not revealed yet. No method gives away a secret one.
    sealed: Vec<Bid>,
    /// The guesses of each revealed round, in the order in which they were made.
    revealed: Vec<Vec<Bid>>,
}

impl Party {
    /// `None` unless there are 2 to 12 players, and only the last round may be a showcase.
    pub fn new(deck: DeckId, rules: Rules, rounds: Vec<Round>) -> Option<Self> {
        let (last, singles) = rounds.split_last()?;
        let is_playable = (MIN_PLAYERS..=MAX_PLAYERS).contains(&rules.players.len())
            && (last.is_showcase() || last.questions.len() == 1)
            && singles.iter().all(|round| round.questions.len() == 1);
        is_playable.then_some(Self {
            deck,
            rules,
            rounds,
            actions: Vec::new(),
            phase: Phase::Look,
            sealed: Vec::new(),
            revealed: Vec::new(),
        })
    }

    /// Returns whether anything changed. An action that does not fit the phase does nothing.
    pub fn apply(&mut self, action: Action) -> bool {
        self.phase = match (self.phase, action) {
            (Phase::Look, Action::Next) => self.next_turn(),
            (Phase::Turn { player }, Action::Guess(amount)) if self.accepts(amount) => {
                self.take_bid(player, Some(amount))
            }
            (Phase::Turn { player }, Action::NoAnswer) if self.rules.mode == Mode::Host => {
                self.take_bid(player, None)
            }
            (phase, Action::Correct(bid)) if self.can_correct(bid) => {
                let bids = match (phase, self.revealed.last_mut()) {
                    (Phase::Reveal, Some(revealed)) => revealed,
                    _ => &mut self.sealed,
                };
                for old in bids.iter_mut().filter(|old| old.player == bid.player) {
                    *old = bid;
                }
                phase
            }
            (_, Action::Undo) if self.can_undo() => {
                self.sealed.pop();
                self.next_turn()
            }
            (Phase::AllIn, Action::Next) => {
                self.revealed.push(std::mem::take(&mut self.sealed));
                Phase::Reveal
            }
            (Phase::Reveal, Action::Next) if self.is_all_revealed() => Phase::Podium,
            (Phase::Reveal, Action::Next) => Phase::Look,
            _ => return false,
        };
        self.actions.push(action);
        true
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn house_rules(&self) -> HouseRules {
        HouseRules {
            without_going_over: self.rules.without_going_over,
            has_showcase: self.rounds.iter().any(Round::is_showcase),
        }
    }

    pub fn scoresheet(&self) -> Scoresheet {
        let players = &self.rules.players;
        let revealed = |(round, bids): (&Round, &Vec<Bid>)| {
            let mut guesses = vec![None; players.len()];
            for bid in bids {
                guesses[bid.player] = bid.amount;
            }
            let questions = round.questions.clone();
            RevealedRound { questions, guesses }
        };
        Scoresheet {
            rules: self.house_rules(),
            names: players.iter().map(|player| player.name.clone()).collect(),
            rounds: self
                .rounds
                .iter()
                .zip(&self.revealed)
                .map(revealed)
                .collect(),
        }
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Podium
    }

    pub fn name(&self, player: usize) -> &str {
        &self.rules.players[player].name
    }

    /// From 0. On the podium it is the last.
    pub fn round_number(&self) -> usize {
        match self.phase {
            Phase::Look | Phase::Turn { .. } | Phase::AllIn => self.revealed.len(),
            Phase::Reveal | Phase::Podium => self.revealed.len() - 1,
        }
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.round_number()]
    }

    fn is_all_revealed(&self) -> bool {
        self.revealed.len() == self.rounds.len()
    }

    /// The round's players, in turn. Who goes first moves on each round, except under a host.
    pub fn order(&self) -> Vec<usize> {
        let seats = self.rules.players.len();
        let mut order: Vec<usize> = (0..seats).collect();
        if self.rules.mode != Mode::Host {
            order.rotate_left(self.round_number() % seats);
        }
        if self.rules.mode == Mode::Secret {
            return order;
        }
        // Everyone sees a child's three prices, which would help whoever came after.
        let is_child = |&player: &usize| self.rules.players[player].is_child;
        let (children, adults): (Vec<_>, Vec<_>) = order.into_iter().partition(is_child);
        [adults, children].concat()
    }

    /// What everyone can see of this round's guesses, in their order: no secret one before the reveal.
    pub fn shown_bids(&self) -> &[Bid] {
        match (self.phase, self.rules.mode) {
            (Phase::Reveal, _) => self.revealed.last().map_or(&[], Vec::as_slice),
            (_, Mode::Open | Mode::Host) => &self.sealed,
            (_, Mode::Secret) => &[],
        }
    }

    /// Only open bidding refuses a repeat.
    pub fn is_taken(&self, amount: Minor) -> bool {
        self.rules.mode == Mode::Open && self.sealed.iter().any(|bid| bid.amount == Some(amount))
    }

    fn can_correct(&self, bid: Bid) -> bool {
        let is_replaced = |old: &Bid| old.player == bid.player && *old != bid;
        self.rules.mode == Mode::Host
            && bid.amount.is_none_or(is_amount)
            && self.shown_bids().iter().any(is_replaced)
    }

    pub fn can_undo(&self) -> bool {
        self.rules.mode != Mode::Secret && !self.sealed.is_empty()
    }

    /// The three prices to pick from, on a child's turn. One that has been bid already gives way
    /// to the next free price below it.
    pub fn choices(&self) -> Option<Vec<Minor>> {
        let Phase::Turn { player } = self.phase else {
            return None;
        };
        if !self.rules.players[player].is_child {
            return None;
        }
        let mut choices = Vec::new();
        for price in self.round().choices {
            let mut nearby = (1..=price).rev().chain(price..=MAX_AMOUNT);
            let free = nearby.find(|&amount| !self.is_taken(amount) && !choices.contains(&amount));
            choices.extend(free);
        }
        Some(choices)
    }

    fn accepts(&self, amount: Minor) -> bool {
        match self.choices() {
            Some(choices) => choices.contains(&amount),
            None => is_amount(amount) && !self.is_taken(amount),
        }
    }

    fn take_bid(&mut self, player: usize, amount: Option<Minor>) -> Phase {
        self.sealed.push(Bid { player, amount });
        self.next_turn()
    }

    fn next_turn(&self) -> Phase {
        match self.order().get(self.sealed.len()) {
            Some(&player) => Phase::Turn { player },
            None => Phase::AllIn,
        }
    }
}
