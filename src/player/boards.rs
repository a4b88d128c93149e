//! The top tens: Classic's, and one for each shelf.

use super::finished::{CLASSIC, MAX_SCORE, SPREE};
use super::{Content, KeyFamily, Summary, finished};
use crate::domain::{Day, Market, name, sort_by_key};
use crate::store::{Key, Layout, Record, Store, Writer, decode, encode, without};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::cmp::Reverse;

pub const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Empty for the default name, which follows the language.
    pub name: String,
    pub score: i64,
    pub accuracy_tenths: i64,
    pub day: Day,
}

#[derive(Serialize, Deserialize)]
struct StoredScore {
    name: String,
    score: i64,
    /// In percent.
    accuracy: f64,
    date: String,
}

impl Record for Score {
    fn read(json: &Value) -> Option<Self> {
        let stored: StoredScore = decode(json)?;
        if !(0..=MAX_SCORE).contains(&stored.score) || !(0.0..=100.0).contains(&stored.accuracy) {
            return None;
        }
        Some(Self {
            name: name::clip(&stored.name).to_owned(),
            score: stored.score,
            accuracy_tenths: (stored.accuracy * 10.0).round() as i64,
            day: Day::parse(&stored.date)?,
        })
    }

    fn write(&self) -> Value {
        encode(StoredScore {
            name: self.name.clone(),
            score: self.score,
            accuracy: self.accuracy_tenths as f64 / 10.0,
            date: self.day.to_string(),
        })
    }

    /// All but the name.
    fn identity(&self) -> String {
        self.rank().to_string()
    }

    /// By score, then accuracy, then who came first.
    fn rank(&self) -> i64 {
        (self.score * 10_000 + self.accuracy_tenths) * 100_000_000 - self.day.number()
    }
}

/// The kind of game that a board is for.
pub fn game_of(shelf: Option<Market>) -> &'static str {
    if shelf.is_some() { SPREE } else { CLASSIC }
}

fn shelves_key() -> Key<Score> {
    Key::new("board", Layout::Best(PLACES))
}

/// A shelf's board, or Classic's.
pub fn key(shelf: Option<Market>) -> Key<Score> {
    match shelf {
        Some(market) => shelves_key().within(market.code()),
        None => Key::unprefixed(Layout::Best(PLACES)),
    }
}

/// What Classic's or Spree's bests are worked out from. A board may be older than the statistics.
pub fn key_families(game: &'static str) -> Vec<KeyFamily> {
    let key = if game == CLASSIC {
        key(None)
    } else {
        shelves_key()
    };
    let summary = move |line: Score, market| Summary {
        counts_apart: true,
        ..Summary::new(game, market, line.day, Some(line.score))
    };
    let boards = KeyFamily::summarised(key, summary).holding(Content::Scores);
    vec![boards, finished::key_family(game)]
}

/// In order, whatever order it was stored in.
pub fn board(store: &Store, shelf: Option<Market>) -> Vec<Score> {
    let mut board = store.list(&key(shelf));
    sort_by_key(&mut board, |score| Reverse(score.rank()));
    board.truncate(PLACES);
    board
}

/// Returns whether it is among the ten. Of equal scores, the earlier stays ahead.
pub fn enter(writer: &Writer, shelf: Option<Market>, score: &Score) -> bool {
    let board = board(writer, shelf);
    let is_in = board
        .get(PLACES - 1)
        .is_none_or(|last| score.rank() > last.rank());
    if is_in {
        writer.put(&key(shelf), score);
    }
    is_in
}

/// The place of the last game finished, if that is on this board.
pub fn newest_place(store: &Store, shelf: Option<Market>) -> Option<usize> {
    let games = match shelf {
        Some(market) => finished::lines_in(store, SPREE, market),
        None => finished::lines(store, CLASSIC),
    };
    let last = games.into_iter().max_by_key(|line| line.day)?;
    let is_it = |score: &Score| score.score == last.score && score.day == last.day;
    board(store, shelf).iter().rposition(is_it)
}

/// Takes out of a backup's board the scores that this phone lists under another name.
pub fn drop_renamed(backup: &Writer, ours: &Store, shelf: Option<Market>) {
    let game = game_of(shelf);
    let own_board = board(ours, shelf);
    let mut unmatched = without(own_board.clone(), &board(backup, shelf));
    let new_games = without(finished::lines(backup, game), &finished::lines(ours, game));
    let is_another_game = |score: &Score| {
        let mut games = new_games.iter();
        games.any(|line| line.score == score.score && line.day == score.day)
    };
    backup.edit(&key(shelf), |scores| {
        scores.retain(|score| {
            let twin = unmatched.iter().position(|own| own.rank() == score.rank());
            match twin.filter(|_| !own_board.contains(score) && !is_another_game(score)) {
                Some(place) => drop(unmatched.remove(place)),
                None => return true,
            }
            false
        });
    });
}
