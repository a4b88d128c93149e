//! Months and years, in the forms that spreadsheets rewrite `2024-02` into.

use super::{Doubt, Habit, Readings};
use anyhow::{Result, bail};
use guess_the_price::{Day, Period, parse_whole};
use std::fmt;

/// In English, Turkish, Spanish and Hebrew.
const MONTHS: [[&str; 4]; 12] = [
    ["january", "ocak", "enero", "ינואר"],
    ["february", "şubat", "febrero", "פברואר"],
    ["march", "mart", "marzo", "מרץ"],
    ["april", "nisan", "abril", "אפריל"],
    ["may", "mayıs", "mayo", "מאי"],
    ["june", "haziran", "junio", "יוני"],
    ["july", "temmuz", "julio", "יולי"],
    ["august", "ağustos", "agosto", "אוגוסט"],
    ["september", "eylül", "septiembre", "ספטמבר"],
    ["october", "ekim", "octubre", "אוקטובר"],
    ["november", "kasım", "noviembre", "נובמבר"],
    ["december", "aralık", "diciembre", "דצמבר"],
];

/// A year, a month or a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub period: Period,
    pub day: Option<i32>,
}

impl Date {
    fn whole(period: Period) -> Self {
        Self { period, day: None }
    }

    pub fn year(self) -> Period {
        Period::new(self.period.year(), None).unwrap_or(self.period)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.day {
            Some(day) => write!(f, "{}-{day:02}", self.period),
            None => write!(f, "{}", self.period),
        }
    }
}

/// How to read `01/02/2024`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

impl Order {
    pub fn habit(self) -> Habit {
        match self {
            Self::DayFirst => Habit::Usual,
            Self::MonthFirst => Habit::Rival,
        }
    }
}

/// With the day first, and with the month first. A two-digit year is the last such up to `today`.
pub fn readings(cell: &str, today: Day) -> Readings<Date> {
    let date = without_time(cell).to_lowercase();
    let parts: Vec<_> = date
        .split(['-', '/', '.', ',', ' '])
        .filter(|part| !part.is_empty())
        .collect();
    let year = |text: &str| match text.len() {
        2 => Some(today.year() - (today.year() - number(text)?).rem_euclid(100)),
        4 => number(text),
        _ => None,
    };
    let month_of = |y: &str, m: &str| Period::new(year(y)?, Some(month(m)?)).map(Date::whole);
    let day_of = |y: &str, m: &str, d: &str| {
        let day = number(d)?;
        Day::new(year(y)?, month(m)?, day)?;
        let period = month_of(y, m)?.period;
        Some(Date {
            period,
            day: Some(day),
        })
    };
    let is_year = |text: &str| text.len() == 4 && number(text).is_some();
    let is_name = |text: &str| number(text).is_none();

    let certain = match parts[..] {
        [y] | [y, "0" | "00"] if is_year(y) => Period::parse(y).map(Date::whole),
        [y, q] | [q, y] if is_year(y) && q.starts_with('q') => {
            middle_of_quarter(q).and_then(|m| month_of(y, m))
        }
        [run] if run.len() == 6 && run.is_ascii() => month_of(&run[..4], &run[4..]),
        [run] if run.len() == 8 && run.is_ascii() => day_of(&run[..4], &run[4..6], &run[6..]),
        // Taken for a number, 2024.10 loses its zero and looks like January.
        [y, "1"] if is_year(y) && date.contains(['.', ',']) => None,
        [y, m] if is_year(y) => month_of(y, m),
        [m, y] if is_year(y) || is_name(m) => month_of(y, m),
        [y, m, d] if is_year(y) => day_of(y, m, d),
        [m, d, y] if is_name(m) => day_of(y, m, d),
        [d, m, y] if is_name(m) || date.contains('.') => day_of(y, m, d),
        [first, second, y] if is_year(y) || date.contains('/') => {
            return Readings {
                usual: day_of(y, second, first),
                rival: day_of(y, first, second),
            };
        }
        _ => None,
    };
    Readings {
        usual: certain,
        rival: certain,
    }
}

