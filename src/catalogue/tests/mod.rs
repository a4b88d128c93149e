//! Tests of what only the app uses. Those of the public interface are in `tests/rules`.

mod dealing;
mod rates;
mod reading;
mod secrets;

use super::{Catalogue, bundle};
use crate::domain::{Day, Market, Period};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

fn all_real() -> &'static [Catalogue] {
    static ALL: LazyLock<[Catalogue; Market::ALL.len()]> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/catalogue");
        let table = |path: &str| fs::read_to_string(folder.join(path)).ok();
        Market::ALL.map(|market| Catalogue::read(market, bundle(market, table)).unwrap())
    });
    &*ALL
}

pub fn real(market: Market) -> &'static Catalogue {
    let mut all = all_real().iter();
    all.find(|catalogue| catalogue.market == market).unwrap()
}

/// From tables' names and texts, with `|` between cells. It has the source `s` unless given others.
pub(super) fn made_up(market: Market, tables: &[(&str, &str)]) -> Catalogue {
    let sources = "id|kind|publisher|licence|link\ns|official|S|none stated|https://example.org";
    let read = |path: &str| {
        let mut tables = tables.iter().copied().chain([("sources", sources)]);
        let (_, text) = tables.find(|(name, _)| path.ends_with(&format!("/{name}.tsv")))?;
        Some(text.replace('|', "\t"))
    };
    Catalogue::read(market, bundle(market, read)).unwrap()
}

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn period(text: &str) -> Period {
    Period::parse(text).unwrap()
}
