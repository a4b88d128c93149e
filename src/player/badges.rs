//! Badges: what each one takes, and which the player has been told of.

use super::History;
use crate::store::{DayNumber, Key, Layout, Record, decode, encode};
use crate::text::Locale;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub struct Badge {
    /// Stored on players' phones: never change one.
    pub code: &'static str,
    pub emoji: &'static str,
    /// Its place in the list, which runs from easy to hard.
    pub order: u8,
    pub task: Task,
    pub goal: i64,
}

/// Something that the player's history can count.
#[derive(Clone, Copy)]
pub struct Task {
    /// Names the words that say what to do.
    pub code: &'static str,
    pub count: fn(&History) -> i64,
}

impl Task {
    pub const fn new(code: &'static str, count: fn(&History) -> i64) -> Self {
        Self { code, count }
    }

    pub const fn badge(
        self,
        order: u8,
        code: &'static str,
        emoji: &'static str,
        goal: i64,
    ) -> Badge {
        Badge {
            code,
            emoji,
            order,
            task: self,
            goal,
        }
    }
}

impl Badge {
    pub fn name(&self, locale: Locale) -> &'static str {
        locale.of_group("badge", self.code)
    }

    /// What earns it.
    pub fn description(&self, locale: Locale) -> String {
        locale.plural(locale.of_group("task", self.task.code), self.goal as usize)
    }
}

impl PartialEq for Badge {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

/// A badge that the player has been told of: `[badge, day]`.
#[derive(Serialize, Deserialize)]
pub struct Awarded(pub String, pub DayNumber);

impl Record for Awarded {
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

pub fn key() -> Key<Awarded> {
    Key::new("badges", Layout::List)
}
