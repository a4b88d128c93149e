//! Daily's bonus: does each of three other products cost more or less? A right answer earns a star.

pub mod deal;

use crate::domain::{Day, LocalDay, Market};
use crate::store::{
    DayNumber, Flag, Key, Layout, Record, Refused, SavedGame, Stage, Store, Writer, decode, encode,
};
use serde_json::Value;

pub const QUESTIONS: usize = 3;

/// The date gives its questions. Stored with them, ten years of it would not fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub day: Day,
    /// Whether each answer so far was right.
    pub answers: Vec<bool>,
}

impl Bonus {
    pub fn new(day: Day) -> Self {
        let answers = Vec::new();
        Self { day, answers }
    }

    pub fn is_over(&self) -> bool {
        self.answers.len() >= QUESTIONS
    }

    pub fn stars(&self) -> usize {
        self.answers.iter().filter(|&&is_right| is_right).count()
    }
}

/// `[day, [1 or 0, …]]`
impl Record for Bonus {
    fn read(json: &Value) -> Option<Self> {
        let (DayNumber(day), flags): (DayNumber, Vec<Flag>) = decode(json)?;
        let answers: Vec<bool> = flags.into_iter().map(|flag| flag.0).collect();
        (answers.len() <= QUESTIONS).then_some(Self { day, answers })
    }

    fn write(&self) -> Value {
        let flags: Vec<Flag> = self.answers.iter().copied().map(Flag).collect();
        encode((DayNumber(self.day), flags))
    }

    fn identity(&self) -> String {
        self.day.to_string()
    }

    /// More stars come first, then more answers.
    fn rank(&self) -> i64 {
        (self.stars() * 10 + self.answers.len()) as i64
    }

    fn stage(&self) -> Stage {
        Stage::of_game(!self.answers.is_empty(), self.is_over())
    }
}

pub fn family() -> Key<Bonus> {
    Key::new("bonus", Layout::List)
}

pub fn stars_in(store: &Store, market: Market) -> usize {
    let all = store.list_family(&family().within(market.code()));
    all.iter().map(Bonus::stars).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BonusOn {
    pub market: Market,
    pub day: Day,
}

impl SavedGame for BonusOn {
    type State = Bonus;
    /// Whether the answer is right.
    type Action = bool;

    fn key(&self) -> Key<Bonus> {
        family().within(self.market.code()).in_year_of(self.day)
    }

    fn load(&self, store: &Store) -> Option<Bonus> {
        store.find(&self.key(), &self.day.to_string())
    }

    fn apply(
        &self,
        _: &Writer,
        bonus: &mut Bonus,
        is_right: bool,
        _: LocalDay,
    ) -> Result<(), Refused> {
        Refused::unless(!bonus.is_over())?;
        bonus.answers.push(is_right);
        Ok(())
    }
}
