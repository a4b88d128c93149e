//! Makes a season and adds its rows to the tables, which the caller saves.

use super::aims::Aims;
use super::reveals::Reveals;
use super::start::{Start, first_day};
use super::{daily, receipt};
use crate::tables::{Tables, amount_text};
use anyhow::Result;
use guess_the_price::table::{SCHEDULE, SEASONS};
use guess_the_price::{Day, Dice, Market, Puzzle, Season};

pub fn append(
    tables: &mut Tables,
    aims: &Aims,
    puzzle: Puzzle,
    start: Start,
    today: Day,
) -> Result<Season> {
    let catalogue = tables.catalogue()?;
    let last = catalogue.newest_season(puzzle);
    let first_day = first_day(last, start, today)?;
    let reveals = Reveals::read(tables, &catalogue)?;
    let mut dice = Dice::new(seed(catalogue.market, puzzle, first_day));
    let lane = match puzzle {
        Puzzle::Daily => daily::lane(tables, &catalogue, &reveals, aims, first_day, &mut dice)?,
        Puzzle::Receipt => receipt::lane(&catalogue, &reveals, aims, first_day, &mut dice)?,
    };
    let season = Season {
        puzzle,
        number: last.map_or(1, |last| last.number + 1),
        first_day,
        added: today,
        lanes: vec![lane],
    };
    tables.append(SEASONS, [season_row(&season)]);
    tables.append(SCHEDULE, schedule_rows(&season, catalogue.market));
    tables.seal()?;
    Ok(season)
}

/// The same command on the same tables writes the same season.
fn seed(market: Market, puzzle: Puzzle, first_day: Day) -> u64 {
    let name = format!("{} {} {first_day}", market.code(), puzzle.code());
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
