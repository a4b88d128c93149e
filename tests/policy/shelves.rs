//! What a shelf must offer Daily, Shopping Spree and Party. Its newest season is judged.

use super::aims::aim;
use super::at_least;
use super::year::CURRENT_YEAR;
use guess_the_price::{
    Catalogue, Category, Market, Product, Puzzle, Question, Season, blind_bot_results,
};

/// The questions that are still dealt, with their products.
pub fn in_play(catalogue: &Catalogue) -> Vec<(&Product, &Question)> {
    let season = catalogue.newest_season(Puzzle::Daily);
    let questions = season.into_iter().flat_map(Season::questions);
    questions
        .filter_map(|question| Some((catalogue.product(&question.product)?, question)))
        .filter(|(product, _)| !product.is_retired())
        .collect()
}

pub fn size(catalogue: &Catalogue) -> Vec<String> {
    if !Market::SHELVES.contains(&catalogue.market) {
        return Vec::new();
    }
    let shelf = in_play(catalogue);
    let priced_since = |year: i32| {
        let questions = shelf.iter().map(|(_, question)| question);
        questions
            .filter(|asked| asked.period.year() >= year)
            .count()
    };
    let mut breaches = Vec::new();

    let since = aim(catalogue, "shelf-priced-since");
    let what = match since {
        Some(year) => format!("products on the shelf priced in {year} or later"),
        None => "products on the shelf".to_owned(),
    };
    let minimum = aim(catalogue, "shelf-products");
    breaches.extend(at_least(minimum, priced_since(since.unwrap_or(0)), &what));

    if let Some(percent) = aim::<usize>(catalogue, "shelf-current-percent")
        && priced_since(CURRENT_YEAR) * 100 < shelf.len() * percent
    {
        breaches.push(format!(
            "under {percent}% of the shelf is priced in {CURRENT_YEAR} or later"
        ));
    }

    if let Some(year) = aim(catalogue, "shelf-oldest-year") {
        let stale = shelf.len() - priced_since(year);
        if stale > 0 {
            breaches.push(format!(
                "{stale} products priced before {year} should retire"
            ));
        }
    }
    breaches
}

pub fn aisles(catalogue: &Catalogue) -> Vec<String> {
    let Some(percent) = aim::<usize>(catalogue, "aisle-percent") else {
        return Vec::new();
    };
    let shelf = in_play(catalogue);
    let mut breaches = Vec::new();
    for aisle in Category::all() {
        let in_aisle = shelf
            .iter()
            .filter(|(product, _)| product.category == aisle);
        if in_aisle.count() * 100 > shelf.len() * percent {
            breaches.push(format!("{} is over {percent}% of the shelf", aisle.code()));
        }
    }
    breaches
}

/// Knowing prices has to pay.
pub fn difficulty(catalogue: &Catalogue) -> Vec<String> {
    let Some(best) = catalogue.best_single_number() else {
        return Vec::new();
    };
    let mut breaches = Vec::new();
    if let Some(limit) = aim::<f64>(catalogue, "single-number")
        && best.mean_score > limit
    {
        breaches.push(format!(
            "one number scores {:.0} in a Spree, which is over {limit}",
            best.mean_score
        ));
    }
    let results = blind_bot_results(catalogue, false);
    let mean = results.iter().sum::<usize>() as f64 / results.len() as f64;
    if let Some(minimum) = aim::<f64>(catalogue, "blind-bot")
        && mean < minimum
    {
        breaches.push(format!(
            "the blind bot needs {mean:.2} guesses, which is under {minimum}"
        ));
    }
    breaches
}
