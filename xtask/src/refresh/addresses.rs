//! The table of addresses: a row for each file, and a source for the rows that share a name.

use super::download::is_loopback;
use super::formats::Format;
use crate::import::input::Input;
use crate::import::sheet::Sheet;
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use guess_the_price::Period;
use std::path::Path;
use ureq::http::Uri;

const COLUMNS: [&str; 6] = [
    "source",
    "format",
    "since",
    "address",
    "documentation",
    "reminder",
];

/// Files that are imported together, or not at all.
pub struct Source {
    pub name: String,
    pub files: Vec<File>,
    /// The first month that is taken.
    pub since: Option<Period>,
    pub documentation: String,
    /// What is left to do by hand when the source brings changes.
    pub reminder: String,
}

pub struct File {
    pub format: Format,
    pub address: Uri,
}

pub fn read(path: &Path) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    Sheet::read_columns(&Input::at(path), COLUMNS, |row| {
        add(&mut sources, parse(row)?)
    })
    .with_context(|| path.display().to_string())?;
    Ok(sources)
}

/// All of them, where `names` is empty.
pub fn select(mut sources: Vec<Source>, names: &[String]) -> Result<Vec<Source>> {
    let known: Vec<&str> = sources.iter().map(|source| source.name.as_str()).collect();
    for name in names {
        ensure!(
            known.contains(&name.as_str()),
            "no source {name:?}; there are {}",
            known.join(", ")
        );
    }
    sources.retain(|source| names.is_empty() || names.contains(&source.name));
    Ok(sources)
}

fn parse([name, format, since, address, documentation, reminder]: [&str; 6]) -> Result<Source> {
    ensure!(!name.is_empty(), "no source");
    ensure!(!documentation.is_empty(), "no link to the documentation");
    let format = Format::from_str(format, true).ok();
    let format = format.with_context(|| format!("the formats are {}", Format::names()))?;
    let since = (!since.is_empty())
        .then(|| {
            Period::parse(since).with_context(|| format!("{since:?} is not a month like 2025-01"))
        })
        .transpose()?;
    ensure!(
        since.is_none() || !matches!(format, Format::OnsItems | Format::OnsPrices),
        "an ONS edition replaces whole series, so leave since empty"
    );
    Ok(Source {
        name: name.to_owned(),
        files: vec![File {
            format,
            address: parse_address(address)?,
        }],
        since,
        documentation: documentation.to_owned(),
        reminder: reminder.to_owned(),
    })
}

fn parse_address(text: &str) -> Result<Uri> {
    let is_sound = |address: &Uri| match address.scheme_str() {
        Some("https") => true,
        Some("http") => is_loopback(address),
        _ => false,
    };
    let address = text.parse().ok().filter(is_sound);
    address.with_context(|| format!("{text:?} is not an https address"))
}

fn add(sources: &mut Vec<Source>, row: Source) -> Result<()> {
    // A format's files have fixed names, so a second would overwrite the first.
    let mut earlier = sources.iter().flat_map(|source| &source.files);
    ensure!(
        earlier.all(|file| file.format != row.files[0].format),
        "an earlier row has this format"
    );
    match sources.iter_mut().find(|source| source.name == row.name) {
        Some(source) => {
            ensure!(
                source.since == row.since,
                "the rows of {} must have one since",
                row.name
            );
            source.files.extend(row.files);
        }
        None => sources.push(row),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This only reads the table.
    #[test]
    fn the_projects_table_has_an_address_for_every_format() {
        let sources = read(&crate::refresh::own_addresses()).unwrap();
        let files = sources.iter().flat_map(|source| &source.files);
        assert_eq!(files.count(), Format::value_variants().len());
    }

    #[test]
    fn plain_http_is_for_loopback_alone() {
        assert!(parse_address("http://127.0.0.1:8000/a.csv").is_ok());
        for text in ["http://example.invalid/a.csv", "a.csv", ""] {
            assert!(parse_address(text).is_err(), "{text}");
        }
    }
}
