//! Which of Daily's answers a receipt gives away, by printing today's price.

use crate::tables::Tables;
use anyhow::{Context, Result};
use guess_the_price::{Catalogue, Day, Product, Puzzle};
use std::collections::{BTreeMap, BTreeSet};

/// No receipt gives away that day's Daily, or one this many days after it.
pub const SECRET_DAYS: i32 = 14;
/// How far ahead a season is held to that, through however many rounds.
pub const YEAR: i32 = 365;

pub struct Reveals {
    /// From `likes.tsv`: the shelf's product whose price stands in for a history that has ended.
    likes: BTreeMap<&'static str, &'static str>,
}

impl Reveals {
    pub fn read(tables: &Tables, catalogue: &Catalogue) -> Result<Self> {
        let known = |id: &str| {
            let product = catalogue.product(id).map(|product| product.id);
            product.with_context(|| format!("there is no product {id:?}"))
        };
        let mut likes = BTreeMap::new();
        tables.each_row("likes", &["product", "like"], |row| {
            likes.insert(known(row.get("product"))?, known(row.get("like"))?);
            Ok(())
        })?;
        Ok(Self { likes })
    }

    pub fn has_like(&self, product: &Product) -> bool {
        self.likes.contains_key(product.id)
    }

    /// The product itself, its twins and its like.
    pub fn of(&self, product: &Product) -> impl Iterator<Item = &'static str> {
        let twins = product.twins().iter().copied();
        let like = self.likes.get(product.id).copied();
        twins.chain(like).chain([product.id])
    }

    /// All that a date's receipt gives away.
    pub fn on(&self, catalogue: &Catalogue, day: Day) -> BTreeSet<&'static str> {
        let products = asked_on(catalogue, Puzzle::Receipt, day).into_iter();
        products.flat_map(|product| self.of(product)).collect()
    }
}

/// Nothing before puzzle 1, where the app would show puzzle 1.
pub fn asked_on(catalogue: &Catalogue, puzzle: Puzzle, day: Day) -> Vec<&Product> {
    if day < Day::FIRST_PUZZLE {
        return Vec::new();
    }
    let questions = catalogue.questions_on(puzzle, day).into_iter();
    questions
        .filter_map(|asked| catalogue.product(&asked.product))
        .collect()
}

/// Whether any receipt in the year from that day gives a coming Daily away.
pub fn receipts_spoil(tables: &Tables, from: Day) -> Result<bool> {
    let catalogue = tables.catalogue()?;
    let reveals = Reveals::read(tables, &catalogue)?;
    Ok((0..YEAR).map(|days| from.plus(days)).any(|day| {
        let revealed = reveals.on(&catalogue, day);
        (0..=SECRET_DAYS)
            .flat_map(|ahead| asked_on(&catalogue, Puzzle::Daily, day.plus(ahead)))
            .any(|daily| revealed.contains(daily.id))
    }))
}
