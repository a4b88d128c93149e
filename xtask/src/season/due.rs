//! `season --due`: extends every schedule that would soon repeat.

use super::aims::Aims;
use super::append::append;
use super::start::{Start, earliest};
use super::{announce, reveals};
use crate::tables::Tables;
use anyhow::{Result, ensure};
use guess_the_price::{Day, Lane, Puzzle, Season};
use std::path::Path;

const DAYS_AHEAD: i32 = 90;

/// A market that fails is named and changes nothing. The others go on.
pub fn extend_all(root: &Path, today: Day) -> Result<()> {
    let (mut added, mut failed) = (0, Vec::new());
    for mut tables in Tables::load_all(root)? {
        let market = tables.market();
        match extend(&mut tables, root, today) {
            Ok(seasons) => {
                added += seasons.len();
                seasons.iter().for_each(|season| announce(market, season));
            }
            Err(error) => {
                eprintln!("{}: {error:#}", market.code());
                failed.push(market.code());
            }
        }
    }
    ensure!(failed.is_empty(), "not extended: {}", failed.join(", "));
    if added == 0 {
        println!("No schedule repeats within {DAYS_AHEAD} days");
    }
    Ok(())
}

fn extend(tables: &mut Tables, root: &Path, today: Day) -> Result<Vec<Season>> {
    let aims = Aims::read(root, tables.market())?;
    let mut added = Vec::new();
    while let Some(day) = due_on(tables, Puzzle::Daily, today)? {
        added.push(append(tables, &aims, Puzzle::Daily, Start::On(day), today)?);
    }
    // Receipts are laid out around the Dailies, so new Dailies may call for new receipts.
    let mut spoilt_from = None;
    if let Some(daily) = added.first()
        && reveals::receipts_spoil(tables, daily.first_day)?
    {
        spoilt_from = Some(daily.first_day);
    }
    loop {
        let due = due_on(tables, Puzzle::Receipt, today)?;
        let Some(day) = due.into_iter().chain(spoilt_from.take()).min() else {
            break;
        };
        let season = append(tables, &aims, Puzzle::Receipt, Start::On(day), today)?;
        added.push(season);
    }
    if !added.is_empty() {
        tables.save()?;
    }
    Ok(added)
}

/// The day on which a new season should start, if one is due.
fn due_on(tables: &Tables, puzzle: Puzzle, today: Day) -> Result<Option<Day>> {
    let repeats_on = tables.catalogue()?.newest_season(puzzle).map(first_repeat);
    let due = repeats_on.filter(|day| day.since(today) <= DAYS_AHEAD);
    Ok(due.map(|day| day.max(earliest(today))))
}

/// When its shortest lane starts over.
fn first_repeat(season: &Season) -> Day {
    let days = |lane: &Lane| lane.questions.len() / lane.per_day.max(1);
    let shortest = season.lanes.iter().map(days).min().unwrap_or(0);
    season.first_day.plus(shortest as i32)
}
