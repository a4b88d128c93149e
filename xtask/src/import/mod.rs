//! `cargo xtask import`: refreshes prices from publishers' files. `docs/importer.md` is its manual.
//!
//! Every file is read and every market checked before anything is written.

mod feeds;
mod formats;
pub mod input;
mod layouts;
mod ledger;
pub mod optimised;
mod recognise;
mod report;
pub mod sheet;
pub mod spelling;
mod target;
#[cfg(test)]
mod tests;

use crate::tables::{Location, Lock, Tables, parse_market, today};
use anyhow::{Context, Result, ensure};
use feeds::Feeds;
use formats::{Job, Recognised};
use guess_the_price::{Day, Market, Period};
use input::{Input, MAX_UNPACKED};
use ledger::Ledger;
use recognise::recognise;
use report::Report;
use spelling::date;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A CSV that a layout describes, BLS time series, the ONS pair, Shufersal's XML, or a CSV of product, month, price and source
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The one market to import into, where a file's name or layout does not settle it
    #[arg(long, value_parser = parse_market)]
    market: Option<Market>,
    /// How to read a CSV's dates, where they all look like 01/02/2024
    #[arg(long, value_name = "ORDER")]
    dates: Option<date::Order>,
    /// Report what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// List every change, not only the first few of each kind
    #[arg(long)]
    verbose: bool,
    #[command(flatten)]
    location: Location,
    #[arg(skip)]
    unattended: Option<Unattended>,
}

/// The further rules for files that nobody has looked at: most of the keys that a market expects
/// must be there.
#[derive(Clone, Copy)]
pub struct Unattended {
    /// Earlier months are left as they are.
    pub since: Option<Period>,
}

pub struct Imported {
    pub report: String,
    pub has_changes: bool,
}

pub fn run(args: &Args) -> Result<()> {
    print!("{}", import(args, today()?, MAX_UNPACKED)?);
    Ok(())
}

/// Imports one publisher's downloaded files, all or nothing.
pub fn downloads(
    files: Vec<PathBuf>,
    catalogue: &Path,
    rules: Unattended,
    verbose: bool,
) -> Result<Imported> {
    let args = Args {
        files,
        market: None,
        dates: None,
        dry_run: false,
        verbose,
        location: Location {
            catalogue: Some(catalogue.to_owned()),
        },
        unattended: Some(rules),
    };
    let lock = Lock::take(catalogue)?;
    let (report, edited) = prepare(&args, today()?, MAX_UNPACKED)?;
    Tables::save_all(&lock, &edited)?;
    Ok(Imported {
        report,
        has_changes: !edited.is_empty(),
    })
}

/// Returns the report.
fn import(args: &Args, today: Day, max_unpacked: u64) -> Result<String> {
    let prepared = || prepare(args, today, max_unpacked).context("nothing was imported");
    if args.dry_run {
        let (printed, _) = prepared()?;
        return Ok(printed + "Dry run: nothing was written.\n");
    }
    // Held from the first read, so that a second import builds on the first.
    let lock = Lock::take(&args.location.path()).context("nothing was imported")?;
    let (printed, edited) = prepared()?;
    Tables::save_all(&lock, &edited)?;
    Ok(printed)
}

/// Returns the report, and the markets that have changed.
fn prepare(args: &Args, today: Day, max_unpacked: u64) -> Result<(String, Vec<Tables>)> {
    let markets = Tables::load_all(&args.location.path())?;
    let mut files = Vec::new();
    for path in &args.files {
        let input = Input {
            path: path.clone(),
            max_unpacked,
            market: None,
        };
        let recognised = recognise(&input, &markets, args.market);
        files.extend(recognised.with_context(|| path.display().to_string())?);
    }
    for file in &files {
        let has_tables = markets.iter().any(|tables| tables.market() == file.market);
        ensure!(
            has_tables,
            "the catalogue has no folder {}",
            file.market.code()
        );
    }

    let mut printed = String::new();
    let mut edited = Vec::new();
    for mut tables in markets {
        let market = tables.market();
        let own: Vec<&Recognised> = files.iter().filter(|file| file.market == market).collect();
        if own.is_empty() {
            continue;
        }
        let report = apply(&own, &mut tables, args, today)?;
        printed += &report.print(market, tables.catalogue()?.edition, args.verbose);
        if report.has_changes() {
            edited.push(tables);
        }
    }
    Ok((printed, edited))
}

/// Reads one market's files into its tables, in memory.
fn apply(files: &[&Recognised], tables: &mut Tables, args: &Args, today: Day) -> Result<Report> {
    let before = tables.catalogue()?;
    let feeds = Feeds::read(tables, &before, &layouts::read(tables)?)?;
    let mut job = Job {
        catalogue: &before,
        feeds: &feeds,
        today,
        date_order: args.dates,
        since: args.unattended.and_then(|rules| rules.since),
        ledger: Ledger::of(&before),
        report: Report::default(),
    };
    job.read(files)?;
    if args.unattended.is_some() {
        job.report.expect_most_keys(before.market)?;
    }
    job.ledger.write_changes(&before, tables);

    let mut report = job.report;
    report.compare(&before, &tables.catalogue()?);
    if report.has_changes() {
        tables.seal()?;
    }
    Ok(report)
}
