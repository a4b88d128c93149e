//! What each market must reach, from `assets/catalogue/aims.tsv`.

use super::rows;
use guess_the_price::table::Table;
use guess_the_price::{Catalogue, Market};
use std::str::FromStr;

const AIMS: Table = Table {
    name: "aims",
    header: "market\taim\tvalue",
};

/// Stands for every market that has no row of its own.
const ANY_MARKET: &str = "*";

const OF_SHELVES: [&str; 13] = [
    "shelf-products",
    "shelf-priced-since",
    "shelf-oldest-year",
    "aisle-percent",
    "blind-bot",
    "single-number",
    "shelf-current-percent",
    "product-gap",
    "twin-gap",
    "average-every",
    "same-aisle-days",
    "week-shape-percent",
    "swing-percent",
];
const OF_HISTORIES: [&str; 9] = [
    "history-products",
    "history-prices",
    "history-from",
    "full-length-series",
    "openers",
    "jokes",
    "question-gap",
    "receipt-aisles",
    "receipt-current-percent",
];

pub fn aim<T: FromStr>(catalogue: &Catalogue, name: &str) -> Option<T> {
    let rows = rows(AIMS);
    let of = |code| {
        let mut rows = rows.iter();
        rows.find(|&&[market, aim, ..]| market == code && aim == name)
    };
    let [_, _, value, ..] = of(catalogue.market.code()).or_else(|| of(ANY_MARKET))?;
    let parsed = value.parse().ok();
    Some(parsed.unwrap_or_else(|| panic!("aims.tsv: {value:?} is no value for {name}")))
}

/// An aim that is misspelt, or is for a game that the market does not offer, would go unchecked.
pub fn unchecked() -> Vec<String> {
    let rows = rows(AIMS).into_iter();
    rows.filter_map(|[market, aim, ..]| fault_in(market, aim))
        .collect()
}

pub fn fault_in(code: &str, aim: &str) -> Option<String> {
    let offering: &[Market] = if OF_SHELVES.contains(&aim) {
        &Market::SHELVES
    } else if OF_HISTORIES.contains(&aim) {
        &Market::HISTORIES
    } else {
        return Some(format!("there is no aim {aim}"));
    };
    let is_offered = code == ANY_MARKET || offering.iter().any(|market| market.code() == code);
    (!is_offered).then(|| format!("{code} has the aim {aim}, but its market.tsv lacks that game"))
}
