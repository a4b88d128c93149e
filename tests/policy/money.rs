//! Every price on a shelf can be shown in the player's own money.

use super::shelves::in_play;
use guess_the_price::{Catalogue, Period, Series};
use std::collections::BTreeSet;

/// As in the app, a month with no rate may borrow that of one of this many months before it.
const MAX_MONTHS_EARLIER: i32 = 6;

pub fn conversions(catalogue: &Catalogue, markets: &[Catalogue]) -> Vec<String> {
    let shelf = in_play(catalogue).into_iter();
    let dates: BTreeSet<Period> = shelf.map(|(_, asked)| asked.period).collect();
    let from = catalogue.market.currency().code();
    let currencies = markets.iter().map(|other| other.market.currency().code());
    let mut breaches = Vec::new();
    for to in BTreeSet::from_iter(currencies.filter(|&to| to != from)) {
        let has_both = |month| has_rate(markets, from, month) && has_rate(markets, to, month);
        let stranded = dates.iter().filter(|&&date| !months(date).any(has_both));
        let stranded: Vec<String> = stranded.map(Period::to_string).collect();
        if !stranded.is_empty() {
            let dates = stranded.join(", ");
            breaches.push(format!(
                "prices of {dates} cannot be converted from {from} to {to}: add `dollar` references"
            ));
        }
    }
    breaches
}

/// The months whose rate will do for a price. A year's price stands at its July.
fn months(date: Period) -> impl Iterator<Item = Period> {
    let month = date.year() * 12 + date.month().unwrap_or(7) - 1;
    (month - MAX_MONTHS_EARLIER..=month)
        .filter_map(|month| Period::new(month / 12, Some(month % 12 + 1)))
}

/// Markets that share a currency share its rates.
fn has_rate(markets: &[Catalogue], currency: &str, month: Period) -> bool {
    let mut figures = markets
        .iter()
        .filter(|catalogue| catalogue.market.currency().code() == currency)
        .filter_map(|catalogue| catalogue.figure(Series::Dollar, month));
    currency == "USD" || figures.any(|figure| figure.value > 0)
}
