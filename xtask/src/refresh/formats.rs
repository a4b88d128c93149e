//! Turns what a publisher serves into the files that the markets' layouts and `world` read.

use super::ecb;
use crate::import::input::Input;
use crate::import::sheet::Sheet;
use crate::import::spelling::{Habit, date, number};
use crate::tables::today;
use anyhow::{Result, ensure};
use clap::ValueEnum;
use std::fs;
use std::path::{Path, PathBuf};

/// All items in the US city average, not seasonally adjusted.
const CPI_U: &str = "CUUR0000SA0";

/// The BLS's period for a year's average.
const ANNUAL: &str = "M13";

const BLS_COLUMNS: [&str; 4] = ["series_id", "year", "period", "value"];

/// The markets read three of these, and Around the World all.
const BIG_MAC_COLUMNS: [&str; 5] = [
    "iso_a3",
    "currency_code",
    "local_price",
    "dollar_ex",
    "date",
];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    BlsPrices,
    BlsIndex,
    Statcan,
    OnsItems,
    OnsPrices,
    BigMac,
    Fed,
    Ecb,
    Bis,
}

impl Format {
    pub fn names() -> String {
        let values = Self::value_variants()
            .iter()
            .filter_map(Self::to_possible_value);
        let names: Vec<String> = values.map(|value| value.get_name().to_owned()).collect();
        names.join(", ")
    }

    pub fn needs_contact(self) -> bool {
        matches!(self, Self::BlsPrices | Self::BlsIndex)
    }

    /// Returns the files that it has put in `folder`, under the names that choose their layouts.
    pub fn convert(self, body: Vec<u8>, folder: &Path) -> Result<Vec<PathBuf>> {
        let served = Input::at(&folder.join("download"));
        fs::write(&served.path, body)?;
        let head = served.head()?;
        ensure!(!head.trim().is_empty(), "the server sent no table");
        ensure!(
            !head.trim_start().starts_with('<'),
            "the server sent a web page, not a table"
        );
        let to = |name: &str| folder.join(name);
        let path = match self {
            Self::BlsPrices => keep(&served, &BLS_COLUMNS, to("ap.data")),
            Self::BlsIndex => bls_index(&served, to("cpi_u.csv")),
            Self::Statcan => statcan(&served, to("statcan_18100245.csv")),
            Self::OnsItems => keep(&served, &["ID_NAME", "AVERAGE_PRICE"], to("metadata.csv")),
            Self::OnsPrices => keep(&served, &["ID_NAME"], to("avgprice.csv")),
            Self::BigMac => big_mac(&served, to("big_mac.csv")),
            Self::Fed => fed(&served, to("exchange_rates.csv")),
            Self::Bis => bis(&served, to("cpi_bis.csv")),
            Self::Ecb => return ecb::convert(&served, folder),
        };
        Ok(vec![path?])
    }
}

/// For a file that the importer reads as it is. It goes by the header, so one that has changed
/// must be stopped before it passes for another format.
fn keep(served: &Input, columns: &[&str], path: PathBuf) -> Result<PathBuf> {
    Sheet::with_columns(served, columns)?;
    fs::rename(&served.path, &path)?;
    Ok(path)
}

fn bls_index(served: &Input, path: PathBuf) -> Result<PathBuf> {
    let mut rows = Vec::new();
    Sheet::read_columns(served, BLS_COLUMNS, |[series, year, period, value]| {
        if series.eq_ignore_ascii_case(CPI_U) && !period.eq_ignore_ascii_case(ANNUAL) {
            let (year, month) = (
                number::as_whole(year),
                period.trim_start_matches(['M', 'm']),
            );
            rows.push([format!("{year}-{month}"), value.to_owned()]);
        }
        Ok(())
    })?;
    ensure!(!rows.is_empty(), "there is no series {CPI_U}");
    write(path, ["Date", "Index"], &rows)
}

fn statcan(served: &Input, path: PathBuf) -> Result<PathBuf> {
    let mut rows = Vec::new();
    let columns = ["REF_DATE", "GEO", "Products", "UOM", "VALUE"];
    Sheet::read_columns(served, columns, |[month, place, product, unit, price]| {
        if place.eq_ignore_ascii_case("Canada") {
            ensure!(
                unit.eq_ignore_ascii_case("Dollars"),
                "{product} is in {unit:?}, not in dollars"
            );
            rows.push([product, month, price].map(str::to_owned));
        }
        Ok(())
    })?;
    ensure!(!rows.is_empty(), "no row's GEO is Canada");
    write(path, ["product", "month", "price"], &rows)
}

fn big_mac(served: &Input, path: PathBuf) -> Result<PathBuf> {
    let mut rows = Vec::new();
    Sheet::read_columns(
        served,
        BIG_MAC_COLUMNS,
        |[country, currency, price, rate, day]| {
            let day = read_date(day)?.to_string();
            rows.push([country, currency, price, rate, &day].map(str::to_owned));
            Ok(())
        },
    )?;
    write(path, BIG_MAC_COLUMNS, &rows)
}

fn fed(served: &Input, path: PathBuf) -> Result<PathBuf> {
    let mut rows = Vec::new();
    Sheet::read_columns(
        served,
        ["Date", "Country", "Exchange rate"],
        |[day, country, rate]| {
            if !number::is_missing(rate) {
                let month = read_date(day)?.period.to_string();
                rows.push([&month, country, rate].map(str::to_owned));
            }
            Ok(())
        },
    )?;
    write(path, ["month", "country", "per_usd"], &rows)
}

fn bis(served: &Input, path: PathBuf) -> Result<PathBuf> {
    let mut rows = Vec::new();
    let columns = ["REF_AREA", "TIME_PERIOD", "OBS_VALUE"];
    Sheet::read_columns(served, columns, |[country, month, index]| {
        rows.push([country, month, index].map(str::to_owned));
        Ok(())
    })?;
    write(path, ["country", "month", "cpi"], &rows)
}

pub fn read_date(cell: &str) -> Result<date::Date> {
    date::read(cell, Habit::default(), today()?)
}

/// Returns `path`.
pub fn write<const N: usize>(
    path: PathBuf,
    header: [&str; N],
    rows: &[[String; N]],
) -> Result<PathBuf> {
    let mut writer = csv::Writer::from_path(&path)?;
    writer.write_record(header)?;
    for row in rows {
        writer.write_record(row)?;
    }
    writer.flush()?;
    Ok(path)
}
