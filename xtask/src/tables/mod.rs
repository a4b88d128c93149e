//! A market's tables on disk, for the commands that rewrite them.

mod journal;

pub use journal::{Lock, recover};

use crate::process;
use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;
use guess_the_price::table::{EDITION, Table};
use guess_the_price::{Catalogue, Currency, Day, Market, Minor, bundle};
use journal::Change;
use rust_decimal::Decimal;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

#[derive(clap::Args)]
pub struct Location {
    /// The folder that holds one folder of tables for each market [default: assets/catalogue]
    #[arg(long, value_name = "DIR")]
    pub catalogue: Option<PathBuf>,
}

impl Location {
    pub fn path(&self) -> PathBuf {
        self.catalogue.clone().unwrap_or_else(own_catalogue)
    }
}

pub fn own_catalogue() -> PathBuf {
    process::root().join("assets").join("catalogue")
}

/// One row of a table, by column name.
pub struct Cells<'a>(BTreeMap<&'a str, &'a str>);

impl Cells<'_> {
    /// Empty for a cell that the row leaves off.
    pub fn get(&self, column: &str) -> &str {
        self.0.get(column).copied().unwrap_or_default()
    }
}

/// Edits stay in memory until [`Tables::save`].
pub struct Tables {
    market: Market,
    root: PathBuf,
    /// As they were on disk.
    loaded: Texts,
    texts: Texts,
}

/// Tables by their path under the catalogue's folder.
type Texts = BTreeMap<String, String>;

impl Tables {
    pub fn load(root: &Path, market: Market) -> Result<Self> {
        recover(root)?;
        let loaded = read_tables(root, market)?;
        Ok(Self {
            market,
            root: root.to_owned(),
            texts: loaded.clone(),
            loaded,
        })
    }

    /// Every market that has a folder under `root`.
    pub fn load_all(root: &Path) -> Result<Vec<Self>> {
        let present = Market::ALL
            .into_iter()
            .filter(|market| root.join(market.code()).is_dir());
        let all: Vec<Self> = present
            .map(|market| Self::load(root, market))
            .collect::<Result<_>>()?;
        ensure!(!all.is_empty(), "no tables in {}", root.display());
        Ok(all)
    }

    pub fn market(&self) -> Market {
        self.market
    }

