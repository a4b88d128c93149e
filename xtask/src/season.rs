//! `cargo xtask season`: appends a season to a market's schedule. It never edits an earlier one.

mod aims;
mod append;
mod daily;
mod due;
mod list;
mod order;
mod receipt;
mod reveals;
mod rhythm;
mod shelf;
mod start;
mod week;

use crate::tables::{Location, Tables, parse_market, today};
use aims::Aims;
use anyhow::{Context, Result};
use guess_the_price::{Day, Market, Puzzle, Season};
use start::Start;

#[derive(clap::Args)]
pub struct Args {
    /// daily or receipt
    #[arg(value_parser = parse_puzzle, required_unless_present = "due")]
    puzzle: Option<Puzzle>,
    /// The name of a market's folder, such as uk
    #[arg(value_parser = parse_market, required_unless_present = "due")]
    market: Option<Market>,
    /// At least 2 days from today [default: when the last season next starts over after that]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_day)]
    first_day: Option<Day>,
    /// Start in 2 days, in place of any season that has not begun by then
    #[arg(long, conflicts_with = "first_day")]
    soon: bool,
    /// Print the new season's first days, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Print the schedule as it stands, from today or --first-day, and write nothing
    #[arg(long, conflicts_with_all = ["soon", "dry_run"])]
    list: bool,
    /// How many days --list and --dry-run print
    #[arg(long, default_value_t = 90)]
    days: u16,
    /// Extend every schedule that would repeat within 90 days
    #[arg(long, conflicts_with_all = ["puzzle", "market", "first_day", "soon", "dry_run", "list"])]
    due: bool,
    #[command(flatten)]
    location: Location,
}

fn parse_puzzle(code: &str) -> Result<Puzzle> {
    Puzzle::from_code(code).context("the puzzles are daily and receipt")
}

fn parse_day(text: &str) -> Result<Day> {
    Day::parse(text).context("write a date like 2027-06-01")
}

pub fn run(args: &Args) -> Result<()> {
    let (root, today) = (args.location.path(), today()?);
    let (Some(puzzle), Some(market)) = (args.puzzle, args.market) else {
        return due::extend_all(&root, today);
    };
    let mut tables = Tables::load(&root, market)?;
    let print_days = |tables: &Tables, from| {
        let catalogue = tables.catalogue()?;
        print!("{}", list::table(&catalogue, puzzle, from, args.days));
        Ok(())
    };
    if args.list {
        return print_days(&tables, args.first_day.unwrap_or(today));
    }

    let start = match args.first_day {
        Some(day) => Start::On(day),
        None if args.soon => Start::Soon,
        None => Start::AfterRound,
    };
    let aims = Aims::read(&root, market)?;
    let season = append::append(&mut tables, &aims, puzzle, start, today)?;
    if args.dry_run {
        return print_days(&tables, season.first_day);
    }
    tables.save()?;
    announce(market, &season);
    if puzzle == Puzzle::Daily && reveals::receipts_spoil(&tables, season.first_day)? {
        println!(
            "  The receipts give some of these away. Next: cargo xtask season receipt {} --first-day {}",
            market.code(),
            season.first_day
        );
    }
    Ok(())
}

fn announce(market: Market, season: &Season) {
    println!(
        "{} {} season {} starts on {}",
        market.code(),
        season.puzzle.code(),
        season.number,
        season.first_day
    );
    let (questions, days) = (season.questions().count(), season.days_in_round());
    println!("  {questions} questions over {days} days");
}

#[cfg(test)]
mod tests;
