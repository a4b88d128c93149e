//! `cargo xtask stats`: the figures that `docs/data.md` reports, as Markdown tables.

use crate::tables::{Location, Tables, amount_text};
use anyhow::Result;
use guess_the_price::{
    BlindBets, Catalogue, MAX_GUESSES, Market, Product, Puzzle, World, blind_bot_results,
};
use std::io::{self, Write};

const SHELF_HEADER: &str = "\
| Shelf | Products | Category pictures | Blind bot's mean guesses | Its wins | Mean when Relaxed \
| Best single number | Its mean Spree |
|---|--:|--:|--:|--:|--:|--:|--:|";

const HISTORY_HEADER: &str = "\
| Back Then | Products | Prices | From | Questions | Receipt lanes (questions, a day) |
|---|--:|--:|--:|--:|---|";

const HIGHER_HEADER: &str = "\
| Higher or Lower | Always Higher, pairs 1–5 | Pairs 6–25 | Towards the median, pairs 1–5 | Pairs 6–25 |
|---|--:|--:|--:|--:|";

pub fn run(location: &Location) -> Result<()> {
    let load = |market| Tables::load(&location.path(), market)?.catalogue();
    let mut out = io::stdout();
    writeln!(out, "{SHELF_HEADER}")?;
    for market in Market::SHELVES {
        writeln!(out, "| {} |", shelf_row(&load(market)?).join(" | "))?;
    }
    writeln!(out, "\n{HISTORY_HEADER}")?;
    for market in Market::HISTORIES {
        writeln!(out, "| {} |", history_row(&load(market)?).join(" | "))?;
    }
    writeln!(out, "\n{HIGHER_HEADER}")?;
    for market in Market::SHELVES {
        let bets = BlindBets::on_shelf(Box::leak(Box::new(load(market)?)));
        writeln!(out, "| {} | {} |", market.code(), blind_cells(bets))?;
    }
    let world = World::read(crate::world::bundle())?;
    let bets = BlindBets::around(Box::leak(Box::new(world)));
    writeln!(out, "| world | {} |", blind_cells(bets))?;
    Ok(())
}

fn blind_cells([early, late]: [BlindBets; 2]) -> String {
    let wins = [
        early.always_higher,
        late.always_higher,
        early.towards_median,
        late.towards_median,
    ];
    wins.map(|percent| format!("{percent:.1}%")).join(" | ")
}

fn shelf_row(catalogue: &Catalogue) -> Vec<String> {
    let code = catalogue.market.code().to_owned();
    let (Some(season), Some(best)) = (
        catalogue.newest_season(Puzzle::Daily),
        catalogue.best_single_number(),
    ) else {
        return vec![code, "nothing to deal".to_owned()];
    };
    let category_pictures = season
        .questions()
        .filter_map(|question| catalogue.product(&question.product))
        .filter(|product| product.own_picture.is_none());
    let strict = blind_bot_results(catalogue, false);
    let wins = strict.iter().filter(|&&guesses| guesses <= MAX_GUESSES);
    let currency = catalogue.market.currency();
    let best_guess = amount_text(best.guess, currency);
    vec![
        code,
        season.questions().count().to_string(),
        category_pictures.count().to_string(),
        format!("{:.2}", mean(&strict)),
        format!("{:.0}%", wins.count() as f64 * 100.0 / strict.len() as f64),
        format!("{:.2}", mean(&blind_bot_results(catalogue, true))),
        format!("{}{best_guess}", currency.sign()),
        format!("{:.0}", best.mean_score),
    ]
}

fn mean(counts: &[usize]) -> f64 {
    counts.iter().sum::<usize>() as f64 / counts.len() as f64
}

fn history_row(catalogue: &Catalogue) -> Vec<String> {
    let mut products: Vec<&Product> = catalogue.products.iter().collect();
    products.retain(|product| product.askable().next().is_some());
    let prices = || products.iter().flat_map(|product| &product.prices);
    let first_year = prices().map(|price| price.period.year()).min();
    let questions = products.iter().flat_map(|product| product.askable());
    let lanes: Vec<String> = catalogue
        .newest_season(Puzzle::Receipt)
        .into_iter()
        .flat_map(|season| &season.lanes)
        .map(|lane| format!("{}, {}", lane.questions.len(), lane.per_day))
        .collect();
    vec![
        catalogue.market.code().to_owned(),
        products.len().to_string(),
        prices().count().to_string(),
        first_year.unwrap_or_default().to_string(),
        questions.count().to_string(),
        lanes.join(" and "),
    ]
}