    /// Hands `take` each row of a table that the app does not read, and gives an error its line.
    pub fn each_row(
        &self,
        name: &str,
        required: &[&str],
        mut take: impl FnMut(&Cells) -> Result<()>,
    ) -> Result<()> {
        let path = format!("{}/{name}.tsv", self.market.code());
        let text = self.texts.get(&path).map_or("", String::as_str);
        let mut lines = text.lines().zip(1..);
        let Some((header, _)) = lines.next() else {
            return Ok(());
        };
        let columns: Vec<&str> = header.split('\t').map(str::trim).collect();
        for column in required {
            ensure!(
                columns.contains(column),
                "{path}, line 1: there is no {column} column"
            );
        }
        for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
            let cells: Vec<&str> = line.trim_end().split('\t').map(str::trim).collect();
            ensure!(
                cells.len() <= columns.len(),
                "{path}, line {number}: more cells than columns"
            );
            let row = Cells(columns.iter().copied().zip(cells).collect());
            take(&row).with_context(|| format!("{path}, line {number}"))?;
        }
        Ok(())
    }

    fn path(&self, table: Table) -> String {
        format!("{}/{}.tsv", self.market.code(), table.name)
    }

    /// Empty for a table that the market lacks.
    pub fn text(&self, table: Table) -> &str {
        self.texts.get(&self.path(table)).map_or("", String::as_str)
    }

    /// The catalogue as the app would read it, edits included.
    pub fn catalogue(&self) -> Result<Catalogue> {
        Catalogue::read(
            self.market,
            bundle(self.market, |path| self.texts.get(path).cloned()),
        )
        .with_context(|| format!("the {} catalogue is not valid", self.market.code()))
    }

    /// `rows` have the table's own columns. Any further columns on disk stay, and their cells go
    /// with the row that has the same first two cells.
    pub fn replace(&mut self, table: Table, rows: impl IntoIterator<Item = String>) {
        let width = table.header.split('\t').count();
        let mut further = BTreeMap::new();
        for line in self.text(table).lines().skip(1) {
            if let Some(cells) = line.splitn(width + 1, '\t').nth(width) {
                further.insert(identity(line), cells);
            }
        }
        let whole = |row: String| match further.get(&identity(&row)) {
            Some(cells) => format!("{row}\t{cells}"),
            None => row,
        };
        let rows = rows.into_iter().map(whole).collect();
        self.set_rows(table, rows);
    }

    pub fn append(&mut self, table: Table, rows: impl IntoIterator<Item = String>) {
        let earlier = self.text(table).lines().skip(1).map(str::to_owned);
        let rows = earlier.chain(rows).collect();
        self.set_rows(table, rows);
    }

    fn set_rows(&mut self, table: Table, rows: Vec<String>) {
        let header = self.text(table).lines().next().unwrap_or(table.header);
        let mut text = format!("{header}\n");
        for row in rows {
            text += row.trim_end_matches('\t');
            text.push('\n');
        }
        self.texts.insert(self.path(table), text);
    }

    /// Marks the edits as a new edition, and checks that the app can read it.
    pub fn seal(&mut self) -> Result<i64> {
        let edition = self.catalogue()?.edition + 1;
        self.replace(EDITION, [edition.to_string()]);
        Ok(edition)
    }

    /// Writes all the edits, or none.
    pub fn save(&self) -> Result<()> {
        Self::save_all(&Lock::take(&self.root)?, std::slice::from_ref(self))
    }

    /// Writes all the edits of several markets, or none.
    pub fn save_all(lock: &Lock, markets: &[Self]) -> Result<()> {
        let mut changes = Vec::new();
        for tables in markets {
            ensure!(
                read_tables(&tables.root, tables.market)? == tables.loaded,
                "nothing was written: the {} tables changed while this command ran; run it again",
                tables.market.code()
            );
            changes.extend(tables.changes());
        }
        lock.commit(&changes)
    }

    fn changes(&self) -> impl Iterator<Item = Change> {
        self.texts
            .iter()
            .filter(|&(path, text)| self.loaded.get(path) != Some(text))
            .map(|(path, text)| Change {
                path: path.clone(),
                before: self.loaded.get(path).cloned(),
                after: text.clone(),
            })
    }
}

/// A table is UTF-8, also as a spreadsheet saves it.
pub fn read_table(path: &Path) -> io::Result<String> {
    let text = fs::read_to_string(path)?;
    Ok(UTF_8.decode(text.as_bytes()).0.into_owned())
}

/// A market's own tables, and those that all markets share.
fn read_tables(root: &Path, market: Market) -> Result<Texts> {
    let mut texts = Texts::new();
    for prefix in [String::new(), format!("{}/", market.code())] {
        let folder = root.join(&prefix);
        let entries =
            fs::read_dir(&folder).with_context(|| format!("no tables in {}", folder.display()))?;
        for entry in entries {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if name.ends_with(".tsv") {
                let path = format!("{prefix}{name}");
                let text =
                    read_table(&root.join(&path)).with_context(|| format!("cannot read {path}"))?;
                texts.insert(path, text);
            }
        }
    }
    Ok(texts)
}

/// A row's product or series, and its date.
fn identity(row: &str) -> Vec<String> {
    row.split('\t').take(2).map(str::to_owned).collect()
}

/// An amount as the tables spell it: `12.90`.
pub fn amount_text(amount: Minor, currency: Currency) -> String {
    Decimal::new(amount, currency.decimals() as u32).to_string()
}

pub fn parse_market(code: &str) -> Result<Market> {
    Market::from_code(&code.to_lowercase())
        .with_context(|| format!("the markets are {}", market_codes()))
}

pub fn market_codes() -> String {
    Market::ALL.map(Market::code).join(", ")
}

/// The date in UTC.
pub fn today() -> Result<Day> {
    Day::from_number((UNIX_EPOCH.elapsed()?.as_secs() / 86_400) as i64)
        .context("the clock is out of range")
}
