//! `feeds.tsv`: where each product or reference series is found in a publisher's file.

use super::layouts::Layout;
use super::spelling::text::plain;
use super::target::Target;
use crate::tables::{Cells, Tables};
use anyhow::{Context, Result, bail, ensure};
use guess_the_price::{Catalogue, Source};
use rust_decimal::Decimal;
use std::collections::BTreeMap;

pub const BLS: &str = "bls";
pub const ONS: &str = "ons";
pub const SHUFERSAL: &str = "shufersal";
/// A row of this feed only gives a product its factor for the simple CSV.
pub const CSV: &str = "csv";

const TABLE: &str = "feeds";
const COLUMNS: &[&str] = &["product", "feed", "key", "factor", "source"];

/// One row of the table.
pub struct Feed {
    pub target: Target,
    /// A built-in format, or a layout.
    pub name: String,
    pub key: String,
    /// Turns the publisher's unit into the card's quantity.
    pub factor: Decimal,
    pub source: &'static Source,
}

#[derive(Default)]
pub struct Feeds {
    feeds: Vec<Feed>,
    csv_factors: BTreeMap<String, Decimal>,
}

/// Keys are compared without regard to case, spacing, or the zeros that pad a barcode.
pub fn key(text: &str) -> String {
    let text = plain(text);
    match text.trim_start_matches('0') {
        "" => text,
        unpadded => unpadded.to_owned(),
    }
}

/// Whether a market takes anything from the feed called `name`.
pub fn is_used(tables: &Tables, name: &str) -> Result<bool> {
    let mut used = false;
    tables.each_row(TABLE, COLUMNS, |row| {
        used |= row.get("feed") == name;
        Ok(())
    })?;
    Ok(used)
}

impl Feeds {
    pub fn read(tables: &Tables, catalogue: &Catalogue, layouts: &[Layout]) -> Result<Self> {
        let mut feeds = Self::default();
        tables.each_row(TABLE, COLUMNS, |row| feeds.add(row, catalogue, layouts))?;
        Ok(feeds)
    }

    fn add(&mut self, row: &Cells, catalogue: &Catalogue, layouts: &[Layout]) -> Result<()> {
        let target = Target::find(catalogue, row.get("product"))?;
        let factor = parse_factor(row.get("factor"))?;
        let name = row.get("feed");
        if name == CSV {
            let earlier = self.csv_factors.insert(target.to_string(), factor);
            ensure!(earlier.is_none(), "a second csv row for {target}");
            return Ok(());
        }

        let key = key(row.get("key"));
        match (has_keys(name, layouts)?, key.is_empty()) {
            (true, true) => bail!("no key"),
            (false, false) => bail!("the layout {name} has no key column, so leave the key empty"),
            _ => {}
        }
        let is_repeated = self
            .of(name)
            .any(|feed| feed.target == target && feed.key == key);
        ensure!(!is_repeated, "a second row for {target} with this key");
        let cited = row.get("source");
        let source = catalogue.sources.iter().find(|source| source.id == cited);
        self.feeds.push(Feed {
            target,
            name: name.to_owned(),
            key,
            factor,
            source: source.with_context(|| format!("no source {cited:?} in sources.tsv"))?,
        });
        Ok(())
    }

    pub fn of(&self, name: &str) -> impl Iterator<Item = &Feed> {
        self.feeds.iter().filter(move |feed| feed.name == name)
    }

    /// An empty entry for each key that a publisher's file is searched for.
    pub fn wanted<T: Default>(&self, name: &str) -> BTreeMap<String, T> {
        self.of(name)
            .map(|feed| (feed.key.clone(), T::default()))
            .collect()
    }

    /// What a price in the simple CSV is multiplied by.
    pub fn csv_factor(&self, target: Target) -> Result<Decimal> {
        if let Some(&factor) = self.csv_factors.get(&target.to_string()) {
            return Ok(factor);
        }
        let rows = self.feeds.iter().filter(|feed| feed.target == target);
        let mut factors = rows.map(|feed| feed.factor);
        let first = factors.next().unwrap_or(Decimal::ONE);
        ensure!(
            factors.all(|factor| factor == first),
            "{target} has several factors in feeds.tsv; add a csv row that says which applies"
        );
        Ok(first)
    }
}

fn parse_factor(text: &str) -> Result<Decimal> {
    let factor = text.parse().ok().filter(|&factor| factor > Decimal::ZERO);
    factor.with_context(|| format!("not a factor: {text:?}; write a number above 0, such as 1"))
}

fn has_keys(feed: &str, layouts: &[Layout]) -> Result<bool> {
    if [BLS, ONS, SHUFERSAL].contains(&feed) {
        return Ok(true);
    }
    let layout = layouts.iter().find(|layout| layout.feed == feed);
    let layout = layout.with_context(|| format!("no feed {feed:?}; add it to layouts.tsv"))?;
    Ok(!layout.key.is_empty())
}
