//! The simple CSV: product, month (or year), price, source and, if wanted, notes.

use super::{Job, NO_PRICE, REPEATED, Recognised};
use crate::import::ledger::Entry;
use crate::import::sheet::{Row, Sheet};
use crate::import::spelling::{Habit, date, number};
use crate::import::target::Target;
use anyhow::{Context, Result, ensure};
use guess_the_price::{Note, Period, Source};
use std::collections::BTreeMap;

const PRODUCT: &[&str] = &["product", "product_id"];
const DATE: &[&str] = &["month", "date", "year"];
const PRICE: &[&str] = &["price", "amount"];
const SOURCE: &[&str] = &["source", "source_id"];
const NOTES: &[&str] = &["notes", "note"];

/// Three of the four columns are enough to say which one is missing.
pub fn is_header(sheet: &Sheet) -> bool {
    missing_columns(sheet) <= 1
}

pub fn missing_columns(sheet: &Sheet) -> usize {
    [PRODUCT, DATE, PRICE, SOURCE]
        .iter()
        .filter(|names| sheet.find(names).is_none())
        .count()
}

/// What a product or series was given for a date.
struct Given {
    amount: i64,
    source: &'static Source,
    line: u64,
}

type Seen = BTreeMap<(String, Period), Given>;

pub fn read(job: &mut Job, files: &[(&Recognised, &Sheet)]) -> Result<()> {
    let mut seen = Seen::new();
    for (file, sheet) in files {
        let columns = Columns::learn(job, file, sheet).with_context(|| file.name())?;
        sheet
            .read(&file.input, |row| columns.take(job, row, &mut seen))
            .with_context(|| file.name())?;
        job.report.read.push(format!("{}: CSV", file.name()));
    }
    Ok(())
}

struct Columns {
    product: usize,
    date: usize,
    /// Where the year has a column of its own beside the month's.
    year: Option<usize>,
    price: usize,
    source: usize,
    notes: Option<usize>,
    comma_separated: bool,
    dates: Habit,
    numbers: Habit,
}

impl Columns {
    /// Reads the file once, only to see how it spells dates and numbers.
    fn learn(job: &Job, file: &Recognised, sheet: &Sheet) -> Result<Self> {
        let mut columns = Self {
            product: sheet.column(PRODUCT)?,
            date: sheet.column(DATE)?,
            year: sheet.find(&["month"]).and(sheet.find(&["year"])),
            price: sheet.column(PRICE)?,
            source: sheet.column(SOURCE)?,
            notes: sheet.find(NOTES),
            comma_separated: sheet.delimiter == b',',
            dates: job.date_habit(),
            numbers: Habit::default(),
        };
        sheet.read(&file.input, |row| {
            columns
                .dates
                .observe(date::readings(row.cell(columns.date), job.today));
            columns
                .numbers
                .observe(number::readings(columns.price_cell(job, row)));
            Ok(())
        })?;
        Ok(columns)
    }

    fn price_cell<'a>(&self, job: &Job, row: &'a Row) -> &'a str {
        number::without_currency(row.cell(self.price), job.currency())
    }

    fn period(&self, job: &Job, row: &Row) -> Result<Period> {
        let read = |cell: &str| date::read(cell, self.dates, job.today).map(|date| date.period);
        let cell = row.cell(self.date);
        let period = match self.year {
            Some(year) => {
                let [year, month] = [row.cell(year), cell].map(number::as_whole);
                read(cell).or_else(|_| read(format!("{year} {month}").trim()))?
            }
            None => read(cell)?,
        };
        job.check_date(period)?;
        Ok(period)
    }

    fn take(&self, job: &mut Job, row: &Row, seen: &mut Seen) -> Result<()> {
        ensure!(row.width() > self.price, "the row stops before its price");
        let cell = self.price_cell(job, row);
        if number::is_missing(cell) {
            job.report.skip(NO_PRICE, 1);
            return Ok(());
        }
        let read = if self.comma_separated {
            number::read_expecting_point
        } else {
            number::read
        };
        let period = self.period(job, row)?;
        let price = read(cell, self.numbers)?;
        let source = source(job, row.cell(self.source))?;
        let notes = notes(job, self.notes.map_or("", |column| row.cell(column)))?;

        let target = Target::find(job.catalogue, row.cell(self.product))?;
        let factor = job.feeds.csv_factor(target)?;
        let amount = target.value(period, price, factor, job.currency().decimals())?;
        match target {
            Target::Product(product) => {
                let entry = Entry {
                    amount,
                    source,
                    notes,
                };
                job.ledger.set_price(product, period, entry);
            }
            Target::Series(series) => {
                ensure!(notes.is_empty(), "{target} cannot have notes");
                job.ledger.set_figure(series, period, amount, source);
            }
        }

        let given = Given {
            amount,
            source,
            line: row.line,
        };
        if let Some(earlier) = seen.insert((target.to_string(), period), given) {
            ensure!(
                earlier.amount == amount && earlier.source == source,
                "{target} {period} already has another price or source, on line {} of this or an \
                 earlier file",
                earlier.line
            );
            job.report.skip(REPEATED, 1);
        }
        Ok(())
    }
}

/// By its id or its link.
fn source(job: &Job, cell: &str) -> Result<&'static Source> {
    ensure!(!cell.is_empty(), "the price has no source");
    let linked = || {
        job.catalogue
            .sources
            .iter()
            .find(|source| source.link == cell)
    };
    job.source(cell)
        .or_else(linked)
        .with_context(|| format!("no source {cell:?}; add it to sources.tsv first"))
}

fn notes(job: &Job, cell: &str) -> Result<Vec<&'static Note>> {
    let note = |id: &str| {
        let known = job
            .catalogue
            .notes
            .iter()
            .find(|note| note.id.eq_ignore_ascii_case(id));
        known.with_context(|| format!("no note {id:?}; add it to notes.tsv first"))
    };
    cell.split_whitespace().map(note).collect()
}
