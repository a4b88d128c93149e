//! The ONS shopping prices tool: `metadata.csv` (items) and `avgprice.csv` (a column a month).
//!
//! The ONS measures one month and works out the rest from its index. Neither file names that
//! month, but the items' `AVERAGE_PRICE` repeats its column.

use super::{Job, NOT_IN_CATALOGUE, Quotes, Recognised, THINNED};
use crate::import::feeds::{ONS, key};
use crate::import::sheet::Sheet;
use crate::import::spelling::{Habit, date, number};
use crate::import::target::Target;
use anyhow::{Context, Result, bail, ensure};
use guess_the_price::{Currency, Day, Period};
use rust_decimal::Decimal;
use std::collections::{BTreeMap, BTreeSet};

type File<'a> = (&'a Recognised, &'a Sheet);

pub fn read(job: &mut Job, items: File, prices: File) -> Result<()> {
    let averages = read_averages(job, items).with_context(|| items.0.name())?;
    let series = read_series(job, prices).with_context(|| prices.0.name())?;
    let measured = measured_month(&averages, &series)?;
    refuse_older_edition(job, &series)?;
    job.report.read.push(format!(
        "{} and {}: the ONS pair, measured in {measured}",
        items.0.name(),
        prices.0.name()
    ));

    for feed in job.feeds.of(ONS) {
        let Target::Product(product) = feed.target else {
            bail!("the ONS pair cannot feed {}", feed.target);
        };
        let derived = format!("{}-derived", feed.source.id);
        let derived = job
            .source(&derived)
            .with_context(|| format!("sources.tsv has no {derived}"))?;
        let cite = |period| {
            if period == measured {
                feed.source
            } else {
                derived
            }
        };
        let history = job.history(feed, &series[&feed.key], cite)?;
        let Some(&latest) = history.keys().next_back() else {
            continue;
        };
        let wanted = |period: Period| {
            matches!(period.month(), Some(1 | 7)) || [measured, latest].contains(&period)
        };
        let (left_out, stranded) = job.ledger.replace(product, history, wanted);
        job.report.skip(THINNED, left_out);
        job.report.flagged.extend(stranded.iter().map(|period| {
            format!(
                "{product} {period} stays from an older edition: a season, note or link names it"
            )
        }));
    }
    Ok(())
}

fn price(cell: &str, currency: Currency) -> Result<Option<Decimal>> {
    let read =
        || number::read_expecting_point(number::without_currency(cell, currency), Habit::default());
    (!number::is_missing(cell)).then(read).transpose()
}

fn read_averages(job: &Job, (file, sheet): File) -> Result<BTreeMap<String, Option<Decimal>>> {
    let name = sheet.column(&["id_name"])?;
    let average = sheet.column(&["average_price"])?;
    let mut wanted = job.feeds.wanted(ONS);
    sheet.read(&file.input, |row| {
        if let Some(slot) = wanted.get_mut(&key(row.cell(name))) {
            *slot = price(row.cell(average), job.currency())?;
        }
        Ok(())
    })?;
    Ok(wanted)
}

fn read_series(job: &mut Job, (file, sheet): File) -> Result<BTreeMap<String, Quotes>> {
    let name = sheet.column(&["id_name"])?;
    let months =
        month_columns(sheet, job.today).with_context(|| format!("line {}", sheet.header_line))?;
    let mut wanted = job.feeds.wanted(ONS);
    sheet.read(&file.input, |row| {
        ensure!(
            row.width() >= sheet.columns.len(),
            "fewer cells than the header has; is the file cut short?"
        );
        let Some(quotes) = wanted.get_mut(&key(row.cell(name))) else {
            job.report.skip(NOT_IN_CATALOGUE, 1);
            return Ok(());
        };
        for &(column, month) in &months {
            if let Some(price) =
                price(row.cell(column), job.currency()).with_context(|| month.to_string())?
            {
                job.add_quote(quotes, month, price)?;
            }
        }
        Ok(())
    })?;
    Ok(wanted)
}

/// A spreadsheet may have rewritten the dates. Only the right reading gives each its own month.
fn month_columns(sheet: &Sheet, today: Day) -> Result<Vec<(usize, Period)>> {
    let mut day_first = Vec::new();
    let mut month_first = Vec::new();
    for (column, name) in sheet.columns.iter().enumerate() {
        let readings = date::readings(name, today);
        if readings.usual.is_none() && readings.rival.is_none() {
            ensure!(
                !name.starts_with(|c: char| c.is_ascii_digit()),
                "{name:?} is not a month; head each month's column like 2026-01-01"
            );
            continue;
        }
        day_first.push(readings.usual.map(|date| (column, date.period)));
        month_first.push(readings.rival.map(|date| (column, date.period)));
    }
    match (one_each(day_first), one_each(month_first)) {
        (Some(one), Some(other)) if one != other => {
            bail!("the dates are ambiguous; write them like 2026-01-01")
        }
        (one, other) => one
            .or(other)
            .context("expected a column for each month, headed like 2026-01-01"),
    }
}

/// The columns, if each has a month of its own.
fn one_each(columns: Vec<Option<(usize, Period)>>) -> Option<Vec<(usize, Period)>> {
    let columns: Vec<_> = columns.into_iter().collect::<Option<_>>()?;
    let months: BTreeSet<Period> = columns.iter().map(|&(_, month)| month).collect();
    (!columns.is_empty() && months.len() == columns.len()).then_some(columns)
}

fn measured_month(
    averages: &BTreeMap<String, Option<Decimal>>,
    series: &BTreeMap<String, Quotes>,
) -> Result<Period> {
    let half_penny = Decimal::new(5, 3);
    let mut compared = 0;
    let mut agreeing = BTreeMap::<Period, usize>::new();
    for (key, quotes) in series.iter().filter(|(_, quotes)| !quotes.is_empty()) {
        let Some(average) = averages[key] else {
            continue;
        };
        compared += 1;
        for (&month, _) in quotes
            .iter()
            .filter(|&(_, &price)| (price - average).abs() <= half_penny)
        {
            *agreeing.entry(month).or_default() += 1;
        }
    }
    ensure!(
        compared > 0,
        "no ID_NAME of feeds.tsv has a price in both ONS files"
    );
    let most = agreeing.values().copied().max().unwrap_or(0);
    ensure!(
        most * 10 >= compared * 9,
        "the ONS files are of different editions: AVERAGE_PRICE matches no month"
    );
    agreeing.retain(|_, count| *count == most);
    match agreeing.into_keys().collect::<Vec<_>>()[..] {
        [month] => Ok(month),
        _ => bail!("AVERAGE_PRICE matches several months, so the measured one is unknown"),
    }
}

fn refuse_older_edition(job: &Job, series: &BTreeMap<String, Quotes>) -> Result<()> {
    let offered = series
        .values()
        .filter_map(|quotes| quotes.keys().next_back().copied())
        .max();
    let products = job
        .feeds
        .of(ONS)
        .filter_map(|feed| job.catalogue.product(&feed.target.to_string()));
    let held = products
        .filter_map(|product| Some(product.latest()?.period))
        .max();
    if let (Some(offered), Some(held)) = (offered, held) {
        ensure!(
            offered >= held,
            "this ONS edition ends in {offered}, and the catalogue already reaches {held}"
        );
    }
    Ok(())
}
