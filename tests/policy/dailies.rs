//! The rhythm of the coming year's Dailies. It is worked out apart from `xtask season`.

use super::aims::aim;
use super::shelves::in_play;
use super::year::{YEAR, asked_on, coming_days, first_few, with_days_before};
use guess_the_price::{Catalogue, Day, Minor, Product, Puzzle, Question, Tag};
use std::collections::BTreeMap;

const AVERAGE_LABELS: [&str; 2] = ["National average", "Average of all"];
const GROCERIES: [&str; 5] = ["produce", "meat", "dairy", "bakery", "pantry"];
const WEEKS_IN_QUARTER: usize = 13;
const OPENING_DAYS: usize = 14;

struct Daily<'a> {
    day: Day,
    product: &'a Product,
    question: Question,
    /// Not among the days before the newest season, which it can do nothing about.
    is_coming: bool,
}

fn dailies(catalogue: &Catalogue, days_before: i32) -> Vec<Daily<'_>> {
    let days = coming_days(catalogue, Puzzle::Daily);
    let daily = |day| {
        let (product, question) = asked_on(catalogue, Puzzle::Daily, day).pop()?;
        Some(Daily {
            day,
            product,
            question,
            is_coming: day >= days[0],
        })
    };
    let all_days = with_days_before(&days, days_before).into_iter();
    all_days.filter_map(daily).collect()
}

pub fn aisles(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = Vec::new();
    for pair in dailies(catalogue, 1).windows(2) {
        let aisle = pair[1].product.category;
        if pair[0].product.category == aisle {
            let (aisle, day) = (aisle.code(), pair[1].day);
            breaches.push(format!("{aisle} comes two days running, on {day}"));
        }
    }
    if breaches.len() <= aim(catalogue, "same-aisle-days").unwrap_or(0) {
        return Vec::new();
    }
    first_few(breaches)
}

pub fn returns(catalogue: &Catalogue) -> Vec<String> {
    let gap = aim(catalogue, "product-gap").unwrap_or(0);
    too_soon(catalogue, gap, "returns", |product| vec![product.id])
}

pub fn twins(catalogue: &Catalogue) -> Vec<String> {
    let gap = aim(catalogue, "twin-gap").unwrap_or(0);
    let twins = |product: &Product| product.twins().to_vec();
    too_soon(catalogue, gap, "follows its twin", twins)
}

/// Each Daily that comes within `gap` days of one of the products that it `echoes`.
fn too_soon(
    catalogue: &Catalogue,
    gap: i32,
    verb: &str,
    echoes: fn(&Product) -> Vec<&'static str>,
) -> Vec<String> {
    let (mut last_asked, mut breaches) = (BTreeMap::new(), Vec::new());
    for daily in dailies(catalogue, gap) {
        let (id, day) = (daily.product.id, daily.day);
        let echoed = echoes(daily.product).into_iter();
        let last = echoed.filter_map(|id| last_asked.get(id)).max();
        if let Some(days) = last.map(|&last| day.since(last))
            && daily.is_coming
            && days <= gap
        {
            breaches.push(format!("{id} {verb} after {days} days, on {day}"));
        }
        last_asked.insert(id, day);
    }
    first_few(breaches)
}

pub fn averages(catalogue: &Catalogue) -> Vec<String> {
    let Some(every) = aim(catalogue, "average-every") else {
        return Vec::new();
    };
    let mut averages = dailies(catalogue, every);
    averages.retain(|daily| {
        let price = daily.product.price_at(daily.question.period);
        let label = price.and_then(|price| catalogue.label(price.source));
        let label = label.map_or("", |label| label.en);
        AVERAGE_LABELS.iter().any(|start| label.starts_with(start))
    });
    let breaches = averages
        .windows(2)
        .filter(|pair| pair[1].is_coming && pair[1].day.since(pair[0].day) < every)
        .map(|pair| {
            format!(
                "{} and {} are both national averages",
                pair[0].day, pair[1].day
            )
        });
    first_few(breaches.collect())
}

