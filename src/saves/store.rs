//! Reads and writes keys without ever overwriting blind.
//!
//! Every write is one change on top of what is stored now. A change that cannot be written waits in
//! memory, and is played onto whatever is stored when it can be.

use super::backend::Backend;
use super::changes::{Changes, Sources};
use super::digest::Digests;
use super::keys::{self, Key, Kind};
use super::known::{Known, Names};
use super::merge::Entry;
use super::records::{Named, Record, fingerprint};
use super::slot::{Slot, State};
use std::cell::{Cell, RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    Damaged,
    Newer,
}

/// Entries to be put under one key.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Change {
    pub key: String,
    pub kind: Kind,
    pub entries: Vec<Entry>,
}

pub struct Store {
    backend: Box<dyn Backend>,
    slots: RefCell<BTreeMap<String, Slot>>,
    known: RefCell<Known>,
    changes: Changes,
    pub(super) digests: Digests,
    found_damage: Cell<bool>,
    is_only_looking: Cell<bool>,
    /// The troubles at the last call of [`Backend::changed`].
    reported: RefCell<Vec<Trouble>>,
}

/// Reading.
impl Store {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self {
            backend: Box::new(backend),
            slots: RefCell::default(),
            known: RefCell::default(),
            changes: Changes::default(),
            digests: Digests::default(),
            found_damage: Cell::new(false),
            is_only_looking: Cell::new(false),
            reported: RefCell::default(),
        }
    }

    /// A store that keeps what it has read until [`Self::storage_changed`] is called.
    pub(crate) fn remembering(backend: impl Backend + 'static) -> Self {
        Self {
            known: RefCell::new(Known::kept()),
            ..Self::new(backend)
        }
    }

    /// Call when another tab has written, or may have.
    pub(crate) fn storage_changed(&self) {
        self.known.borrow_mut().forget();
        self.changes.note_unknown_change();
    }

    /// Asks storage again for each key that `act` reads, as a move must: word of another tab's write
    /// may still be on its way.
    pub(crate) fn afresh<T>(&self, act: impl FnOnce(&Store) -> T) -> T {
        let outer_move = self
            .known
            .borrow_mut()
            .of_this_move
            .replace(BTreeSet::new());
        let outcome = act(self);
        self.known.borrow_mut().of_this_move = outer_move;
        outcome
    }

    /// Within a move, for what only steers a deal and may be a moment old.
    pub(super) fn as_last_read<T>(&self, read: impl FnOnce() -> T) -> T {
        let this_move = self.known.borrow_mut().of_this_move.take();
        let found = read();
        self.known.borrow_mut().of_this_move = this_move;
        found
    }

    /// A [`Self::look`], with what [`Self::is_outdated`] needs to know of it.
    pub(crate) fn look_with_sources<T>(&self, read: impl FnOnce(&Store) -> T) -> (T, Sources) {
        self.changes.sources_of(|| self.look(read))
    }

    /// False if the same reading would surely give the same result.
    pub(crate) fn is_outdated(&self, sources: &Sources) -> bool {
        self.changes.may_concern(sources)
    }

    /// Reads with no write and no call of [`Backend::changed`], as a view must. Damage that it
    /// finds waits for [`Self::settle`].
    pub(crate) fn look<T>(&self, read: impl FnOnce(&Store) -> T) -> T {
        let was_only_looking = self.is_only_looking.replace(true);
        let found = read(self);
        self.is_only_looking.set(was_only_looking);
        found
    }

    pub fn list<T: Record>(&self, key: &Key<T>) -> Vec<T> {
        self.records(&key.name, key.kind)
    }

    pub fn is_empty<T>(&self, key: &Key<T>) -> bool {
        self.entries(&key.name, key.kind).is_empty()
    }

    /// The record of a key that holds only one.
    pub fn get<T: Record>(&self, key: &Key<T>) -> Option<T> {
        self.find(key, "")
    }

    pub fn find<T: Record>(&self, key: &Key<T>, identity: &str) -> Option<T> {
        let entries = self.entries(&key.name, key.kind);
        let entry = entries.iter().find(|entry| entry.identity == identity)?;
        T::read(&entry.json)
    }

    /// Every year of a history, the oldest first.
    pub fn all_years<T: Record>(&self, key: &Key<T>) -> Vec<T> {
        self.keys_under(&format!("{}.", key.name))
            .iter()
            .flat_map(|year| self.records(year, key.kind))
            .collect()
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.changes.note_open_ended_read();
        let slots = self.slots.borrow();
        let is_stuck = |slot: &Slot| slot.was_refused && slot.needs_writing();
        let mut troubles = Vec::new();
        if slots.values().any(is_stuck) {
            troubles.push(Trouble::CannotSave);
        }
        if self.found_damage.get() {
            troubles.push(Trouble::Damaged);
        }
        if slots.values().any(|slot| slot.state == State::Newer) {
            troubles.push(Trouble::Newer);
        }
        troubles
    }

    pub(super) fn is_blocked(&self) -> bool {
        let is_blocked = self.backend.is_blocked();
        if is_blocked {
            // Nothing says when a block is lifted.
            self.changes.note_open_ended_read();
        }
        is_blocked
    }

    /// Our keys that start with `prefix`, stored or only in memory.
    pub(super) fn keys_under(&self, prefix: &str) -> BTreeSet<String> {
        self.changes.note_read(prefix);
        let stored = self.stored_names();
        let slots = self.slots.borrow();
        let in_memory = slots
            .iter()
            .filter(|(_, slot)| {
                !slot.entries.is_empty() && (stored.is_none() || slot.has_changes())
            })
            .map(|(name, _)| name);
        let stored = stored.iter().flat_map(|names| names.iter());
        stored
            .chain(in_memory)
            .filter(|name| name.starts_with(prefix) && keys::is_ours(name))
            .cloned()
            .collect()
    }

    /// `None` while storage is blocked.
    fn stored_names(&self) -> Option<Names> {
        if let Some(names) = self.known.borrow().names() {
            return Some(names);
        }
        if self.is_blocked() {
            return None;
        }
        let names = Names::new(self.backend.keys().into_iter().collect());
        self.known.borrow_mut().note_names(names.clone());
        Some(names)
    }

    pub(super) fn stored_text(&self, key: &str) -> Option<String> {
        self.changes.note_read(key);
        self.backend.get(key)
    }

    pub(super) fn records<T: Record>(&self, key: &str, kind: Kind) -> Vec<T> {
        self.entries(key, kind)
            .iter()
            .filter_map(|entry| T::read(&entry.json))
            .collect()
    }

    pub(super) fn entries(&self, key: &str, kind: Kind) -> Rc<Vec<Entry>> {
        self.changes.note_read(key);
        let entries = self.slot(key, kind).entries.clone();
        if !self.is_only_looking.get() && self.has_news() {
            self.commit();
        }
        entries
    }

    /// Whether a read has turned up damage or newer data that nothing has dealt with yet.
    fn has_news(&self) -> bool {
        let is_untried = |slot: &Slot| slot.state == State::Damaged && !slot.was_refused;
        self.slots.borrow().values().any(is_untried) || self.troubles() != *self.reported.borrow()
    }

    /// A key's slot, up to date with storage.
    fn slot(&self, key: &str, kind: Kind) -> RefMut<'_, Slot> {
        let is_new = !self.slots.borrow().contains_key(key);
        if is_new {
            let empty = Slot::new(kind.format());
            self.slots.borrow_mut().insert(key.to_owned(), empty);
        }
        if is_new || !self.known.borrow().has(key) {
            self.refresh(key);
        }
        RefMut::map(self.slots.borrow_mut(), |slots| {
            slots.get_mut(key).expect("the slot was made above")
        })
    }

    fn refresh(&self, key: &str) {
        let stored = self.backend.get(key);
        if stored.is_none() && self.is_blocked() {
            return;
        }
        self.known.borrow_mut().note_read(key);
        let damaged_text = match self.slots.borrow_mut().get_mut(key) {
            Some(slot) if slot.stored != stored => {
                self.changes.note_change(key);
                slot.take_in(stored.clone());
                stored.filter(|_| slot.state == State::Damaged)
            }
            _ => None,
        };
        if let Some(text) = damaged_text {
            // Named by its content, so that a second mishap does not replace the first.
            let name = format!("{key}#{}", fingerprint(&text));
            self.hold(&keys::aside(), &Named(name, text));
            self.found_damage.set(true);
        }
    }
}

