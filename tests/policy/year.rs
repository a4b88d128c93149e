//! The coming year as players will meet it. It starts with the newest season, not with the clock.

use super::{in_repository, rows_in};
use guess_the_price::table::Table;
use guess_the_price::{Catalogue, Day, Product, Puzzle, Question};
use std::collections::BTreeMap;

pub const YEAR: i32 = 365;
/// A price from this year on is current.
pub const CURRENT_YEAR: i32 = 2025;

const LIKES: Table = Table {
    name: "likes",
    header: "product\tlike",
};

/// A year, or a month into the second round of a longer season. Empty with no season.
pub fn coming_days(catalogue: &Catalogue, puzzle: Puzzle) -> Vec<Day> {
    let Some(season) = catalogue.newest_season(puzzle) else {
        return Vec::new();
    };
    let days = 0..YEAR.max(season.days_in_round() as i32 + 31);
    days.map(|days| season.first_day.plus(days)).collect()
}

/// From whichever season has that date, and nothing before puzzle 1.
pub fn asked_on(catalogue: &Catalogue, puzzle: Puzzle, day: Day) -> Vec<(&Product, Question)> {
    let questions = catalogue.questions_on(puzzle, day).into_iter();
    questions
        .filter(|_| day >= Day::FIRST_PUZZLE)
        .filter_map(|asked| Some((catalogue.product(&asked.product)?, asked)))
        .collect()
}

/// The `count` days before the first of `days`, and then `days`.
pub fn with_days_before(days: &[Day], count: i32) -> Vec<Day> {
    let before = |first: &Day| Vec::from_iter((-count..0).map(|days| first.plus(days)));
    [&days.first().map(before).unwrap_or_default(), days].concat()
}

/// For a history that has ended, the shelf's product whose price a receipt shows as today's.
pub fn likes(catalogue: &Catalogue) -> BTreeMap<&'static str, &'static str> {
    let folder = format!("catalogue/{}", catalogue.market.code());
    if !in_repository(&format!("assets/{folder}/likes.tsv")).exists() {
        return BTreeMap::new();
    }
    let rows = rows_in(&folder, LIKES).into_iter();
    rows.map(|[product, like, ..]| (product, like)).collect()
}

/// A bad season breaks a rule hundreds of times, and the first few say enough.
pub fn first_few(mut breaches: Vec<String>) -> Vec<String> {
    const FEW: usize = 5;
    if breaches.len() > FEW {
        let more = breaches.split_off(FEW).len();
        breaches.push(format!("and {more} more like these"));
    }
    breaches
}
