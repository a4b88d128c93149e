//! The files that each address will ask for, which `shell/preload.js` fetches beside the wasm.

use guess_the_price::catalogue::{Catalogue, Puzzle, picture};
use guess_the_price::game::calendar::Day;
use guess_the_price::game::market::Market;
use guess_the_price::route::{Browse, Date, MarketFrom, Route};
use guess_the_price::saves::Setting;
use serde_json::{Value, json};

/// The puzzles' pictures are listed for this long after a market's last season was added. Every
/// visitor downloads the list, and without it a picture is only a little later.
const DAYS_OF_PICTURES: i32 = 366;

/// `shell/types.d.ts` describes a row.
pub fn table(catalogues: &[Catalogue]) -> Vec<Value> {
    catalogues.iter().flat_map(rows_of).collect()
}

fn rows_of(catalogue: &Catalogue) -> Vec<Value> {
    let market = catalogue.market;
    let archive = Browse {
        market: Some(market),
        ..Browse::default()
    };
    let any_product = Route::Product(market, String::new());
    let mut routes = vec![Route::Archive(archive), any_product];
    if Market::SHELVES.contains(&market) {
        routes.extend([
            Route::Daily(Some(market), Date::TODAY),
            Route::Daily(None, Date::TODAY),
            Route::parse(&format!("{}/{}", Route::Higher(None), market.code())),
            Route::Spree,
            Route::Party,
        ]);
    }
    if Market::HISTORIES.contains(&market) {
        routes.extend([
            Route::Receipt(market, Date::TODAY),
            Route::FreePlay(market),
            Route::Year(Some(market)),
            Route::Year(None),
            Route::ThenMenu,
        ]);
    }
    let rows = routes.iter().filter_map(|route| row(catalogue, route));
    rows.collect()
}

fn row(catalogue: &Catalogue, route: &Route) -> Option<Value> {
    let market = catalogue.market;
    let (market_from, need) = route.need()?;
    let mut row = json!({ "address": route.to_string(), "files": need.files(market) });
    if let MarketFrom::Setting(setting) = market_from {
        row["setting"] = json!({ "names": deciding(setting), "value": market.code() });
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

/// The settings that may choose a game's market, the strongest first.
fn deciding(own: Setting) -> Vec<&'static str> {
    match own {
        Setting::Basket => vec![own.name(), Setting::Shelf.name()],
        _ => vec![own.name()],
    }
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
