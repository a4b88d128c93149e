//! The line that a game leaves in the statistics when it is played to its end.

use super::{Content, KeyFamily, Summary};
use crate::domain::{Day, Market};
use crate::store::{DayNumber, Key, Layout, Record, Stage, Store, Writer, decode, encode};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

/// The most that any game with such a line can score.
pub const MAX_SCORE: i64 = 1000;

/// The kinds of game that a duel can count as.
pub const CLASSIC: &str = "classic";
pub const SPREE: &str = "spree";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    pub id: u32,
    pub day: Day,
    pub score: i64,
}

/// `[id, day, score]`
#[derive(Serialize, Deserialize)]
struct StoredFinished(u32, DayNumber, i64);

impl Record for Finished {
    fn read(json: &Value) -> Option<Self> {
        let StoredFinished(id, DayNumber(day), score) = decode(json)?;
        (0..=MAX_SCORE)
            .contains(&score)
            .then_some(Self { id, day, score })
    }

    fn write(&self) -> Value {
        encode(StoredFinished(self.id, DayNumber(self.day), self.score))
    }

    /// A backup can carry a game to another phone, where it may end with another score.
    fn identity(&self) -> String {
        format!("{} {}", self.id, self.score)
    }
}

fn key(game: &str) -> Key<Finished> {
    Key::new("finished", Layout::List).within(game)
}

pub fn key_family(game: &'static str) -> KeyFamily {
    let summary =
        move |line: Finished, market| Summary::new(game, market, line.day, Some(line.score));
    KeyFamily::summarised(key(game), summary).holding(Content::FinishedGames)
}

pub fn lines(store: &Store, game: &str) -> Vec<Finished> {
    store.list_family(&key(game))
}

pub fn lines_in(store: &Store, game: &str, market: Market) -> Vec<Finished> {
    store.list_family(&key(game).within(market.code()))
}

pub fn has_any(store: &Store, game: &str) -> bool {
    store.has(&key(game))
}

/// `market` is for a game whose best is kept by market.
pub fn count(writer: &Writer, game: &str, market: Option<Market>, line: Finished) {
    let key = market.map_or(key(game), |market| key(game).within(market.code()));
    writer.put(&key.in_year_of(line.day), &line);
}

/// Takes out of a backup the games under way that this phone has played to their end since.
pub fn drop_those_finished_here<T: Record>(
    backup: &Writer,
    ours: &Store,
    game: &str,
    key: &Key<T>,
) {
    let ids = lines(ours, game)
        .into_iter()
        .map(|line| line.id.to_string());
    let ids: BTreeSet<String> = ids.collect();
    for key in backup.family(key) {
        backup.edit(&key, |games| {
            games.retain(|game| game.stage() != Stage::UnderWay || !ids.contains(&game.identity()));
        });
    }
}
