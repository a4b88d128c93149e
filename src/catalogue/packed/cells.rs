//! The cells of a packed line, which tabs separate.

use crate::domain::{Language, Period, Translated};
use std::str::FromStr;

/// A price or a figure.
pub(super) struct Point<Citation> {
    pub period: Period,
    pub value: i64,
    /// The number of its source and then those of its notes, with commas between.
    pub citation: Citation,
}

/// Writes a line from left to right.
#[derive(Default)]
pub(super) struct Line(Vec<String>);

impl Line {
    pub fn cell(mut self, cell: impl ToString) -> Self {
        self.0.push(cell.to_string());
        self
    }

    /// One cell, with spaces between the items.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> Self {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.cell(items.join(" "))
    }

    /// A cell for each language.
    pub fn translated(mut self, text: Translated) -> Self {
        for language in Language::ALL {
            let is_translated = text.has(language);
            self = self.cell(if is_translated {
                text.get(language)
            } else {
                ""
            });
        }
        self
    }

    /// Three lists: dates, values and citations. Each date and value is the step from the one
    /// before, which halves a history's compressed size.
    pub fn points(self, points: &[Point<String>]) -> Self {
        self.list(steps(points.iter().map(|point| point.period.number())))
            .list(steps(points.iter().map(|point| point.value)))
            .list(points.iter().map(|point| &point.citation))
    }

    /// Empty cells at the end are left off.
    pub fn end(self) -> String {
        self.0.join("\t").trim_end_matches('\t').to_owned()
    }
}

fn steps(numbers: impl Iterator<Item = i64>) -> Vec<i64> {
    let mut steps = Vec::new();
    let mut last = 0;
    for number in numbers {
        steps.push(number - last);
        last = number;
    }
    steps
}

/// Reads what [`Line`] wrote, in the same order.
pub(super) struct Cells(&'static str);

impl Cells {
    pub fn of(line: &'static str) -> Self {
        Self(line)
    }

    pub fn text(&mut self) -> &'static str {
        let (cell, remainder) = self.0.split_once('\t').unwrap_or((self.0, ""));
        self.0 = remainder;
        cell
    }

    pub fn number<T: FromStr>(&mut self) -> Option<T> {
        self.text().parse().ok()
    }

    pub fn list(&mut self) -> impl Iterator<Item = &'static str> + use<> {
        self.text().split_ascii_whitespace()
    }

    pub fn translated(&mut self) -> Translated {
        let texts = Language::ALL.map(|language| (language, self.text()));
        Translated::from_fn(|wanted| {
            let found = texts.iter().find(|(language, _)| *language == wanted);
            found.map_or("", |(_, text)| text)
        })
    }

    pub fn points(&mut self) -> Option<Vec<Point<&'static str>>> {
        let (date_steps, mut value_steps, mut citations) = (self.list(), self.list(), self.list());
        let mut points = Vec::new();
        let (mut date, mut value) = (0_i64, 0_i64);
        for date_step in date_steps {
            date = date.checked_add(date_step.parse().ok()?)?;
            value = value.checked_add(value_steps.next()?.parse().ok()?)?;
            points.push(Point {
                period: Period::from_number(date)?,
                value,
                citation: citations.next()?,
            });
        }
        Some(points)
    }

    /// The cells that have not been read.
    pub fn remainder(self) -> &'static str {
        self.0
    }
}
