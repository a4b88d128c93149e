//! When a new season starts.

use anyhow::{Result, ensure};
use guess_the_price::{Day, Season};

/// Tomorrow has begun somewhere already. Links name their season, so no longer wait is needed.
const NOTICE_DAYS: i32 = 2;

#[derive(Clone, Copy)]
pub enum Start {
    /// The last season finishes its round, so that no question is passed over.
    AfterRound,
    Soon,
    On(Day),
}

pub fn earliest(today: Day) -> Day {
    today.plus(NOTICE_DAYS)
}

/// A first season starts at puzzle 1 whenever it is added, so that its calendar is full.
pub fn first_day(last: Option<&Season>, start: Start, today: Day) -> Result<Day> {
    let Some(last) = last else {
        ensure!(
            !matches!(start, Start::On(day) if day != Day::FIRST_PUZZLE),
            "season 1 starts on {}",
            Day::FIRST_PUZZLE
        );
        return Ok(Day::FIRST_PUZZLE);
    };
    let earliest = earliest(today);
    let day = match start {
        Start::Soon => earliest,
        Start::On(day) => day,
        Start::AfterRound => {
            let from = earliest.max(last.first_day.plus(1));
            let round = last.days_in_round().max(1) as i32;
            from.plus(last.first_day.since(from).rem_euclid(round))
        }
    };
    ensure!(
        day >= earliest,
        "the earliest first day is {earliest}: {NOTICE_DAYS} days from today"
    );
    Ok(day)
}
