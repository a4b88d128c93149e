//! The reader passes over a column that it does not know, so a misspelt one is caught here.

use guess_the_price::Language;
use guess_the_price::table::{self, Table};

/// The tables that hold text, each with what comes before a language's code in its columns.
const TEXTS: [(Table, &[&str]); 4] = [
    (table::PRODUCTS, &["name_", "quantity_"]),
    (table::SOURCES, &["label_", "publisher_"]),
    (table::NOTES, &[""]),
    (table::REMARKS, &[""]),
];

/// `path` is under `assets/catalogue`.
pub fn unknown(path: &str, text: &str) -> Vec<String> {
    let is_this = |table: &Table| path.ends_with(&format!("{}.tsv", table.name));
    let Some((table, prefixes)) = TEXTS.iter().find(|(table, _)| is_this(table)) else {
        return Vec::new();
    };
    let mut known: Vec<String> = table.header.split('\t').map(str::to_owned).collect();
    for prefix in *prefixes {
        known.extend(Language::ALL.map(|language| format!("{prefix}{}", language.code())));
    }
    let header = text.lines().next();
    let columns = header.into_iter().flat_map(|header| header.split('\t'));
    columns
        .filter(|column| !known.iter().any(|name| name == column))
        .map(|column| format!("{path} has an unknown column {column:?}"))
        .collect()
}
