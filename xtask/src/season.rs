//! `cargo xtask season`: appends a season to a market's schedule. It never edits an earlier one.

mod lanes;

use crate::tables::{Location, Tables, amount_text, parse_market, today};
use anyhow::{Context, Result, ensure};
use guess_the_price::table::{SCHEDULE, SEASONS};
use guess_the_price::{Day, Dice, Market, Puzzle, Season};

/// Time for every installed copy to learn of a season before it starts.
const NOTICE_DAYS: i32 = 14;

#[derive(clap::Args)]
pub struct Args {
    /// daily or receipt
    #[arg(value_parser = parse_puzzle)]
    puzzle: Puzzle,
    /// The name of a market's folder, such as uk
    #[arg(value_parser = parse_market)]
    market: Market,
    /// At least 14 days from today [default: when the last season next starts over after that]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_day)]
    first_day: Option<Day>,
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
    let season = append(args, today()?)?;
    println!(
        "{} {} season {} starts on {}",
        args.market.code(),
        args.puzzle.code(),
        season.number,
        season.first_day
    );
    for lane in &season.lanes {
        println!(
            "  {} questions, {} a day",
            lane.questions.len(),
            lane.per_day
        );
    }
    Ok(())
}

fn append(args: &Args, today: Day) -> Result<Season> {
    let mut tables = Tables::load(&args.location.path(), args.market)?;
    let catalogue = tables.catalogue()?;
    let last = catalogue.newest_season(args.puzzle);
    let first_day = first_day(last, args.first_day, today)?;
    let mut dice = Dice::new(seed(args, first_day));
    let season = Season {
        puzzle: args.puzzle,
        number: last.map_or(1, |last| last.number + 1),
        first_day,
        added: today,
        lanes: match args.puzzle {
            Puzzle::Daily => lanes::daily(&catalogue, &mut dice)?,
            Puzzle::Receipt => lanes::receipt(&catalogue, &mut dice)?,
        },
    };
    tables.append(SEASONS, [season_row(&season)]);
    tables.append(SCHEDULE, schedule_rows(&season, args.market));
    tables.seal()?;
    tables.save()?;
    Ok(season)
}

/// The same command on the same tables writes the same season.
fn seed(args: &Args, first_day: Day) -> u64 {
    let name = format!("{} {} {first_day}", args.market.code(), args.puzzle.code());
    name.bytes().fold(0, |seed, byte| {
        seed.wrapping_mul(31).wrapping_add(u64::from(byte))
    })
}

fn season_row(season: &Season) -> String {
    let per_day = season.lanes.iter().map(|lane| lane.per_day.to_string());
    let cells = [
        season.puzzle.code().to_owned(),
        season.number.to_string(),
        season.first_day.to_string(),
        season.added.to_string(),
        per_day.collect::<Vec<_>>().join(" "),
    ];
    cells.join("\t")
}

fn schedule_rows(season: &Season, market: Market) -> Vec<String> {
    let mut rows = Vec::new();
    for (lane, lane_number) in season.lanes.iter().zip(1..) {
        for question in &lane.questions {
            let cells = [
                season.puzzle.code().to_owned(),
                season.number.to_string(),
                lane_number.to_string(),
                question.product.clone(),
                question.period.to_string(),
                amount_text(question.price, market.currency()),
            ];
            rows.push(cells.join("\t"));
        }
    }
    rows
}

/// A first season starts at puzzle 1 whenever it is added, so that its calendar is full.
fn first_day(last: Option<&Season>, asked: Option<Day>, today: Day) -> Result<Day> {
    let Some(last) = last else {
        ensure!(
            asked.is_none_or(|day| day == Day::FIRST_PUZZLE),
            "season 1 starts on {}",
            Day::FIRST_PUZZLE
        );
        return Ok(Day::FIRST_PUZZLE);
    };
    let earliest = today.plus(NOTICE_DAYS).max(last.first_day.plus(1));
    // Left to itself, the last season finishes its round, so that no question is passed over.
    let round = last.days_in_round().max(1) as i32;
    let days_to_next_round = last.first_day.since(earliest).rem_euclid(round);
    let day = asked.unwrap_or(earliest.plus(days_to_next_round));
    ensure!(
        day >= earliest,
        "the earliest first day is {earliest}: {NOTICE_DAYS} days from today, and after season {} starts",
        last.number
    );
    Ok(day)
}

#[cfg(test)]
mod tests;
