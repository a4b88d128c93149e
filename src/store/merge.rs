//! Joins two copies of a key: a backup and the player's data, or unsaved moves and another tab's.

use super::{Entries, Entry, Layout, Stage};
use crate::domain::sort_by_key;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

/// How many entries a [`Layout::Latest`] keeps.
pub const LATEST: usize = 50;

/// Something that a merge did, and that the player would not expect.
pub enum Surprise {
    /// A game of ours gave way to a better copy.
    Replaced,
    /// Their game waits behind ours.
    Queued,
    /// Our differing copy needs this key of its own.
    Copied(String, Rc<Entry>),
}

impl Layout {
    /// Puts a record in the place of its earlier self.
    pub fn put(self, entries: &mut Entries, entry: Rc<Entry>) {
        if !matches!(self, Self::Best(_)) {
            entries.retain(|other| other.identity != entry.identity);
        }
        entries.push(entry);
        self.trim(entries);
    }

    /// Where neither copy of a record is better, ours stays.
    pub fn merge(self, ours: Entries, theirs: Entries) -> (Entries, Option<Surprise>) {
        let (mut entries, surprise) = match self {
            Self::List | Self::Latest | Self::Object => by_identity(ours, theirs),
            Self::Best(_) => {
                let new = without(theirs, &ours);
                ([ours, new].concat(), None)
            }
            Self::Current => queue(ours, theirs),
            Self::Work(copy) => match (ours.last(), theirs.is_empty()) {
                (_, true) => (ours, None),
                (Some(work), false) if !theirs.contains(work) => (
                    theirs,
                    copy(work).map(|(key, work)| Surprise::Copied(key, work)),
                ),
                _ => (theirs, None),
            },
        };
        self.trim(&mut entries);
        (entries, surprise)
    }

    fn trim(self, entries: &mut Entries) {
        match self {
            Self::Best(places) => {
                sort_by_key(entries, |entry| Reverse(entry.rank));
                entries.truncate(places);
            }
            Self::Latest => forget_least_wanted(entries),
            _ => {}
        }
    }
}

/// What only they have comes first, as if it were older.
fn by_identity(mut ours: Entries, theirs: Entries) -> (Entries, Option<Surprise>) {
    let own_count = ours.len();
    let mut places: BTreeMap<String, usize> = BTreeMap::new();
    for (place, entry) in ours.iter().enumerate() {
        places.entry(entry.identity.clone()).or_insert(place);
    }
    let mut surprise = None;
    for entry in theirs {
        let place = *places.entry(entry.identity.clone()).or_insert(ours.len());
        match ours.get_mut(place) {
            None => ours.push(entry),
            Some(own) if entry.rank > own.rank => {
                if own.stage >= Stage::Finished {
                    surprise = Some(Surprise::Replaced);
                }
                *own = entry;
            }
            Some(_) => {}
        }
    }
    ours.rotate_left(own_count);
    (ours, surprise)
}

/// Our game stays on top if it is begun, and every game that is under way is kept.
fn queue(ours: Entries, theirs: Entries) -> (Entries, Option<Surprise>) {
    if ours.is_empty() {
        return (theirs, None);
    }
    let own_count = ours.len();
    let (mut games, surprise) = by_identity(ours, theirs);
    let own = games.split_off(games.len() - own_count);
    games.retain(|game| game.stage == Stage::UnderWay);
    if games.is_empty() {
        return (own, surprise);
    }
    let waiting = games.len();
    games.extend(own.into_iter().filter(|game| game.stage != Stage::NotBegun));
    let queued = (games.len() > waiting).then_some(Surprise::Queued);
    (games, surprise.or(queued))
}

/// Of entries that matter alike, the oldest goes. The newest stays whatever it is.
fn forget_least_wanted(entries: &mut Entries) {
    let mut excess = entries.len().saturating_sub(LATEST);
    let newest = entries.pop();
    for stage in [Stage::Closed, Stage::NotBegun, Stage::Finished] {
        entries.retain(|entry| {
            let goes = excess > 0 && entry.stage == stage;
            excess -= usize::from(goes);
            !goes
        });
    }
    entries.extend(newest);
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