/// A kind is due in every week, or in as many as the shelf has products for.
pub fn weeks(catalogue: &Catalogue) -> Vec<String> {
    type IsOfKind<'a> = &'a dyn Fn(&Product, &Question) -> bool;
    let percent: usize = aim(catalogue, "week-shape-percent").unwrap_or(0);
    let (shelf, rank) = (in_play(catalogue), ranks(catalogue));
    let kinds: [(&str, IsOfKind); 6] = [
        ("a famous brand", &|product, _| product.is(Tag::Famous)),
        ("eating out", &|product, _| {
            product.category.code() == "eating-out"
        }),
        ("a gadget", &|product, _| product.category.code() == "tech"),
        ("a staple", &|product, _| {
            GROCERIES.contains(&product.category.code()) || product.is(Tag::Everyday)
        }),
        ("something big", &|_, asked| rank(asked.price) >= 80),
        ("something odd", &|product, _| product.is(Tag::Odd)),
    ];
    let (dailies, mut breaches) = (dailies(catalogue, 0), Vec::new());
    for (kind, is_of_kind) in kinds {
        let on_shelf = shelf.iter().filter(|card| is_of_kind(card.0, card.1));
        let share = on_shelf.count() * WEEKS_IN_QUARTER * 7 / shelf.len().max(1);
        let due = share.min(WEEKS_IN_QUARTER) * percent / 100;
        let has_kind = |week: &&[Daily]| week.iter().any(|it| is_of_kind(it.product, &it.question));
        for quarter in dailies.chunks_exact(WEEKS_IN_QUARTER * 7) {
            let (weeks, day) = (quarter.chunks(7).filter(has_kind).count(), quarter[0].day);
            if weeks < due {
                breaches.push(format!(
                    "{weeks} of the {WEEKS_IN_QUARTER} weeks from {day} have {kind}, and {due} should"
                ));
            }
        }
    }
    breaches
}

/// A day swings when a fifth of the shelf lies between its price and the day before's.
pub fn swings(catalogue: &Catalogue) -> Vec<String> {
    let (dailies, rank) = (dailies(catalogue, 0), ranks(catalogue));
    let ranks: Vec<usize> = dailies.iter().map(|it| rank(it.question.price)).collect();
    let days = ranks.windows(2).take(YEAR as usize);
    let swings = days.clone().filter(|pair| pair[0].abs_diff(pair[1]) >= 20);
    let percent = (swings.count() * 100).checked_div(days.count());
    match (percent, aim(catalogue, "swing-percent")) {
        (Some(percent), Some(least)) if percent < least => vec![format!(
            "cheap and dear take turns on {percent}% of days, which is under {least}%"
        )],
        _ => Vec::new(),
    }
}

/// The first fortnight has at least its share of the famous brands.
pub fn opening(catalogue: &Catalogue) -> Vec<String> {
    let (dailies, shelf) = (dailies(catalogue, 0), in_play(catalogue));
    let on_shelf = shelf.iter().filter(|(product, _)| product.is(Tag::Famous));
    let share = on_shelf.count() * OPENING_DAYS / shelf.len().max(1);
    let first = dailies.iter().take(OPENING_DAYS);
    let famous = first.filter(|it| it.product.is(Tag::Famous)).count();
    let what = format!("famous brands in the first {OPENING_DAYS} days");
    Vec::from_iter(super::at_least(Some(share), famous, &what))
}

/// Gives the percentage of the shelf that is cheaper than an amount.
fn ranks(catalogue: &Catalogue) -> impl Fn(Minor) -> usize {
    let shelf = in_play(catalogue).into_iter();
    let mut amounts: Vec<Minor> = shelf.map(|(_, asked)| asked.price).collect();
    amounts.sort();
    move |amount| amounts.partition_point(|&other| other < amount) * 100 / amounts.len().max(1)
}
