//! `layouts.tsv`: which columns of a publisher's CSV hold the key, the price and the date.

use super::feeds::{self, key};
use super::sheet::Sheet;
use crate::tables::{Cells, Tables};
use anyhow::{Context, Result, bail, ensure};
use guess_the_price::Period;

const TABLE: &str = "layouts";
const REQUIRED_COLUMNS: &[&str] = &["feed", "file", "key", "price", "date"];

#[derive(Clone, Debug)]
pub struct Layout {
    pub feed: String,
    /// How the file's name starts, in lower case.
    pub file: String,
    /// Empty for a file of one series.
    pub key: Vec<String>,
    pub price: String,
    /// Empty where the date is in the file's name.
    pub date: Vec<String>,
    pub filters: Vec<Filter>,
    pub span: Span,
    pub scale: Scale,
}

/// `column=value` or `column!=value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub column: String,
    value: String,
    must_match: bool,
}

/// The dates that `date>=…` and `date<=…` let through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    first: Option<Period>,
    last: Option<Period>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Month,
    Year,
    /// Each row is a change of price, and none is thinned away.
    Changes,
}

pub fn read(tables: &Tables) -> Result<Vec<Layout>> {
    let mut layouts: Vec<Layout> = Vec::new();
    tables.each_row(TABLE, REQUIRED_COLUMNS, |row| {
        let layout = Layout::parse(row)?;
        let mut same_feed = layouts.iter().filter(|other| other.feed == layout.feed);
        ensure!(
            same_feed.all(|other| other.scale == layout.scale),
            "the layouts of {} must have one scale",
            layout.feed
        );
        layouts.push(layout);
        Ok(())
    })?;
    Ok(layouts)
}

impl Layout {
    fn parse(row: &Cells) -> Result<Self> {
        for column in ["feed", "file", "price"] {
            ensure!(!row.get(column).is_empty(), "no {column}");
        }
        ensure!(
            row.get("feed") != feeds::CSV,
            "the feed csv is the simple CSV's; choose another name"
        );
        let mut layout = Self {
            feed: row.get("feed").to_owned(),
            file: row.get("file").to_lowercase(),
            key: column_names(row.get("key")),
            price: row.get("price").to_owned(),
            date: column_names(row.get("date")),
            filters: Vec::new(),
            span: Span::default(),
            scale: match row.get("scale") {
                "" => Scale::Month,
                "year" => Scale::Year,
                "changes" => Scale::Changes,
                other => bail!("no scale {other:?}; write year, changes or nothing"),
            },
        };
        for condition in conditions(row.get("only")) {
            layout.add_condition(&condition)?;
        }
        Ok(layout)
    }

    fn add_condition(&mut self, condition: &str) -> Result<()> {
        let (left, value) = condition
            .split_once('=')
            .with_context(|| format!("{condition:?} is not a filter; write column=value"))?;
        let limit = || {
            Period::parse(value.trim())
                .with_context(|| format!("{condition:?} needs a date like 2024-02 or 2024"))
        };
        match left.replace(' ', "").as_str() {
            "date>" => self.span.first = Some(limit()?),
            "date<" => self.span.last = Some(limit()?),
            _ if left.ends_with(['<', '>']) => {
                bail!("{condition:?}: only date>= and date<= compare, whatever the column's name")
            }
            _ => self.filters.push(Filter {
                column: left.trim_end_matches('!').trim().to_owned(),
                value: label(value),
                must_match: !left.ends_with('!'),
            }),
        }
        Ok(())
    }

    /// The columns that this layout reads and `sheet` lacks.
    pub fn missing_from(&self, sheet: &Sheet) -> Vec<&str> {
        let filtered = self.filters.iter().map(|filter| &filter.column);
        let needed = self.key.iter().chain([&self.price]).chain(&self.date);
        needed
            .chain(filtered)
            .map(String::as_str)
            .filter(|name| sheet.find(&[name]).is_none())
            .collect()
    }

    /// `file` without a date or an ending: `aldi_2024` and `aldi.csv` both name `aldi`.
    pub fn stem(&self) -> &str {
        let end = self.file.find(|c: char| c == '.' || c.is_ascii_digit());
        self.file[..end.unwrap_or(self.file.len())].trim_end_matches(['_', '-', ' '])
    }
}

impl Filter {
    pub fn accepts(&self, cell: &str) -> bool {
        (label(cell) == self.value) == self.must_match
    }
}

impl Span {
    pub fn contains(self, period: Period) -> bool {
        let is_early = self.first.is_some_and(|first| period < first);
        // A year as the limit takes in all its months.
        let is_late = self.last.is_some_and(|last| match last.month() {
            Some(_) => period > last,
            None => period.year() > last.year(),
        });
        !is_early && !is_late
    }
}

/// A label is the same with a full stop after it.
fn label(text: &str) -> String {
    key(text.trim().trim_end_matches('.'))
}

fn column_names(cell: &str) -> Vec<String> {
    let names = cell.split('+').map(str::trim);
    names
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Splits at each `&` that starts a condition, so that a value may be `Snacks & Sweets`.
fn conditions(cell: &str) -> Vec<String> {
    let mut conditions: Vec<String> = Vec::new();
    for part in cell.split('&').filter(|part| !part.is_empty()) {
        match conditions.last_mut() {
            Some(last) if !part.contains('=') => *last += &format!("&{part}"),
            _ => conditions.push(part.to_owned()),
        }
    }
    conditions
}
