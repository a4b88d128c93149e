//! `cargo xtask world`: adds the latest prices of Around the World's things, with their rates.
//!
//! `things.tsv` and `countries.tsv` make the selection. Rows are only ever added, because a
//! challenge's link names prices by their place.

use crate::import::Imported;
use crate::process::root;
use crate::tables::{Tables, own_catalogue, read_table};
use anyhow::{Context, Result, bail, ensure};
use guess_the_price::{Currency, Series, World};
use rust_decimal::Decimal;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of the publishers' files, which docs/world.md lists
    folder: PathBuf,
}

/// The Federal Reserve's rows, for the currencies that no market has.
const FED_CURRENCIES: [(&str, &str); 16] = [
    ("Australia", "AUD"),
    ("Brazil", "BRL"),
    ("China", "CNY"),
    ("Denmark", "DKK"),
    ("India", "INR"),
    ("Japan", "JPY"),
    ("Malaysia", "MYR"),
    ("Mexico", "MXN"),
    ("New Zealand", "NZD"),
    ("Norway", "NOK"),
    ("Singapore", "SGD"),
    ("South Africa", "ZAR"),
    ("South Korea", "KRW"),
    ("Sweden", "SEK"),
    ("Switzerland", "CHF"),
    ("Thailand", "THB"),
];

/// One row of a file, by column name.
struct Row(BTreeMap<String, String>);

impl Row {
    fn get(&self, column: &str) -> &str {
        self.0.get(column).map_or("", String::as_str)
    }

    fn month(&self) -> String {
        self.get("date").chars().take("2026-01".len()).collect()
    }

    fn lists(&self, column: &str, word: &str) -> bool {
        self.get(column).split(' ').any(|listed| listed == word)
    }
}

/// A price as its publisher gives it.
struct Quote {
    country: String,
    month: String,
    amount: String,
    /// Empty where it is the country's own.
    currency: String,
}

/// Money per dollar and its source, by currency and month.
type Rates = BTreeMap<(String, String), (String, String)>;

/// Where a run reads and writes.
pub struct Folders<'a> {
    pub publishers: &'a Path,
    pub catalogue: &'a Path,
    pub world: &'a Path,
}

pub fn own_folder() -> PathBuf {
    root().join("assets").join("world")
}

fn table_in(world: &Path, name: &str) -> PathBuf {
    world.join(format!("{name}.tsv"))
}

/// The file that the app loads.
pub fn bundle() -> String {
    World::bundle(|name| read_table(&table_in(&own_folder(), name)).unwrap_or_default())
}

pub fn run(Args { folder }: &Args) -> Result<()> {
    let folders = Folders {
        publishers: folder,
        catalogue: &own_catalogue(),
        world: &own_folder(),
    };
    print!("{}", add_prices(&folders, |_| true)?.report);
    Ok(())
}

/// Prices the things whose source `is_at_hand`.
pub fn add_prices(folders: &Folders, is_at_hand: impl Fn(&str) -> bool) -> Result<Imported> {
    let own_table = |name: &str| table_in(folders.world, name);
    let countries = read_rows(&own_table("countries"))?;
    let rates = known_rates(folders)?;
    let mut price_table = read_table(&own_table("prices"))?;
    let mut rate_table = read_table(&own_table("rates"))?;
    let length_before = price_table.len() + rate_table.len();
    let mut report = String::new();
    let has_rate = |currency: &str, month: &str| {
        currency == "USD" || rates.contains_key(&(currency.to_owned(), month.to_owned()))
    };

    for thing in read_rows(&own_table("things"))? {
        let (id, source) = (thing.get("id"), thing.get("source"));
        if !is_at_hand(source) {
            continue;
        }
        let quotes = quotes_of(&thing, folders.publishers)?;
        let suits_everyone = |month: &&str| {
            let mut currencies = Currency::ALL.into_iter();
            currencies.all(|own| has_rate(own.code(), month))
        };
        let months = quotes.iter().map(|quote| quote.month.as_str());
        let month = months.filter(suits_everyone).max().with_context(|| {
            format!("{id}: no price in a month with a rate for each of the app's currencies")
        })?;

        let mut needed = Currency::ALL.map(Currency::code).to_vec();
        let mut added = 0;
        for country in &countries {
            let (code, currency) = (country.get("code"), country.get("currency"));
            let is_wanted = |quote: &&Quote| {
                quote.month == month
                    && is_called(country, &quote.country)
                    && (quote.currency.is_empty() || quote.currency == currency)
            };
            if let Some(quote) = quotes.iter().find(is_wanted)
                && has_rate(currency, month)
                && !thing.lists("except", code)
            {
                let amount = plain(&quote.amount).with_context(|| format!("{id} in {code}"))?;
                let (key, rest) = ([id, code, month], [&amount, currency, source]);
                added += usize::from(add_row(&mut price_table, &key, &rest));
                needed.push(currency);
            }
        }
        for currency in needed {
            if let Some((rate, source)) = rates.get(&(currency.to_owned(), month.to_owned())) {
                add_row(
                    &mut rate_table,
                    &[currency, month],
                    &[&plain(rate)?, source],
                );
            }
        }
        report += &format!("{id}, {month}: {added} new prices\n");
    }

    World::read(World::bundle(|name| match name {
        "prices" => price_table.clone(),
        "rates" => rate_table.clone(),
        _ => read_table(&own_table(name)).unwrap_or_default(),
    }))?;
    let has_changes = price_table.len() + rate_table.len() > length_before;
    // Rates first: they are sound without the new prices, and the prices are not without them.
    for (name, text) in [("rates", rate_table), ("prices", price_table)] {
        let draft = own_table(name).with_extension("new");
        fs::write(&draft, text)?;
        fs::rename(&draft, own_table(name))?;
    }
    Ok(Imported {
        report,
        has_changes,
    })
}

