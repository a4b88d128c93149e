//! Rules for each product's history.

use guess_the_price::{Catalogue, Day, NoteKind, Period, Product, Tag, is_within};
use std::time::UNIX_EPOCH;

/// The one rule that reads the clock. A clock that runs behind cannot fail it: the day on which
/// the last season was added has come already.
pub fn dates(catalogue: &Catalogue) -> Vec<String> {
    let clock =
        Day::from_number((UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400) as i64).unwrap();
    let today = catalogue
        .seasons
        .iter()
        .map(|season| season.added)
        .fold(clock, Day::max);
    // East of Greenwich it may be tomorrow already.
    let (year, month, _) = today.plus(1).parts();

    let prices = catalogue.products.iter().flat_map(|product| {
        product
            .prices
            .iter()
            .map(|price| (product.id, price.period))
    });
    let figures = catalogue
        .figures
        .iter()
        .map(|figure| (figure.series.code(), figure.period));
    let future = prices
        .chain(figures)
        .filter(|&(_, period)| Some(period) > Period::new(year, Some(month)));
    future
        .map(|(name, period)| format!("{name} {period} is in the future"))
        .collect()
}

/// A jump doubles or halves the price for each year since the one before, and at least once.
pub fn jumps(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = Vec::new();
    for product in &catalogue.products {
        for (from, to) in product.prices.iter().zip(product.prices.iter().skip(1)) {
            let years = f64::from(to.period.months_since(from.period).max(12)) / 12.0;
            let times = from.amount.max(to.amount) as f64 / from.amount.min(to.amount) as f64;
            if times >= years.exp2() && to.note(NoteKind::Jump).is_none() {
                breaches.push(format!(
                    "{} {}: an unexplained jump of {times:.1} times",
                    product.id, to.period
                ));
            }
        }
    }
    breaches
}

pub fn playable(catalogue: &Catalogue) -> Vec<String> {
    let unplayable = catalogue.products.iter().filter(|product| {
        product.prices.is_empty()
            || product.is(Tag::Daily) && !product.is_retired() && product.shelf_price().is_none()
            || product.is(Tag::Opener) && product.askable().next().is_none()
    });
    unplayable
        .map(|product| format!("{} has no price that its game may ask about", product.id))
        .collect()
}

/// Two products of one aisle that nearly always cost the same give each other away.
pub fn twins(catalogue: &Catalogue) -> Vec<String> {
    let histories: Vec<&Product> = catalogue.tagged(Tag::Then).collect();
    let mut breaches = Vec::new();
    for one in &histories {
        for other in histories.iter().filter(|other| other.id > one.id) {
            if one.category == other.category
                && !one.twins().contains(&other.id)
                && cost_the_same(one, other)
            {
                breaches.push(format!("{} and {} belong in twins.tsv", one.id, other.id));
            }
        }
    }
    breaches
}

/// Within full marks of each other on four in five of the dates that they share.
fn cost_the_same(one: &Product, other: &Product) -> bool {
    const FEWER_DATES_ARE_CHANCE: usize = 5;
    let (mut shared, mut close) = (0, 0);
    for price in &one.prices {
        if let Some(others) = other.price_at(price.period) {
            shared += 1;
            close += usize::from(is_within(5, others.amount, price.amount));
        }
    }
    shared >= FEWER_DATES_ARE_CHANCE && close * 5 >= shared * 4
}
