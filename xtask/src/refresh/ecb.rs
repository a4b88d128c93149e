//! Works out monthly rates per dollar from the European Central Bank's daily rates per euro.

use super::formats::{read_date, write};
use crate::import::input::Input;
use crate::import::sheet::Sheet;
use crate::import::spelling::date::Date;
use crate::import::spelling::{Habit, number};
use anyhow::{Context, Result, ensure};
use guess_the_price::Period;
use rust_decimal::Decimal;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The ECB's column, and the file and column that a market's layout reads.
const CURRENCIES: [(&str, &str, &str); 2] = [
    ("ILS", "ils_rates.csv", "ils_per_usd"),
    ("TRY", "usd_try.csv", "try_per_usd"),
];

pub fn convert(served: &Input, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for (currency, file, column) in CURRENCIES {
        let rows = monthly_means(&per_dollar(served, currency)?);
        ensure!(!rows.is_empty(), "there is no whole month of {currency}");
        paths.push(write(folder.join(file), ["month", column], &rows)?);
    }
    Ok(paths)
}

fn per_dollar(served: &Input, currency: &str) -> Result<BTreeMap<Date, Decimal>> {
    let mut days = BTreeMap::new();
    Sheet::read_columns(served, ["Date", "USD", currency], |[day, dollars, own]| {
        if number::is_missing(dollars) || number::is_missing(own) {
            return Ok(());
        }
        let read = |cell| number::read_expecting_point(cell, Habit::default());
        let rate = read(own)?.checked_div(read(dollars)?);
        let rate = rate
            .filter(|rate| !rate.is_zero())
            .context("a rate cannot be 0")?;
        let earlier = days.insert(read_date(day)?, rate);
        ensure!(
            earlier.is_none_or(|earlier| earlier == rate),
            "a second rate for {day}"
        );
        Ok(())
    })?;
    Ok(days)
}

fn monthly_means(days: &BTreeMap<Date, Decimal>) -> Vec<[String; 2]> {
    let mut months = BTreeMap::<Period, Vec<Decimal>>::new();
    for (day, &rate) in days {
        months.entry(day.period).or_default().push(rate);
    }
    // The newest month may have days to come.
    months.pop_last();
    let row = |(month, rates): (Period, Vec<Decimal>)| {
        let mean = rates.iter().sum::<Decimal>() / Decimal::from(rates.len());
        // More places than are stored, so that only the importer rounds.
        [month.to_string(), format!("{mean:.8}")]
    };
    months.into_iter().map(row).collect()
}
