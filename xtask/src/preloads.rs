//! The files that each address will ask for, which `shell/preload.js` fetches beside the wasm.

use guess_the_price::{
    Catalogue, Day, MarketFrom, Puzzle, Route, opens_with, page_groups, picture,
};
use serde_json::{Value, json};

/// The puzzles' pictures are listed for this long after a market's last season was added. Every
/// visitor downloads the list, and without it a picture is only a little later.
const DAYS_OF_PICTURES: i32 = 366;

/// `shell/types.d.ts` describes a row.
pub fn table(catalogues: &[Catalogue]) -> Vec<Value> {
    catalogues.iter().flat_map(rows_of).collect()
}

/// It tries each shape of address on each group of pages, and keeps those that open with files.
fn rows_of(catalogue: &Catalogue) -> Vec<Value> {
    let code = catalogue.market.code();
    let mut routes = vec![Route::Product(catalogue.market, String::new())];
    for word in page_groups().flat_map(|(_, group)| group.addresses) {
        for rest in ["", &format!("/{code}"), &format!("/{code}/today")] {
            let route = Route::parse(&format!("#/{word}{rest}"));
            if !matches!(route, Route::Product(..)) && !routes.contains(&route) {
                routes.push(route);
            }
        }
    }
    let rows = routes.iter().filter_map(|route| row(catalogue, route));
    rows.collect()
}

fn row(catalogue: &Catalogue, route: &Route) -> Option<Value> {
    let market = catalogue.market;
    let (market_from, need) = opens_with(route)?;
    let mut row = json!({ "address": route.to_string(), "files": need.files(market) });
    if let MarketFrom::Setting(setting) = market_from {
        if !setting.markets().contains(&market) {
            return None;
        }
        let names: Vec<&str> = setting.with_fallback().iter().map(|it| it.0).collect();
        row["setting"] = json!({ "names": names, "value": market.code() });
    }
    match route {
        Route::Daily(..) => {
            row["images"] = json!([format!("flag/{}", market.code())]);
            row["puzzle"] = pictures(catalogue, Puzzle::Daily);
        }
        Route::Receipt(..) => row["puzzle"] = pictures(catalogue, Puzzle::Receipt),
        _ => {}
    }
    Some(row)
}

/// The sprite sheet of each day's first question.
fn pictures(catalogue: &Catalogue, puzzle: Puzzle) -> Value {
    let last_added = catalogue.seasons.iter().map(|season| season.added).max();
    let first_day = last_added.unwrap_or(Day::FIRST_PUZZLE);
    let sheet_on = |day: Day| {
        let questions = catalogue.questions_on(puzzle, day);
        let product = catalogue.product(&questions.first()?.product)?;
        Some(picture::sheet(&product.picture()))
    };
    let days = (0..DAYS_OF_PICTURES).map(|days| first_day.plus(days));
    let sheets: Vec<usize> = days.map_while(sheet_on).collect();
    json!({ "firstDay": first_day.to_string(), "sheets": sheets })
}