/// Writing.
impl Store {
    pub fn put<T: Record>(&self, key: &Key<T>, record: &T) {
        self.hold(key, record);
        self.commit();
    }

    fn slot_to_change(&self, key: &str, kind: Kind) -> RefMut<'_, Slot> {
        self.changes.note_change(key);
        self.slot(key, kind)
    }

    /// Returns false if storage refused it.
    fn store_text(&self, key: &str, text: Option<&str>) -> bool {
        self.changes.note_change(key);
        self.known.borrow_mut().note_written(key, text.is_some());
        self.backend.set(key, text)
    }

    /// Makes a change in memory, for [`Self::commit`] to write.
    pub(super) fn hold<T: Record>(&self, key: &Key<T>, record: &T) {
        self.slot_to_change(&key.name, key.kind)
            .put(vec![Entry::of(record)], self.is_blocked());
    }

    /// Holds `new` in the place of `old`, if that is still there.
    pub(super) fn hold_correction<T: Record>(&self, key: &Key<T>, old: &T, new: &T) {
        self.slot_to_change(&key.name, key.kind)
            .correct(Entry::of(old), Entry::of(new));
    }

    /// Ends a game. Like any move, this waits if storage is blocked, and spares newer data.
    pub(super) fn discard<T>(&self, key: &Key<T>) {
        self.slot_to_change(&key.name, key.kind).clear();
        self.commit();
    }

    pub(super) fn put_all(&self, changes: Vec<Change>) {
        for change in changes {
            self.slot_to_change(&change.key, change.kind)
                .put(change.entries, self.is_blocked());
        }
        self.commit();
    }

    /// Stores every change, or returns false with storage and memory as they were.
    pub(super) fn put_all_or_nothing(&self, changes: Vec<Change>) -> bool {
        self.flush();
        let mut written: Vec<(String, Slot)> = Vec::new();
        let mut earlier_texts = Vec::new();
        for change in changes {
            let mut slot = self.slot(&change.key, change.kind).clone();
            let earlier_text = slot.stored.clone();
            slot.put(change.entries, false);
            if slot.state != State::Sound || !self.write(&change.key, &mut slot) {
                // Backwards, so that storage passes only through states that it has held.
                for ((key, _), text) in written.iter().zip(&earlier_texts).rev() {
                    self.store_text(key, Option::as_deref(text));
                }
                return false;
            }
            written.push((change.key, slot));
            earlier_texts.push(earlier_text);
        }
        self.slots.borrow_mut().extend(written);
        self.report();
        true
    }

    pub(super) fn commit(&self) {
        if !self.is_only_looking.get() {
            self.flush();
            self.report();
        }
    }

    /// Writes what waits, and reports a change only if there is one.
    pub(crate) fn settle(&self) {
        let wrote = self.write_waiting();
        if wrote || self.troubles() != *self.reported.borrow() {
            self.report();
        }
    }

    /// Writes whatever is waiting, if storage will take it now.
    pub fn flush(&self) {
        self.write_waiting();
    }

    /// Returns whether any key stopped waiting.
    fn write_waiting(&self) -> bool {
        let waiting: Vec<String> = self
            .slots
            .borrow()
            .iter()
            .filter(|(_, slot)| slot.needs_writing())
            .map(|(key, _)| key.clone())
            .collect();
        if waiting.is_empty() {
            return false;
        }
        for key in &waiting {
            if !self.known.borrow().was_read_in_this_move(key) {
                self.refresh(key);
            }
        }
        let mut slots = self.slots.borrow_mut();
        let aside = keys::aside().name;
        let mut damage_is_kept = true;
        if let Some(slot) = slots.get_mut(&aside) {
            self.write(&aside, slot);
            damage_is_kept = !slot.has_changes();
        }
        for (key, slot) in slots.iter_mut() {
            if slot.state == State::Damaged && !damage_is_kept {
                slot.was_refused = true;
            } else {
                self.write(key, slot);
            }
        }
        let is_done = |key| slots.get(key).is_some_and(|slot| !slot.needs_writing());
        waiting.iter().any(is_done)
    }

    /// Returns false if storage refused it.
    fn write(&self, key: &str, slot: &mut Slot) -> bool {
        if !slot.needs_writing() {
            return true;
        }
        let text = slot.text();
        // Where reading fails, a write that got through would overwrite blind.
        if self.is_blocked() || !self.store_text(key, text.as_deref()) {
            slot.was_refused = true;
            return false;
        }
        slot.mark_written(text);
        true
    }

    pub(super) fn report(&self) {
        self.reported.replace(self.troubles());
        self.backend.changed();
    }
}

/// Deleting.
impl Store {
    pub fn remove(&self, key: &str) {
        self.slots.borrow_mut().remove(key);
        self.store_text(key, None);
        self.report();
    }

    pub fn remove_everything(&self) {
        self.found_damage.set(false);
        for key in self.keys_under("") {
            self.remove(&key);
        }
    }

    /// Returns whether the key is really gone. If not, this tab still shows what it holds.
    pub(super) fn delete(&self, key: &str) -> bool {
        let is_gone =
            !self.is_blocked() && self.store_text(key, None) && self.backend.get(key).is_none();
        if is_gone {
            self.slots.borrow_mut().remove(key);
        }
        is_gone
    }

    /// Returns false unless all of it is really gone.
    pub(crate) fn delete_everything(&self) -> bool {
        for key in self.keys_under("") {
            self.delete(&key);
        }
        let is_all_gone = !self.is_blocked() && self.keys_under("").is_empty();
        if is_all_gone {
            self.slots.borrow_mut().clear();
            self.found_damage.set(false);
        }
        self.report();
        is_all_gone
    }
}
