//! The committed seasons that decide each date's puzzle for everybody.

use crate::domain::{Day, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Daily,
    Receipt,
}

impl Puzzle {
    pub const ALL: [Self; 2] = [Self::Daily, Self::Receipt];

    pub fn code(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Receipt => "receipt",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|puzzle| puzzle.code() == code)
    }
}

/// An ordered pool that gives `per_day` questions a day and starts again when it is used up.
#[derive(Debug, PartialEq, Eq)]
pub struct Lane {
    pub per_day: usize,
    pub questions: Vec<Question>,
}

/// Runs from its first day until a season with a higher number begins. If that is first, it never
/// runs, and only links ask its questions.
#[derive(Debug, PartialEq, Eq)]
pub struct Season {
    pub puzzle: Puzzle,
    pub number: i64,
    pub first_day: Day,
    pub added: Day,
    /// One, but for early receipts, which kept the products still priced apart from the rest.
    pub lanes: Vec<Lane>,
}

impl Season {
    pub fn questions_on(&self, day: Day) -> Vec<Question> {
        let days_run = day.since(self.first_day).max(0) as usize;
        let mut questions = Vec::new();
        for lane in self.lanes.iter().filter(|lane| !lane.questions.is_empty()) {
            for turn in days_run * lane.per_day..(days_run + 1) * lane.per_day {
                questions.push(lane.questions[turn % lane.questions.len()].clone());
            }
        }
        questions
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.lanes.iter().flat_map(|lane| &lane.questions)
    }

    /// How many days pass before every question has been asked.
    pub fn days_in_round(&self) -> usize {
        let days = |lane: &Lane| lane.questions.len().div_ceil(lane.per_day.max(1));
        self.lanes.iter().map(days).max().unwrap_or(0)
    }
}
