//! A market's prices and reference figures while they are edited, and the rules for what is kept.

use crate::tables::{Tables, amount_text};
use guess_the_price::table::{PRICES, REFERENCES};
use guess_the_price::{Catalogue, Figure, Minor, Note, Period, Series, Source, Tag};
use rust_decimal::Decimal;
use std::collections::{BTreeMap, BTreeSet};

/// Back Then asks only about a price this many months older than the latest.
const ASKABLE_AGE: i32 = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub amount: Minor,
    pub source: &'static Source,
    pub notes: Vec<&'static Note>,
}

pub type History = BTreeMap<Period, Entry>;

/// Which of a feed's months a product's history keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// The first on record of each half-year, and the latest.
    HalfYears,
    All,
}

pub struct Ledger {
    prices: BTreeMap<&'static str, History>,
    /// By series code and date: ten-thousandths, and a source's id.
    figures: BTreeMap<(&'static str, Period), (i64, &'static str)>,
    /// Dates that a season, a note or somebody's link may name.
    pinned: BTreeSet<(&'static str, Period)>,
}

impl Ledger {
    pub fn of(catalogue: &Catalogue) -> Self {
        let mut ledger = Self {
            prices: BTreeMap::new(),
            figures: BTreeMap::new(),
            pinned: BTreeSet::new(),
        };
        for product in &catalogue.products {
            for price in &product.prices {
                let entry = Entry {
                    amount: price.amount,
                    source: price.source,
                    notes: price.notes.clone(),
                };
                ledger.set_price(product.id, price.period, entry);
                // Age alone decides: what is too close to today's price now may not have been before.
                let age = product
                    .latest()
                    .map_or(0, |latest| latest.period.months_since(price.period));
                if product.is(Tag::Then) && age >= ASKABLE_AGE || !price.notes.is_empty() {
                    ledger.pinned.insert((product.id, price.period));
                }
            }
        }
        for question in catalogue
            .seasons
            .iter()
            .flat_map(|season| season.questions())
        {
            ledger.pinned.extend(
                catalogue
                    .product(&question.product)
                    .map(|product| (product.id, question.period)),
            );
        }
        for figure in &catalogue.figures {
            ledger.set_figure(figure.series, figure.period, figure.value, figure.source);
        }
        ledger
    }

    /// A note already on that date stays, unless the entry brings one of the same kind.
    pub fn set_price(&mut self, product: &'static str, period: Period, mut entry: Entry) {
        let history = self.prices.entry(product).or_default();
        if let Some(old) = history.get(&period) {
            entry.notes = merged_notes(&old.notes, &entry.notes);
        }
        history.insert(period, entry);
    }

    pub fn set_figure(
        &mut self,
        series: Series,
        period: Period,
        value: i64,
        source: &'static Source,
    ) {
        self.figures
            .insert((series.code(), period), (value, source.id));
    }

    /// Adds a feed's months, and thins those of the same sources. Returns how many of the offered
    /// months it left out.
    pub fn extend(&mut self, product: &'static str, offered: History, keep: Keep) -> usize {
        let sources: BTreeSet<&str> = offered.values().map(|entry| entry.source.id).collect();
        let periods: Vec<Period> = offered.keys().copied().collect();
        for (period, entry) in offered {
            self.set_price(product, period, entry);
        }
        if keep == Keep::All || periods.is_empty() {
            return 0;
        }

        let history = self.prices.entry(product).or_default();
        let latest = history.keys().next_back().copied();
        let mut halves = BTreeSet::new();
        history.retain(|&period, entry| {
            let opens_half = halves.insert((period.year(), period.month().map(|month| month > 6)));
            opens_half
                || Some(period) == latest
                || !sources.contains(entry.source.id)
                || self.pinned.contains(&(product, period))
        });
        periods
            .iter()
            .filter(|period| !history.contains_key(period))
            .count()
    }

    /// Swaps a product's series for the `wanted` months of a new edition. Returns how many of the
    /// offered months it left out, and the pinned dates that had to stay although it lacks them.
    pub fn replace(
        &mut self,
        product: &'static str,
        mut offered: History,
        wanted: impl Fn(Period) -> bool,
    ) -> (usize, Vec<Period>) {
        let is_pinned = |period| self.pinned.contains(&(product, period));
        let count = offered.len();
        offered.retain(|&period, _| wanted(period) || is_pinned(period));
        let left_out = count - offered.len();

        let history = self.prices.entry(product).or_default();
        history.retain(|&period, _| is_pinned(period));
        let stranded = history
            .keys()
            .copied()
            .filter(|period| !offered.contains_key(period))
            .collect();
        for (period, entry) in offered {
            self.set_price(product, period, entry);
        }
        (left_out, stranded)
    }

    /// Rewrites only the tables whose contents differ from `before`.
    pub fn write_changes(&self, before: &Catalogue, tables: &mut Tables) {
        let currency = before.market.currency();
        let before = Self::of(before);
        if self.prices != before.prices {
            let rows = self.prices.iter().flat_map(|(product, history)| {
                history.iter().map(move |(period, entry)| {
                    let notes: Vec<_> = entry.notes.iter().map(|note| note.id).collect();
                    let amount = amount_text(entry.amount, currency);
                    format!(
                        "{product}\t{period}\t{amount}\t{}\t{}",
                        entry.source.id,
                        notes.join(" ")
                    )
                })
            });
            tables.replace(PRICES, rows);
        }
        if self.figures != before.figures {
            let rows = self
                .figures
                .iter()
                .map(|((series, period), &(value, source))| {
                    format!("{series}\t{period}\t{}\t{source}", figure_text(value))
                });
            tables.replace(REFERENCES, rows);
        }
    }
}

fn merged_notes(old: &[&'static Note], new: &[&'static Note]) -> Vec<&'static Note> {
    let is_replaced = |note: &&'static Note| {
        !new.contains(note) && new.iter().any(|other| other.kind == note.kind)
    };
    let kept = old.iter().filter(|note| !is_replaced(note));
    let added = new.iter().filter(|note| !old.contains(note));
    kept.chain(added).copied().collect()
}

pub fn figure_text(value: i64) -> String {
    Decimal::new(value, Figure::PLACES as u32)
        .normalize()
        .to_string()
}
