//! What earlier releases promised, frozen in `tests/fixtures/released`. None of it reads the clock.
//!
//! A line is `season <puzzle> <number> <first day> <questions> <digest>`, or `product <id>` and
//! each `<date>=<minor units>` that Back Then has asked about, which friends' links name.

use super::in_repository;
use guess_the_price::{Catalogue, Minor, Period, Season};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

fn fixture(catalogue: &Catalogue) -> PathBuf {
    in_repository(&format!(
        "tests/fixtures/released/{}.txt",
        catalogue.market.code()
    ))
}

/// A market that has never been released has no fixture.
fn frozen(catalogue: &Catalogue) -> String {
    fs::read_to_string(fixture(catalogue)).unwrap_or_default()
}

pub fn promises(catalogue: &Catalogue) -> Vec<String> {
    broken(catalogue, &frozen(catalogue))
}

/// Adds what is new to the fixture. It takes nothing out, so it cannot excuse a broken promise.
pub fn record(catalogue: &Catalogue) {
    fs::write(fixture(catalogue), extended(catalogue, &frozen(catalogue))).unwrap();
}

fn seasons_in(frozen: &str) -> impl Iterator<Item = &str> {
    frozen.lines().filter(|line| line.starts_with("season "))
}

fn products_in(frozen: &str) -> impl Iterator<Item = (&str, BTreeMap<Period, Minor>)> {
    let price = |word: &str| {
        let (date, amount) = word.split_once('=')?;
        Some((Period::parse(date)?, amount.parse().ok()?))
    };
    frozen.lines().filter_map(move |line| {
        let mut words = line.strip_prefix("product ")?.split(' ');
        let id = words.next()?;
        let prices = words.map(|word| price(word).expect("not a date and an amount"));
        Some((id, prices.collect()))
    })
}

pub fn broken(catalogue: &Catalogue, frozen: &str) -> Vec<String> {
    let current: Vec<_> = catalogue.seasons.iter().map(season_line).collect();
    let changed = seasons_in(frozen).filter(|&line| !current.iter().any(|now| now == line));
    let mut breaches: Vec<_> = changed
        .map(|line| format!("a released season changed or went: {line}"))
        .collect();
    for (id, prices) in products_in(frozen) {
        let Some(product) = catalogue.product(id) else {
            breaches.push(format!("the released id {id} was removed"));
            continue;
        };
        for (date, amount) in prices {
            match product.price_at(date) {
                None => breaches.push(format!("{id} {date} was removed, and links may name it")),
                Some(price) if price.amount != amount => {
                    breaches.push(format!("{id} {date} changed, and links gave {amount}"));
                }
                Some(_) => {}
            }
        }
    }
    breaches
}

pub fn extended(catalogue: &Catalogue, frozen: &str) -> String {
    let mut lines: Vec<_> = seasons_in(frozen).map(str::to_owned).collect();
    for season in &catalogue.seasons {
        if !lines
            .iter()
            .any(|line| line.starts_with(&season_key(season)))
        {
            lines.push(season_line(season));
        }
    }
    let mut products: BTreeMap<_, _> = products_in(frozen).collect();
    for product in &catalogue.products {
        let prices = products.entry(product.id).or_default();
        for price in product.askable() {
            prices.entry(price.period).or_insert(price.amount);
        }
    }
    for (id, prices) in products {
        let mut line = format!("product {id}");
        line.extend(
            prices
                .iter()
                .map(|(date, amount)| format!(" {date}={amount}")),
        );
        lines.push(line);
    }
    lines.join("\n") + "\n"
}

fn season_key(season: &Season) -> String {
    format!("season {} {} ", season.puzzle.code(), season.number)
}

fn season_line(season: &Season) -> String {
    let mut text = season.added.to_string();
    for lane in &season.lanes {
        text += &format!("\n{}:", lane.per_day);
        text.extend(
            lane.questions
                .iter()
                .map(|asked| format!(" {} {} {}", asked.product, asked.period, asked.price)),
        );
    }
    format!(
        "{}{} {} {:016x}",
        season_key(season),
        season.first_day,
        season.questions().count(),
        fnv1a(&text)
    )
}

/// The standard library's hasher may change between versions of Rust. This one cannot.
fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
