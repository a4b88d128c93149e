//! Joins two lists of entries: a move onto what is stored, or a backup onto the player's data.

use super::records::{FINISHED, Record};
use crate::game::board::{self, Score};
use crate::game::ordering::sort_by_key;
use serde_json::Value;
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// A record that has been checked, with what a merge needs to know about it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub json: Value,
    pub identity: String,
    rank: i64,
    game: i64,
    text: OnceCell<String>,
}

/// All else follows from the JSON.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

impl Entry {
    pub fn of<T: Record>(record: &T) -> Self {
        Self {
            json: record.write(),
            identity: record.identity(),
            rank: record.rank(),
            game: record.game(),
            text: OnceCell::new(),
        }
    }

    /// Kept once it is made, since a list is stored whole at each change.
    pub fn text(&self) -> &str {
        self.text.get_or_init(|| self.json.to_string())
    }

    /// Whether any play would be lost with it.
    pub fn is_begun(&self) -> bool {
        self.rank != 0
    }

    /// True for the same game further on, or for a game under way against another not yet begun.
    pub fn beats(&self, rival: &Self) -> bool {
        if self.game == rival.game {
            self.rank > rival.rank
        } else {
            self.is_begun() && self.rank < FINISHED && !rival.is_begun()
        }
    }
}

/// Leaves one entry of each identity, in the order of their last change. Where a later entry meets
/// an earlier one, `replaces(later, earlier)` decides.
pub fn list(
    earlier: Vec<Entry>,
    later: Vec<Entry>,
    replaces: impl Fn(&Entry, &Entry) -> bool,
) -> Vec<Entry> {
    let first_later = earlier.len();
    let mut kept: BTreeMap<String, (usize, Entry)> = BTreeMap::new();
    for (place, entry) in earlier.into_iter().chain(later).enumerate() {
        let stays = match kept.get(&entry.identity) {
            Some((_, rival)) => place >= first_later && replaces(&entry, rival),
            None => true,
        };
        if stays {
            kept.insert(entry.identity.clone(), (place, entry));
        }
    }
    let mut kept: Vec<(usize, Entry)> = kept.into_values().collect();
    sort_by_key(&mut kept, |(place, _)| *place);
    kept.into_iter().map(|(_, entry)| entry).collect()
}

/// The top ten of both.
pub fn board(earlier: &[Entry], later: &[Entry]) -> Vec<Entry> {
    let scores = earlier
        .iter()
        .chain(later)
        .filter_map(|entry| Score::read(&entry.json));
    board::top_ten(scores).iter().map(Entry::of).collect()
}

/// Each of `others` accounts for one equal item only: a board may hold true twins.
pub fn without<T: PartialEq>(mut items: Vec<T>, others: &[T]) -> Vec<T> {
    for other in others {
        if let Some(place) = items.iter().position(|item| item == other) {
            items.remove(place);
        }
    }
    items
}