fn is_called(country: &Row, name: &str) -> bool {
    country.get("code") == name || country.get("name_en") == name || country.lists("aliases", name)
}

/// Returns false, and adds nothing, where a row starts with `key` already.
fn add_row(table: &mut String, key: &[&str], rest: &[&str]) -> bool {
    let start = key.join("\t") + "\t";
    let is_new = !table.lines().any(|line| line.starts_with(&start));
    if is_new {
        *table += &format!("{start}{}\n", rest.join("\t"));
    }
    is_new
}

/// With no trailing zeros, and at most the six decimals that a rate may have.
fn plain(number: &str) -> Result<String> {
    let value: Option<Decimal> = number.parse().ok();
    let value = value.with_context(|| format!("\"{number}\" is not a number"))?;
    ensure!(value > Decimal::ZERO, "{number} is not above zero");
    Ok(value.round_dp(6).normalize().to_string())
}

fn quotes_of(thing: &Row, folder: &Path) -> Result<Vec<Quote>> {
    let feed = thing.get("feed");
    let quote = |row: &Row, country, amount, currency: &str| Quote {
        country: row.get(country).to_owned(),
        month: row.month(),
        amount: row.get(amount).to_owned(),
        currency: currency.to_owned(),
    };
    let mut quotes = Vec::new();
    let source = thing.get("source");
    let file = match source {
        "big-mac" => "big_mac",
        "oil-bulletin" => "eu_fuel",
        "netflix" | "apple" => source,
        _ => bail!("things.tsv: no file is known for the source \"{source}\""),
    };
    for row in &publishers_rows(folder, file)? {
        quotes.push(match source {
            "big-mac" => quote(row, "iso_a3", "local_price", row.get("currency_code")),
            // All in euros, which leaves out the countries that pay in something else.
            "oil-bulletin" => quote(row, "country", feed, "EUR"),
            "netflix" if row.get("plan") == feed => {
                quote(row, "country_code", "price", row.get("currency"))
            }
            "apple" if row.get("product") == feed => quote(row, "country", "price", ""),
            _ => continue,
        });
    }
    Ok(quotes)
}

/// A market's own rate comes first, then the Federal Reserve's, then that of the Big Mac index.
fn known_rates(folders: &Folders) -> Result<Rates> {
    let mut rates = Rates::new();
    let mut put = |currency: &str, month: String, rate: String, source: &str| {
        if currency != "USD" {
            rates.insert((currency.to_owned(), month), (rate, source.to_owned()));
        }
    };
    for row in publishers_rows(folders.publishers, "big_mac")? {
        let rate = row.get("dollar_ex").to_owned();
        put(row.get("currency_code"), row.month(), rate, "big-mac-rates");
    }
    for row in publishers_rows(folders.publishers, "exchange_rates")? {
        let mut named = FED_CURRENCIES.into_iter();
        if let Some((_, currency)) = named.find(|&(name, _)| name == row.get("country")) {
            let (month, rate) = (row.get("month").to_owned(), row.get("per_usd").to_owned());
            put(currency, month, rate, "fed");
        }
    }
    // A market may cite a publisher that the deck's own credits lack.
    let credits = read_rows(&table_in(folders.world, "sources"))?;
    let is_credited = |id: &str| credits.iter().any(|source| source.get("id") == id);
    for tables in Tables::load_all(folders.catalogue)? {
        for figure in &tables.catalogue()?.figures {
            if figure.series == Series::Dollar && is_credited(figure.source.id) {
                let rate = Decimal::new(figure.value, 4).to_string();
                let currency = tables.market().currency().code();
                put(currency, figure.period.to_string(), rate, figure.source.id);
            }
        }
    }
    Ok(rates)
}

/// From every CSV file in the folder whose name starts with `name`.
fn publishers_rows(folder: &Path, name: &str) -> Result<Vec<Row>> {
    let place = folder.display();
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot open {place}"))? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if file.starts_with(name) && file.ends_with(".csv") {
            rows.extend(read_rows(&folder.join(file))?);
        }
    }
    ensure!(!rows.is_empty(), "{place} has no rows in {name}*.csv");
    Ok(rows)
}

fn read_rows(path: &Path) -> Result<Vec<Row>> {
    let mut builder = csv::ReaderBuilder::new();
    if path.extension().is_some_and(|ending| ending == "tsv") {
        builder.delimiter(b'\t').quoting(false);
    }
    let read = || -> csv::Result<Vec<Row>> {
        let mut reader = builder.from_path(path)?;
        reader.deserialize().map(|row| row.map(Row)).collect()
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_added_once_and_never_changed() {
        let mut table = "thing\tcountry\tamount\n".to_owned();
        assert!(add_row(&mut table, &["tea", "TR"], &["5"]));
        assert!(!add_row(&mut table, &["tea", "TR"], &["6"]));
        assert_eq!(table, "thing\tcountry\tamount\ntea\tTR\t5\n");
    }

    #[test]
    fn a_figure_is_a_number_above_zero() {
        assert_eq!(plain("49.0").unwrap(), "49");
        assert_eq!(plain("1.49264870512725").unwrap(), "1.492649");
        assert!(["", "0", "-1", "n/a"].iter().all(|bad| plain(bad).is_err()));
    }
}
