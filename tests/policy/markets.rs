//! What a market must offer Back Then.

use super::aims::aim;
use super::at_least;
use guess_the_price::{Catalogue, Day, Language, Market, Period, Product, Tag};
use std::collections::BTreeSet;

const MAX_REMARK: usize = 110;

pub fn history(catalogue: &Catalogue) -> Vec<String> {
    if !Market::HISTORIES.contains(&catalogue.market) {
        return Vec::new();
    }
    let mut products: Vec<&Product> = catalogue.products.iter().collect();
    products.retain(|product| is_asked(product));
    let count =
        |test: &dyn Fn(&Product) -> bool| products.iter().filter(|product| test(product)).count();
    let prices = products.iter().map(|product| product.prices.len()).sum();
    let mut breaches = Vec::new();
    let mut require = |name, count, what: &str| {
        breaches.extend(at_least(aim(catalogue, name), count, what));
    };
    require("history-products", products.len(), "products in Back Then");
    require("history-prices", prices, "prices in Back Then");
    require(
        "openers",
        count(&|product| product.is(Tag::Opener)),
        "openers",
    );
    require(
        "jokes",
        products_with_jokes(catalogue),
        "products with a joke",
    );

    if let Some(first_year) = aim::<i32>(catalogue, "history-from") {
        let is_early = |product: &Product| product.prices[0].period.year() <= first_year;
        let is_current = |product: &Product| {
            let latest = product.latest();
            latest.is_some_and(|price| price.period.year() >= Day::FIRST_PUZZLE.year())
        };
        let full_length = count(&|product| is_early(product) && is_current(product));
        require("full-length-series", full_length, "full-length series");
        breaches.extend(at_least(
            Some(1),
            count(&is_early),
            &format!("series from {first_year}"),
        ));
    }
    breaches
}

pub fn remarks(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = Vec::new();
    for remark in &catalogue.jokes {
        let exists = match remark.topic.split_once(':') {
            Some(("product", id)) => catalogue.product(id).is_some(),
            Some(("year", year)) => {
                Period::parse(year).is_some_and(|period| period.month().is_none())
            }
            _ => false,
        };
        if !exists {
            breaches.push(format!("there is no topic {}", remark.topic));
        }
        if Language::ALL
            .iter()
            .any(|&language| remark.text.get(language).chars().count() > MAX_REMARK)
        {
            breaches.push(format!(
                "a remark on {} is over {MAX_REMARK} characters",
                remark.topic
            ));
        }
    }
    breaches
}

/// Those that the cashier can tell in the market's own language.
fn products_with_jokes(catalogue: &Catalogue) -> usize {
    let language = catalogue.market.language().unwrap_or(Language::English);
    let ids = catalogue
        .jokes
        .iter()
        .filter(|remark| remark.text.has(language))
        .filter_map(|remark| remark.topic.strip_prefix("product:"));
    ids.filter(|id| catalogue.product(id).is_some_and(is_asked))
        .collect::<BTreeSet<_>>()
        .len()
}

fn is_asked(product: &Product) -> bool {
    !product.is_retired() && product.askable().next().is_some()
}
