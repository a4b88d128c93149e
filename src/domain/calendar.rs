//! Calendar dates with no time or zone, and the months that prices are dated by.

use super::parse_whole;
use std::fmt;

/// A calendar date in the years 1 to 9999, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i32);

const FIRST_DAY: i32 = days_before_year(1);
const LAST_DAY: i32 = days_before_year(10_000) - 1;

const fn days_before_year(year: i32) -> i32 {
    let past = year - 1;
    past * 365 + past / 4 - past / 100 + past / 400 - 719_162
}

pub fn days_in_month(year: i32, month: i32) -> i32 {
    match month {
        2 => days_before_year(year + 1) - days_before_year(year) - 337,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Day {
    /// 2026-09-01, the date of puzzle 1 in every daily game.
    pub const FIRST_PUZZLE: Self = Self(20_697);

    pub(crate) const LAST: Self = Self(LAST_DAY);

    pub fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        exists.then(|| {
            let before_month: i32 = (1..month).map(|earlier| days_in_month(year, earlier)).sum();
            Self(days_before_year(year) + before_month + day - 1)
        })
    }

    pub fn from_number(number: i64) -> Option<Self> {
        i32::try_from(number)
            .ok()
            .filter(|number| (FIRST_DAY..=LAST_DAY).contains(number))
            .map(Self)
    }

    pub(crate) fn number(self) -> i64 {
        self.0.into()
    }

    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let (month, day) = text.split_at_checked(7)?;
        let month = Period::parse(month)?;
        Self::new(
            month.year(),
            month.month()?,
            digits(day.strip_prefix('-')?, 2)?,
        )
    }

    /// Year, month and day of the month.
    pub fn parts(self) -> (i32, i32, i32) {
        let mut year = (self.0 - FIRST_DAY) / 366 + 1;
        while days_before_year(year + 1) <= self.0 {
            year += 1;
        }
        let (mut month, mut day) = (1, self.0 - days_before_year(year) + 1);
        while day > days_in_month(year, month) {
            day -= days_in_month(year, month);
            month += 1;
        }
        (year, month, day)
    }

    pub fn year(self) -> i32 {
        self.parts().0
    }

    /// 0 for Monday to 6 for Sunday.
    pub(crate) fn weekday(self) -> i32 {
        (self.0 + 3).rem_euclid(7)
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days).clamp(FIRST_DAY, LAST_DAY))
    }

    pub fn since(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }

    pub(crate) fn start_of_month(self) -> Self {
        self.plus(1 - self.parts().2)
    }

    /// The date whose puzzle is "today's". A clock set before puzzle 1 gets puzzle 1.
    pub(crate) fn puzzle_day(self) -> Self {
        self.max(Self::FIRST_PUZZLE)
    }

    pub(crate) fn puzzle_number(self) -> i32 {
        self.since(Self::FIRST_PUZZLE) + 1
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

/// The date of a price: a month, or a year where the source gives no more. Held as `yyyymm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Period(i32);

impl Period {
    pub fn new(year: i32, month: Option<i32>) -> Option<Self> {
        let exists =
            (1..=9999).contains(&year) && month.is_none_or(|month| (1..=12).contains(&month));
        exists.then(|| Self(year * 100 + month.unwrap_or(0)))
    }

    pub(crate) fn year_of(day: Day) -> Self {
        Self(day.year() * 100)
    }

    pub(crate) fn from_number(number: i64) -> Option<Self> {
        let number = i32::try_from(number).ok()?;
        Self::new(number / 100, Self(number).month())
    }

    pub(crate) fn number(self) -> i64 {
        self.0.into()
    }

    /// Reads `2012-01` or `2012`.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('-') {
            Some((year, month)) => Self::new(digits(year, 4)?, Some(digits(month, 2)?)),
            None => Self::new(digits(text, 4)?, None),
        }
    }

    pub fn year(self) -> i32 {
        self.0 / 100
    }

    pub fn month(self) -> Option<i32> {
        Some(self.0 % 100).filter(|&month| month != 0)
    }

    /// The month that stands for this period beside monthly figures: a whole year's is July.
    pub(crate) fn middle(self) -> Self {
        Self(self.year() * 100 + self.month().unwrap_or(7))
    }

    pub fn months_since(self, earlier: Self) -> i32 {
        (self.year() - earlier.year()) * 12 + self.middle().0 % 100 - earlier.middle().0 % 100
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}", self.year())?;
        self.month()
            .map_or(Ok(()), |month| write!(f, "-{month:02}"))
    }
}

fn digits(text: &str, count: usize) -> Option<i32> {
    parse_whole(text)
        .filter(|_| text.len() == count)?
        .try_into()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_dates_have_their_numbers_and_weekdays() {
        for (text, number, weekday) in [
            ("1970-01-01", 0, 3),
            ("2000-02-29", 11_016, 1),
            ("2026-09-01", Day::FIRST_PUZZLE.number(), 1),
            ("2026-12-25", 20_812, 4),
        ] {
            let day = Day::parse(text).unwrap();
            assert_eq!(
                (day.number(), day.weekday(), day.to_string().as_str()),
                (number, weekday, text)
            );
        }
    }

    #[test]
    fn dates_that_do_not_exist_are_refused() {
        for text in [
            "2026-02-29",
            "2100-02-29",
            "2026-13-01",
            "2026-1-1",
            "0000-01-01",
            "2026-12",
            "2026-1é-1",
        ] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }

    #[test]
    fn days_round_trip_through_their_parts() {
        for number in (FIRST_DAY..=LAST_DAY).step_by(97).chain([LAST_DAY]) {
            let (year, month, day) = Day(number).parts();
            assert_eq!(Day::new(year, month, day), Some(Day(number)));
        }
    }

    #[test]
    fn a_year_stands_at_its_july() {
        let period = |text| Period::parse(text).unwrap();
        assert_eq!(period("2012").middle(), period("2012-07"));
        assert_eq!(period("2014-01").months_since(period("2012")), 18);
        assert_eq!(
            [201_200, 201_213, -5].map(Period::from_number),
            [Some(period("2012")), None, None]
        );
    }
}
