//! The BLS's average-price time series: `ap.data.0.Current` and its siblings.

use super::{Job, NO_PRICE, NOT_IN_CATALOGUE, Quotes, Recognised};
use crate::import::feeds::{BLS, key};
use crate::import::ledger::Keep;
use crate::import::sheet::Sheet;
use crate::import::spelling::{Habit, number};
use anyhow::{Context, Result, ensure};
use guess_the_price::Period;
use std::collections::BTreeMap;

/// The files overlap and each has only some series, so they are read as one.
pub fn read(job: &mut Job, files: &[(&Recognised, &Sheet)]) -> Result<()> {
    let mut wanted = job.feeds.wanted(BLS);
    for (file, sheet) in files {
        gather(job, file, sheet, &mut wanted).with_context(|| file.name())?;
        job.report
            .read
            .push(format!("{}: BLS time series", file.name()));
    }
    for feed in job.feeds.of(BLS) {
        let history = job.history(feed, &wanted[&feed.key], |_| feed.source)?;
        job.extend(feed.target, history, Keep::HalfYears);
    }
    Ok(())
}

fn gather(
    job: &mut Job,
    file: &Recognised,
    sheet: &Sheet,
    wanted: &mut BTreeMap<String, Quotes>,
) -> Result<()> {
    let series = sheet.column(&["series_id"])?;
    let year = sheet.column(&["year"])?;
    let period = sheet.column(&["period"])?;
    let value = sheet.column(&["value"])?;
    let mut habit = Habit::default();
    let mut keeps_empty_footnotes = false;
    sheet.read(&file.input, |row| {
        ensure!(
            row.width() > value,
            "the row stops before its value; is the file cut short?"
        );
        let stops_at_value = row.width() == value + 1;
        keeps_empty_footnotes |= !stops_at_value && row.cell(value + 1).is_empty();
        let id = row.cell(series);
        ensure!(
            !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric()),
            "{id:?} is not a series id"
        );
        let Some(quotes) = wanted.get_mut(&key(id)) else {
            job.report.skip(NOT_IN_CATALOGUE, 1);
            return Ok(());
        };
        let year = number::as_whole(row.cell(year));
        let period = row.cell(period);
        let value = row.cell(value);
        if period.eq_ignore_ascii_case("M13") {
            job.report.skip("annual averages", 1);
        } else if number::is_missing(value) {
            job.report.skip(NO_PRICE, 1);
        } else {
            let month = period
                .strip_prefix(['M', 'm'])
                .and_then(|month| Period::parse(&format!("{year}-{month}")));
            let month = month.with_context(|| {
                format!("{year:?} and {period:?} are not a year and M01 to M13")
            })?;
            habit.observe(number::readings(value));
            job.add_quote(quotes, month, number::read_expecting_point(value, habit)?)?;
            // 1.8 may be what is left of 1.85.
            ensure!(
                !(stops_at_value && keeps_empty_footnotes),
                "the row stops at its value, unlike those before it; is the file cut short?"
            );
        }
        Ok(())
    })
}
