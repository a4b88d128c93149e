//! Dates and spans of time.

use super::{Locale, fill};
use crate::domain::{Day, Period, Weekend};

/// From Monday, as [`Day::weekday`] counts.
const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

impl Locale {
    pub fn period(self, period: Period) -> String {
        match period.month() {
            Some(month) => self.month_in(month, period.year()),
            None => period.year().to_string(),
        }
    }

    pub(crate) fn day(self, day: Day) -> String {
        let (year, month, date) = day.parts();
        let parts = [&date.to_string(), self.month(month), &year.to_string()];
        fill(self.day_form, &parts)
    }

    /// "Daily #116"
    pub(crate) fn numbered(self, puzzle: &str, day: Day) -> String {
        if day < Day::FIRST_PUZZLE {
            return puzzle.to_owned();
        }
        format!(
            "{puzzle} {}",
            self.left_to_right(format!("#{}", day.puzzle_number()))
        )
    }

    pub(crate) fn month_of(self, day: Day) -> String {
        let (year, month, _) = day.parts();
        self.month_in(month, year)
    }

    fn month_in(self, month: i32, year: i32) -> String {
        fill(self.month_form, &[self.month(month), &year.to_string()])
    }

    fn month(self, month: i32) -> &'static str {
        self.of_group("month", &month.to_string())
    }

    /// The short names of a week's days, from the language's first.
    pub(crate) fn week(self) -> impl Iterator<Item = &'static str> {
        let from_first = WEEKDAYS.iter().cycle().skip(self.first_weekday as usize);
        from_first
            .take(WEEKDAYS.len())
            .map(move |code| self.of_group("weekday", code))
    }

    pub(crate) fn weekday(self, day: Day) -> &'static str {
        self.of_group("weekday", WEEKDAYS[day.weekday() as usize])
    }

    /// "Sat and Sun"
    pub(crate) fn weekend(self, weekend: Weekend) -> String {
        let off = (0..)
            .zip(WEEKDAYS)
            .filter(|(day, _)| weekend.weekdays.contains(day));
        let names: Vec<String> = off
            .map(|(_, code)| self.of_group("weekday", code).into())
            .collect();
        self.list(&names)
    }

    /// How many days of its week come before a date.
    pub(crate) fn place_in_week(self, day: Day) -> i32 {
        (day.weekday() - self.first_weekday).rem_euclid(7)
    }

    pub(crate) fn duration(self, minutes: i64) -> String {
        let (hours, minutes) = (self.number(minutes / 60), self.number(minutes % 60));
        fill(self.hours_minutes, &[&hours, &minutes])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Language::{English, Turkish};

    #[test]
    fn dates_follow_the_language() {
        let locales = [English, Turkish].map(Locale::of);
        let first_puzzle = locales.map(|locale| locale.day(Day::FIRST_PUZZLE));
        assert_eq!(first_puzzle, ["September 1, 2026", "1 Eylül 2026"]);
        let year = locales.map(|locale| locale.period(Period::parse("2012").unwrap()));
        assert_eq!(year, ["2012", "2012"]);
    }

    #[test]
    fn a_tuesday_stands_under_its_name_whichever_day_starts_the_week() {
        for (language, first, tuesday) in [(English, "Sun", "Tue"), (Turkish, "Pzt", "Sal")] {
            let locale = Locale::of(language);
            let week: Vec<&str> = locale.week().collect();
            let place = locale.place_in_week(Day::FIRST_PUZZLE) as usize;
            assert_eq!((week[0], week[place], week.len()), (first, tuesday, 7));
        }
    }
}