pub fn read(cell: &str, habit: Habit, today: Day) -> Result<Date> {
    match habit.settle(readings(cell, today)) {
        Ok(date) => Ok(date),
        Err(Doubt::Unreadable) if cell.len() == 5 && number(cell).is_some() => bail!(
            "{cell:?} is a spreadsheet's day number, whose start differs by program; format it as \
             a date"
        ),
        Err(Doubt::Unreadable) => {
            bail!("{cell:?} is not clearly a month or a year; write it like 2024-02 or 2024")
        }
        Err(Doubt::Between(one, other)) => bail!(
            "{cell:?} is ambiguous: day first or month first? Write {} or {}, or give a CSV's \
             order with --dates",
            one.period,
            other.period
        ),
    }
}

/// The one date in a name such as `aldi_2024-04.csv`.
pub fn in_file_name(name: &str, today: Day) -> Result<Date> {
    let read = |text: &str| {
        // Only a date that starts with its year: `ps5_2024` is not May.
        number(text.get(..4)?)?;
        readings(&text.replace('_', "-"), today).usual
    };
    let mut dates = Vec::new();
    for run in name.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '_') {
        let run = run.trim_matches(['-', '_']);
        match read(run) {
            Some(date) => dates.push(date),
            None => dates.extend(run.split('_').filter_map(read)),
        }
    }
    match dates[..] {
        [date] => Ok(date),
        _ => bail!(
            "the layout has no date column, so the file's name needs one date, as in shop_2024-04.csv"
        ),
    }
}

/// A quarter is stored as its middle month.
fn middle_of_quarter(text: &str) -> Option<&'static str> {
    match text {
        "q1" => Some("02"),
        "q2" => Some("05"),
        "q3" => Some("08"),
        "q4" => Some("11"),
        _ => None,
    }
}

fn without_time(cell: &str) -> &str {
    cell.split_once(':')
        .and_then(|(start, _)| start.rsplit_once([' ', 'T']))
        .map_or(cell, |(date, _)| date)
}

fn number(text: &str) -> Option<i32> {
    parse_whole(text)?.try_into().ok()
}

fn month(text: &str) -> Option<i32> {
    // A Turkish Excel's file for a Western market, whose code page has other letters in these places.
    let text = &text.replace('þ', "ş").replace('ð', "ğ").replace('ý', "ı");
    let is_named = |names: &[&str; 4]| {
        text.chars().count() >= 3 && names.iter().any(|name| name.starts_with(text))
    };
    number(text).or_else(|| {
        MONTHS
            .iter()
            .position(is_named)
            .map(|index| index as i32 + 1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(cell: &str, neighbours: &[&str], expected: Option<&str>) {
        let (mut habit, today) = (Habit::default(), Day::FIRST_PUZZLE);
        neighbours
            .iter()
            .for_each(|neighbour| habit.observe(readings(neighbour, today)));
        let period = read(cell, habit, today)
            .ok()
            .map(|date| date.period.to_string());
        assert_eq!(period.as_deref(), expected, "{cell} beside {neighbours:?}");
    }

    #[test]
    fn a_rewritten_month_is_still_that_month() {
        let spellings = "2024-02|2024/2|202402|20240201|02/2024|2024-02-01|2024-02-01T00:00:00Z|Feb-24|Şub.24|febrero 2024|פבר-24|\
                         February 2024|1-Feb-24|Feb 1, 2024|1.02.2024|2/15/2024 12:00 AM|15/02/24|02/02/2024";
        spellings
            .split('|')
            .for_each(|cell| check(cell, &[], Some("2024-02")));
        check("Jan-85", &[], Some("1985-01"));
        check("1963-Q1", &[], Some("1963-02"));
        check("Q4 1963", &[], Some("1963-11"));
        check("2024", &[], Some("2024"));
        check("2024.0", &[], Some("2024"));
    }

    #[test]
    fn the_order_of_day_and_month_follows_the_column() {
        check("01/02/2024", &["01/03/2024"], None);
        check("01/02/2024", &["13/02/2024"], Some("2024-02"));
        check("01/02/2024", &["02/13/2024"], Some("2024-01"));
        check("01/02/2024", &["13/02/2024", "02/13/2024"], None);
    }

    #[test]
    fn anything_else_is_refused() {
        for cell in [
            "",
            "24",
            "24-Feb",
            "02/24",
            "24-02-01",
            "45323",
            "2024.1",
            "2024-13",
            "2023-02-29",
            "soon",
        ] {
            check(cell, &[], None);
        }
    }
}
