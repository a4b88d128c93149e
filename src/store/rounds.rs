//! Rounds of one guess each, as they are stored.

use super::{Amount, Flag, MaybeGuess, Month, Stage};
use crate::domain::{Action, Minor, Phase, Question, Rounds, Rule};
use serde::de::{self, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

const MOST_ROUNDS: usize = 10;

/// `[product, month, price, guess]`, and a 1 after it if a hint was taken.
#[derive(Serialize, Deserialize)]
struct StoredRound(
    String,
    Month,
    Amount,
    MaybeGuess,
    #[serde(default, skip_serializing_if = "Flag::is_off")] Flag,
);

impl StoredRound {
    fn new(question: &Question, guess: Option<Minor>, hinted: bool) -> Self {
        Self(
            question.product.clone(),
            Month(question.period),
            Amount(question.price),
            MaybeGuess(guess),
            Flag(hinted),
        )
    }
}

/// `[current, round, …]`. No derive lays a list out beside another field, so serde is told how.
pub struct StoredRounds {
    current: usize,
    rounds: Vec<StoredRound>,
}

impl Serialize for StoredRounds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut cells = serializer.serialize_seq(Some(1 + self.rounds.len()))?;
        cells.serialize_element(&self.current)?;
        for round in &self.rounds {
            cells.serialize_element(round)?;
        }
        cells.end()
    }
}

impl<'de> Deserialize<'de> for StoredRounds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(RoundsVisitor)
    }
}

struct RoundsVisitor;

impl<'de> Visitor<'de> for RoundsVisitor {
    type Value = StoredRounds;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an index and then rounds")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cells: A) -> Result<StoredRounds, A::Error> {
        let Some(current) = cells.next_element()? else {
            return Err(de::Error::invalid_length(0, &self));
        };
        let mut rounds = Vec::new();
        while let Some(round) = cells.next_element()? {
            rounds.push(round);
        }
        Ok(StoredRounds { current, rounds })
    }
}

impl StoredRounds {
    pub fn of(game: &Rounds) -> Self {
        let mut rounds: Vec<StoredRound> = game
            .answers()
            .map(|answer| StoredRound::new(&answer.question, Some(answer.guess), answer.hinted))
            .collect();
        if let Phase::Asking { question, hinted } = game.phase() {
            rounds.push(StoredRound::new(question, None, *hinted));
        }
        for question in game.ahead() {
            rounds.push(StoredRound::new(question, None, false));
        }
        Self {
            current: game.index(),
            rounds,
        }
    }

    /// `None` for rounds that could not have been played.
    pub fn replay(self, rule: Rule) -> Option<Rounds> {
        if !(1..=MOST_ROUNDS).contains(&self.rounds.len()) || self.current > self.rounds.len() {
            return None;
        }
        let mut questions = Vec::new();
        let mut actions = Vec::new();
        for (place, round) in self.rounds.into_iter().enumerate() {
            let StoredRound(product, Month(period), Amount(price), MaybeGuess(guess), Flag(hinted)) =
                round;
            if place > self.current && (hinted || guess.is_some()) {
                return None;
            }
            questions.push(Question {
                product,
                period,
                price,
            });
            if hinted {
                actions.push(Action::Hint);
            }
            actions.extend(guess.map(Action::Guess));
            if place < self.current {
                actions.push(Action::Next);
            }
        }
        let mut game = Rounds::new(rule, questions);
        let is_playable = actions.into_iter().all(|action| game.apply(action));
        is_playable.then_some(game)
    }
}

pub fn stage_of(rounds: &Rounds) -> Stage {
    Stage::of_game(rounds.is_begun(), rounds.is_all_answered())
}

pub fn rank_of(rounds: &Rounds) -> i64 {
    let hinted = matches!(rounds.phase(), Phase::Asking { hinted: true, .. });
    // A guess or a Next counts double, so that a hint can rank between them.
    let moves = 2 * (rounds.answered() + rounds.index()) + usize::from(hinted);
    stage_of(rounds).rank_after(moves)
}
