//! The files that each address will ask for, which `shell/preload.js` fetches beside the wasm.

use guess_the_price::{Catalogue, MarketFrom, Route, opens_with, page_groups};
use serde_json::{Value, json};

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
    if let Route::Daily(..) = route {
        row["images"] = json!([format!("flag/{}", market.code())]);
    }
    if let Route::Daily(..) | Route::Receipt(..) = route {
        row["isPuzzle"] = true.into();
    }
    Some(row)
}
