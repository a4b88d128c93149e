//! `cargo xtask refresh`: downloads the publishers' latest files and imports them.
//! `docs/refresh.md` is its manual.
//!
//! Each source is imported on its own, so that one that fails holds up no other.

mod addresses;
mod download;
mod ecb;
mod formats;
mod report;
mod unpack;

use crate::import::{self, Imported, Unattended};
use crate::process::{announce, root};
use crate::tables::{Location, Lock};
use crate::world;
use addresses::Source;
use anyhow::{Context, Result, ensure};
use download::Downloader;
use formats::Format;
use report::Report;
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

/// The report's name for Around the World.
const WORLD: &str = "world";

/// What Around the World reads. Its rows are never revised, so it waits for the best rates.
const WORLD_NEEDS: [Format; 3] = [Format::BigMac, Format::Fed, Format::Ecb];

#[derive(clap::Args)]
pub struct Args {
    /// Refresh only these sources of the table [default: all]
    #[arg(value_name = "SOURCE")]
    only: Vec<String>,
    /// Download and report, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// List every change, not only the first few of each kind
    #[arg(long)]
    verbose: bool,
    /// The table of addresses [default: xtask/addresses.tsv]
    #[arg(long, value_name = "FILE")]
    addresses: Option<PathBuf>,
    #[command(flatten)]
    location: Location,
    /// Around the World's tables [default: assets/world, or none with --catalogue]
    #[arg(long, value_name = "DIR")]
    world: Option<PathBuf>,
    #[command(flatten)]
    download: download::Args,
}

/// The tables that a run writes to.
struct Destination {
    catalogue: PathBuf,
    world: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let table = args.addresses.clone().unwrap_or_else(own_addresses);
    let sources = addresses::select(addresses::read(&table)?, &args.only)?;
    let downloader = Downloader::new(&args.download)?;
    let scratch = TempDir::new().context("cannot make a folder for the downloads")?;
    let destination = Destination::choose(args, scratch.path())?;
    let files = scratch.path().join("files");
    fs::create_dir(&files)?;

    let mut report = Report::new(&files);
    let mut refreshed = Vec::new();
    for source in &sources {
        announce(&format!("Refreshing {}", source.name));
        let outcome = fetch(source, &downloader, &files).and_then(|files| {
            let rules = Unattended {
                since: source.since,
            };
            import::downloads(files, &destination.catalogue, rules, args.verbose)
        });
        if outcome.is_ok() {
            refreshed.extend(source.files.iter().map(|file| file.format));
        }
        report.add_source(source, outcome);
    }
    match destination.refresh_world(&files, &refreshed) {
        Ok(outcome) => report.add(WORLD, outcome),
        Err(reason) => report.skip(WORLD, reason),
    }

    print!("{report}");
    if args.dry_run {
        println!("\nDry run: nothing was written.");
    }
    let failed = report.failed();
    ensure!(failed.is_empty(), "not refreshed: {}", failed.join(", "));
    Ok(())
}

fn own_addresses() -> PathBuf {
    root().join("xtask").join("addresses.tsv")
}

/// Returns a source's files, as the importer reads them.
fn fetch(source: &Source, downloader: &Downloader, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for file in &source.files {
        let fetched = downloader
            .get(&file.address, file.format.needs_contact())
            .and_then(|body| file.format.convert(body, folder));
        paths.extend(fetched.with_context(|| file.address.to_string())?);
    }
    Ok(paths)
}

impl Destination {
    /// A dry run works on copies, so that each step sees what the earlier ones did.
    fn choose(args: &Args, scratch: &Path) -> Result<Self> {
        // Whoever names a copy of the catalogue expects the project's own tables to stay.
        let own_world = args.location.catalogue.is_none().then(world::own_folder);
        let mut chosen = Self {
            catalogue: args.location.path(),
            world: args.world.clone().or(own_world),
        };
        for folder in chosen.world.iter().chain([&chosen.catalogue]) {
            ensure!(folder.is_dir(), "no tables in {}", folder.display());
        }
        if args.dry_run {
            chosen.catalogue = copy_folder(&chosen.catalogue, scratch.join("catalogue"))?;
            if let Some(world) = &mut chosen.world {
                *world = copy_folder(world, scratch.join("world"))?;
            }
        }
        Ok(chosen)
    }

    /// The outer error says why it was not tried.
    fn refresh_world(
        &self,
        files: &Path,
        refreshed: &[Format],
    ) -> Result<Result<Imported>, &'static str> {
        let world = self.world.as_ref();
        let folders = world::Folders {
            publishers: files,
            catalogue: &self.catalogue,
            world: world.ok_or("--catalogue was given without --world")?,
        };
        if !WORLD_NEEDS.iter().all(|format| refreshed.contains(format)) {
            return Err(
                "it needs the Big Mac data, and the rates of the Federal Reserve and the ECB",
            );
        }
        Ok(Lock::take(&self.catalogue)
            .and_then(|_lock| world::add_prices(&folders, |source| source == "big-mac")))
    }
}

/// Returns `to`.
fn copy_folder(from: &Path, to: PathBuf) -> io::Result<PathBuf> {
    fs::create_dir(&to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), copy)?;
        } else {
            fs::write(copy, fs::read(entry.path())?)?;
        }
    }
    Ok(to)
}
