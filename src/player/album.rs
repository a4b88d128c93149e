//! The album: every real product that the player has guessed within 10%.

use super::History;
use crate::catalogue::{Catalogue, Category, Product, SpoilerFilter};
use crate::domain::{Answer, Day, Market, Question, sort_by_key};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Sticker {
    pub product: &'static Product,
    /// The question that won it. `None` while its price would be a spoiler.
    pub question: Option<Question>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Aisle {
    pub category: Category,
    /// The newest first.
    pub stickers: Vec<Sticker>,
    /// What is still to be won.
    pub missing: Vec<&'static Product>,
    /// How many a full aisle holds.
    pub places: usize,
}

/// The answer that first won each of a market's products, with its date.
pub fn collected(history: &History, market: Market) -> BTreeMap<&str, (Day, &Answer)> {
    let mut wins: BTreeMap<&str, (Day, &Answer)> = BTreeMap::new();
    for summary in history.all().filter(|it| it.market == Some(market)) {
        for answer in &summary.collected {
            let win = (summary.day, answer);
            let first = wins.entry(&answer.question.product).or_insert(win);
            if summary.day < first.0 {
                *first = win;
            }
        }
    }
    wins
}

/// The aisles that the market has, in the order of the shop.
pub fn aisles(
    history: &History,
    catalogue: &'static Catalogue,
    spoilers: &SpoilerFilter,
) -> Vec<Aisle> {
    let wins = collected(history, catalogue.market);
    let mut aisles = Vec::new();
    for category in Category::all() {
        let mut won = Vec::new();
        let mut missing = Vec::new();
        for product in catalogue
            .products
            .iter()
            .filter(|it| it.category == category)
        {
            match wins.get(product.id) {
                Some(&(day, answer)) => {
                    let question = (!spoilers.hides(product.id)).then(|| answer.question.clone());
                    won.push((day, Sticker { product, question }));
                }
                None if can_be_asked(product) => missing.push(product),
                None => {}
            }
        }
        sort_by_key(&mut won, |(day, _)| *day);
        aisles.push(Aisle {
            category,
            places: won.len() + missing.len(),
            missing,
            stickers: won.into_iter().rev().map(|(_, sticker)| sticker).collect(),
        });
    }
    aisles.retain(|aisle| aisle.places > 0);
    aisles
}

fn can_be_asked(product: &Product) -> bool {
    let is_in_back_then = !product.is_retired() && product.askable().next().is_some();
    product.shelf_price().is_some() || is_in_back_then
}
