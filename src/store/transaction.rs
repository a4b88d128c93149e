//! Changes that can be looked at first, and are then stored whole or not at all.

use super::writer::flush;
use super::{NoStorage, Slot, Store, Writer};
use std::ops::Deref;
use std::rc::Rc;

/// A copy of a store. Nothing that is written to it reaches storage before [`Self::commit`].
pub struct Transaction(Store);

impl Deref for Transaction {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.0
    }
}

impl Transaction {
    pub fn on(store: &Store) -> Self {
        let copy = Store::new(store.backend.clone());
        let mut slots = store.slots.borrow().clone();
        for slot in slots.values_mut() {
            slot.checked_at = 0;
        }
        copy.slots.replace(slots);
        Self(copy)
    }

    pub fn in_memory() -> Self {
        Self(Store::new(Rc::new(NoStorage)))
    }

    pub fn writer(&self) -> Writer<'_> {
        Writer(&self.0)
    }

    /// Returns false, with storage as it was, unless every change is stored.
    pub fn commit(self, store: &Store) -> bool {
        let is_stuck = |(name, slot): (&String, &Slot)| {
            let was_so = |own: &Slot| Rc::ptr_eq(&own.entries, &slot.entries);
            // Moves that wait under a newer release's key are not this transaction's.
            slot.has_changes() && !store.slots.borrow().get(name).is_some_and(was_so)
        };
        let written = flush(&self);
        let is_whole = !self.is_blocked() && !self.slots.borrow().iter().any(is_stuck);
        if !is_whole {
            // Backwards, so that storage passes only through states that it has held.
            for (name, text) in written.iter().rev() {
                self.backend.set(name, text.as_deref());
            }
        }
        store.storage_changed();
        is_whole
    }
}
