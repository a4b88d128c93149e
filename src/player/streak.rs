//! The one streak: the days in a row with a guess in that day's Daily, or with a Back Then answer.

use super::{PuzzleInfo, Settings};
use crate::domain::{Day, LocalDay, Streak, Weekend, sort_by_key, streak};
use crate::store::{DayNumber, Key, Layout, Record, Store, Writer, Zone, decode, encode};
use serde_json::Value;

/// The name of the key, and the kind of its summaries.
pub const DAYS: &str = "days";

/// A date that counts, where no other record says so: `[day, zone]`.
pub struct CountedDay(pub LocalDay);

impl Record for CountedDay {
    fn read(json: &Value) -> Option<Self> {
        let (DayNumber(day), Zone(zone)) = decode(json)?;
        Some(Self(LocalDay { day, zone }))
    }

    fn write(&self) -> Value {
        encode((DayNumber(self.0.day), Zone(self.0.zone)))
    }

    fn identity(&self) -> String {
        self.0.day.to_string()
    }
}

pub fn key() -> Key<CountedDay> {
    Key::new(DAYS, Layout::List)
}

pub fn count_day(writer: &Writer, date: LocalDay) {
    writer.put(&key().in_year_of(date.day), &CountedDay(date));
}

/// The dates of a family's records. They are worked out once for each change of a key.
pub fn dates_in<T: Record>(
    store: &Store,
    family: &Key<T>,
    date_of: fn(T) -> Option<LocalDay>,
) -> Vec<LocalDay> {
    let mut dates = Vec::new();
    for key in store.family(family) {
        let read = || Vec::from_iter(store.list(&key).into_iter().filter_map(date_of));
        dates.extend(store.derived(&key.name, key.format, read).iter());
    }
    dates
}

/// What a date meant for the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayMark {
    Played,
    Missed,
    DayOff,
    /// It is today, and there is still time.
    Open,
    /// The player had not begun.
    Before,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedDays {
    /// In order, each once.
    dates: Vec<LocalDay>,
    today: LocalDay,
    days_off: Weekend,
}

impl PlayedDays {
    pub fn read(store: &Store, puzzles: &[PuzzleInfo], today: LocalDay) -> Self {
        let of_each = puzzles.iter().map(|puzzle| (puzzle.days_played)(store));
        let mut dates: Vec<LocalDay> = of_each.flatten().collect();
        sort_by_key(&mut dates, |date| date.day);
        dates.dedup_by_key(|date| date.day);
        Self {
            dates,
            today,
            days_off: Settings::read(store).days_off(),
        }
    }

    pub fn streak(&self) -> Streak {
        let days = self.dates.iter().map(|&date| (date, true));
        streak(days.collect(), self.today, self.days_off)
    }

    /// Whether today has yet to be played, and is no day off.
    pub fn is_at_stake(&self) -> bool {
        self.mark(self.today.day) == DayMark::Open && !self.days_off.has(self.today.day)
    }

    /// The streak's length, on the day that it reaches 7, 30 or any hundred.
    pub fn milestone(&self) -> Option<usize> {
        let days = self.streak().current;
        let is_round = matches!(days, 7 | 30) || (days > 0 && days.is_multiple_of(100));
        (is_round && self.mark(self.today.day) == DayMark::Played).then_some(days)
    }

    pub fn mark(&self, day: Day) -> DayMark {
        match self.dates.binary_search_by_key(&day, |date| date.day) {
            Ok(_) => DayMark::Played,
            Err(_) if day == self.today.day => DayMark::Open,
            Err(_) if self.days_off.has(day) => DayMark::DayOff,
            Err(0) => DayMark::Before,
            Err(_) => DayMark::Missed,
        }
    }
}
