//! What the store asks of a record.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::cell::OnceCell;
use std::rc::Rc;

pub trait Record: Sized {
    /// Raise it when this release can write something that an earlier one cannot read. `read`
    /// must still take every earlier form.
    const VERSION: i64 = 1;

    /// A game is read by playing its stored moves again, so no save can hold an impossible state.
    fn read(json: &Value) -> Option<Self>;
    fn write(&self) -> Value;

    /// Records with the same identity replace each other.
    fn identity(&self) -> String;

    /// When two copies of a record meet, the higher rank wins.
    fn rank(&self) -> i64 {
        0
    }

    fn stage(&self) -> Stage {
        Stage::Closed
    }
}

/// How much a record still means to the player, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Nothing is left to do with it.
    Closed,
    NotBegun,
    Finished,
    UnderWay,
}

impl Stage {
    pub fn of_game(is_begun: bool, is_finished: bool) -> Self {
        match (is_begun, is_finished) {
            (_, true) => Self::Finished,
            (true, false) => Self::UnderWay,
            (false, false) => Self::NotBegun,
        }
    }

    /// The usual rank of a game. All finished copies tie, so that a result is never replaced.
    pub fn rank_after(self, moves: usize) -> i64 {
        match self {
            Self::Finished | Self::Closed => i64::MAX,
            Self::NotBegun | Self::UnderWay => moves as i64,
        }
    }
}

/// Text under a name: a setting, or what a damaged key held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named(pub String, pub String);

impl Record for Named {
    fn read(json: &Value) -> Option<Self> {
        decode(json)
    }

    fn write(&self) -> Value {
        encode(self)
    }

    fn identity(&self) -> String {
        self.0.clone()
    }
}

/// A record that has been checked, with what the store needs to know about it.
#[derive(Debug)]
pub struct Entry {
    pub json: Value,
    pub identity: String,
    pub rank: i64,
    pub stage: Stage,
    text: OnceCell<String>,
}

/// All else follows from the JSON.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

impl Eq for Entry {}

impl Entry {
    pub fn of<T: Record>(record: &T) -> Rc<Self> {
        Rc::new(Self {
            json: record.write(),
            identity: record.identity(),
            rank: record.rank(),
            stage: record.stage(),
            text: OnceCell::new(),
        })
    }

    /// Kept once it is made, since a list is stored whole at each change.
    pub fn text(&self) -> &str {
        self.text.get_or_init(|| self.json.to_string())
    }
}

pub type Entries = Vec<Rc<Entry>>;

pub fn decode<'a, T: Deserialize<'a>>(json: &'a Value) -> Option<T> {
    T::deserialize(json).ok()
}

pub fn encode(stored: impl Serialize) -> Value {
    serde_json::to_value(stored).expect("stored types hold only text, numbers and lists")
}

/// A hash that, unlike the standard library's, is the same in every release.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0, |sum: u32, byte| {
        sum.wrapping_mul(31).wrapping_add(byte.into())
    })
}
