//! The rules of the data policy. Each returns its breaches. What [`Catalogue::read`] refuses (no
//! source, a duplicate, no English text) needs no rule here.

pub mod aims;
mod can_fail;
pub mod columns;
pub mod dailies;
pub mod markets;
pub mod money;
pub mod prices;
pub mod products;
pub mod receipts;
pub mod released;
pub mod seasons;
pub mod shelves;
pub mod sources;
pub mod terms;
mod year;

use guess_the_price::table::{Fault, Row, Table};
use guess_the_price::{Catalogue, Market, bundle};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// `edit` is given each table's path and text before they are read.
pub fn read(market: Market, edit: impl Fn(&str, &mut String)) -> Result<Catalogue, Fault> {
    let table = |path: &str| {
        let mut text = fs::read_to_string(in_repository("assets/catalogue").join(path)).ok()?;
        edit(path, &mut text);
        Some(text)
    };
    Catalogue::read(market, bundle(market, table))
}

/// The rows of a table that every market shares.
fn rows(table: Table) -> Vec<Row> {
    rows_in("catalogue", table)
}

fn rows_in(folder: &str, table: Table) -> Vec<Row> {
    let path = in_repository(&format!("assets/{folder}/{}.tsv", table.name));
    let text = fs::read_to_string(path).unwrap().leak();
    let mut rows = Vec::new();
    let mut keep = |row| {
        rows.push(row);
        Ok(())
    };
    table.read(text, &mut keep).unwrap();
    rows
}

/// Each item that has come before.
fn repeats<T: Ord + Clone>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    let mut seen = BTreeSet::new();
    items
        .into_iter()
        .filter(move |item| !seen.insert(item.clone()))
}

fn at_least(minimum: Option<usize>, count: usize, what: &str) -> Option<String> {
    let minimum = minimum?;
    (count < minimum).then(|| format!("{count} {what}, and at least {minimum} are needed"))
}
