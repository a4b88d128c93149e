//! Changes keys without ever overwriting blind.
//!
//! Every change is made on top of what is stored now. One that storage refuses waits in memory,
//! and is merged with whatever is stored by the time it can be written.

use super::{Entry, Format, Health, Key, Layout, Record, Slot, Stage, Store, aside_key};
use crate::domain::sort_by_key;
use std::ops::Deref;
use std::rc::Rc;

/// The store, for the length of one write.
pub struct Writer<'a>(pub(super) &'a Store);

impl Deref for Writer<'_> {
    type Target = Store;

    fn deref(&self) -> &Store {
        self.0
    }
}

impl Writer<'_> {
    /// In the place of any record with the same identity.
    pub fn put<T: Record>(&self, key: &Key<T>, record: &T) {
        let entry = Entry::of(record);
        self.stage(&key.name, key.format, &mut |entries| {
            key.format.layout.put(entries, entry.clone());
        });
    }

    /// Ends a key's current game, and begins `next` unless another game has been waiting.
    pub fn move_on<T: Record>(&self, key: &Key<T>, next: Option<&T>) {
        self.stage(&key.name, key.format, &mut |games| {
            games.pop();
            if games.is_empty() {
                games.extend(next.map(Entry::of));
            }
        });
    }

    /// Lets `change` edit, add or remove any of a key's records.
    pub fn edit<T: Record>(&self, key: &Key<T>, change: impl FnOnce(&mut Vec<T>)) {
        let mut records = self.list(key);
        change(&mut records);
        self.stage(&key.name, key.format, &mut |entries| {
            *entries = records.iter().map(Entry::of).collect();
        });
    }

    /// Adds entries from a backup or an older key. Of two copies of a record, the better stays.
    pub fn merge(&self, name: &str, format: Format, entries: &[Rc<Entry>]) {
        self.stage_merge(name, format, entries);
    }

    /// Like [`Self::merge`], but a finished game makes way for one that is under way.
    pub fn import(&self, name: &str, format: Format, entries: &[Rc<Entry>]) {
        self.merge(name, format, entries);
        if matches!(format.layout, Layout::Current) {
            self.stage(name, format, &mut |games| {
                if games.iter().any(|game| game.stage == Stage::UnderWay) {
                    games.retain(|game| game.stage == Stage::UnderWay);
                }
            });
        }
    }
}

/// Runs `change` on what is stored now, and stores the result or leaves it waiting.
///
/// It asks storage again for each key that it reads: word of another tab's write may still be on
/// its way.
pub fn write<T>(store: &Store, change: impl FnOnce(&Writer) -> T) -> T {
    // No event says that a block has been lifted.
    if store.was_blocked.replace(false) && !store.is_blocked() {
        store.storage_changed();
    }
    let trusted_since = store.trusted_since.replace(store.tick());
    let outcome = change(&Writer(store));
    flush(store);
    store.trusted_since.set(trusted_since);
    outcome
}

/// Writes every slot that needs it. Returns the keys that it wrote, in order, with their old text.
pub(super) fn flush(store: &Store) -> Vec<(String, Option<String>)> {
    // Catching up with storage may bring damage to light, and so add to what waits.
    for (name, format) in waiting(store) {
        store.slot(&name, format);
    }
    let aside = aside_key().name;
    let mut written = Vec::new();
    let is_stuck = |slot: &Slot| slot.health == Health::Newer && slot.has_changes();
    let mut was_any_refused = store.slots.borrow().get(&aside).is_some_and(is_stuck);
    let mut queue = waiting(store);
    // What removes text goes last, and only if all else is stored: that text may have moved.
    let removes_text = |slot: &Slot| slot.health == Health::Damaged || slot.entries.is_empty();
    sort_by_key(&mut queue, |(name, format)| {
        *name != aside && removes_text(&store.slot(name, *format))
    });
    for (name, format) in queue {
        let mut slot = store.slot(&name, format);
        let text = slot.wanted_text();
        let must_wait = was_any_refused && name != aside && removes_text(&slot);
        // Where reading fails, a write that got through would overwrite blind.
        if !must_wait && !store.is_blocked() && store.backend.set(&name, text.as_deref()) {
            written.push((name, slot.text.take()));
            slot.mark_written(text);
        } else {
            was_any_refused = true;
            slot.was_refused = true;
        }
        slot.changed_at = store.tick();
    }
    written
}

fn waiting(store: &Store) -> Vec<(String, Format)> {
    let slots = store.slots.borrow();
    let waiting = slots.iter().filter(|(_, slot)| slot.needs_writing());
    waiting
        .map(|(name, slot)| (name.clone(), slot.format))
        .collect()
}

/// Removes a family of keys at once, whatever they hold. The family `""` is everything.
///
/// It never waits: it returns false if anything is still there, and this tab then still shows that.
pub fn delete(store: &Store, family: &str) -> bool {
    if store.is_blocked() {
        return false;
    }
    for name in store.names(family) {
        if store.backend.set(&name, None) {
            store.slots.borrow_mut().remove(&name);
        }
    }
    store.storage_changed();
    let is_gone = store.names(family).is_empty();
    if is_gone && family.is_empty() {
        store.mishaps.take();
    }
    is_gone
}
