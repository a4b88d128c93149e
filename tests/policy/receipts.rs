//! The coming year's receipts.

use super::aims::aim;
use super::year::{CURRENT_YEAR, YEAR, asked_on, coming_days, first_few, likes, with_days_before};
use guess_the_price::{Catalogue, Product, Puzzle};
use std::collections::{BTreeMap, BTreeSet};

const SECRET_DAYS: i32 = 14;

pub fn aisles(catalogue: &Catalogue) -> Vec<String> {
    let least = aim(catalogue, "receipt-aisles").unwrap_or(0);
    let mut breaches = Vec::new();
    for day in coming_days(catalogue, Puzzle::Receipt) {
        let receipt = asked_on(catalogue, Puzzle::Receipt, day).into_iter();
        let aisles = BTreeSet::from_iter(receipt.map(|(product, _)| product.category)).len();
        if aisles < least {
            breaches.push(format!("the receipt of {day} has only {aisles} aisles"));
        }
    }
    first_few(breaches)
}

/// Another month of the same year is the same question.
pub fn returns(catalogue: &Catalogue) -> Vec<String> {
    let gap = aim(catalogue, "question-gap").unwrap_or(0);
    let days = coming_days(catalogue, Puzzle::Receipt);
    let (mut last_asked, mut breaches) = (BTreeMap::new(), Vec::new());
    for day in with_days_before(&days, gap) {
        for (product, asked) in asked_on(catalogue, Puzzle::Receipt, day) {
            let (id, year) = (product.id, asked.period.year());
            let last = last_asked.insert((id, year), day);
            if let Some(apart) = last.map(|last| day.since(last))
                && day >= days[0]
                && apart <= gap
            {
                breaches.push(format!("{id} {year} returns after {apart} days, on {day}"));
            }
        }
    }
    first_few(breaches)
}

/// A receipt prints today's price, which gives away the product, its twins and its like.
pub fn secrets(catalogue: &Catalogue) -> Vec<String> {
    let seasons = Puzzle::ALL.map(|puzzle| catalogue.newest_season(puzzle));
    let [Some(one), Some(other)] = seasons.map(|season| Some(season?.first_day)) else {
        return Vec::new();
    };
    let (likes, mut breaches) = (likes(catalogue), Vec::new());
    for day in (0..one.since(other).abs() + YEAR).map(|days| one.min(other).plus(days)) {
        for (daily, _) in asked_on(catalogue, Puzzle::Daily, day) {
            let gives_away = |product: &Product| {
                product == daily
                    || product.twins().contains(&daily.id)
                    || likes.get(product.id) == Some(&daily.id)
            };
            for before in (-SECRET_DAYS..=0).map(|days| day.plus(days)) {
                let receipt = asked_on(catalogue, Puzzle::Receipt, before);
                if receipt.iter().any(|(product, _)| gives_away(product)) {
                    let id = daily.id;
                    breaches.push(format!(
                        "the receipt of {before} gives away {id}, the Daily of {day}"
                    ));
                }
            }
        }
    }
    first_few(breaches)
}

pub fn current(catalogue: &Catalogue) -> Vec<String> {
    let likes = likes(catalogue);
    let is_current = |product: &&Product| {
        let year = product.latest().map(|price| price.period.year());
        year >= Some(CURRENT_YEAR) || likes.contains_key(product.id)
    };
    let days = coming_days(catalogue, Puzzle::Receipt).into_iter();
    let asked = days.flat_map(|day| asked_on(catalogue, Puzzle::Receipt, day));
    let products: Vec<&Product> = asked.map(|(product, _)| product).collect();
    let current = products.iter().copied().filter(is_current).count();
    let percent = (current * 100).checked_div(products.len());
    match (percent, aim(catalogue, "receipt-current-percent")) {
        (Some(percent), Some(least)) if percent < least => vec![format!(
            "{percent}% of the receipts' questions have a current price, which is under {least}%"
        )],
        _ => Vec::new(),
    }
}
