//! One key as this tab knows it: what storage holds, and what it should hold.

use super::{Entries, Format, Parsed, Surprise, without};
use std::any::Any;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Health {
    Sound,
    /// To be written afresh, once the damaged text is safely set aside.
    Damaged,
    /// Never to be written.
    Newer,
}

#[derive(Clone)]
pub struct Slot {
    pub format: Format,
    /// The text that was last read or written.
    pub text: Option<String>,
    stored: Rc<Entries>,
    /// What is stored, with this tab's unsaved changes.
    pub entries: Rc<Entries>,
    pub health: Health,
    /// The last attempt to write it failed.
    pub was_refused: bool,
    /// By the store's count: when `text` was last compared with storage, and `entries` last changed.
    pub checked_at: u64,
    pub changed_at: u64,
    /// Whatever was worked out from `entries`.
    pub derived: Vec<Rc<dyn Any>>,
}

impl Slot {
    pub fn new(format: Format) -> Self {
        let nothing = Rc::<Entries>::default();
        Self {
            format,
            text: None,
            stored: nothing.clone(),
            entries: nothing,
            health: Health::Sound,
            was_refused: false,
            checked_at: 0,
            changed_at: 0,
            derived: Vec::new(),
        }
    }

    pub fn has_changes(&self) -> bool {
        !Rc::ptr_eq(&self.stored, &self.entries)
    }

    pub fn needs_writing(&self) -> bool {
        match self.health {
            Health::Sound => self.has_changes(),
            Health::Damaged => true,
            Health::Newer => false,
        }
    }

    pub fn set(&mut self, entries: Rc<Entries>, now: u64) {
        self.entries = entries;
        self.changed_at = now;
        self.derived.clear();
    }

    /// Takes in text that this tab has not seen, and makes its own unsaved changes on top of that.
    pub fn take_in(&mut self, text: Option<String>, now: u64) -> Option<Surprise> {
        let (theirs, health) = match text.as_deref().map(|text| self.format.read_text(text)) {
            None => (Vec::new(), Health::Sound),
            Some(Parsed::Whole(entries)) => (entries, Health::Sound),
            Some(Parsed::Damaged(entries)) => (entries, Health::Damaged),
            Some(Parsed::Newer) => (Vec::new(), Health::Newer),
        };
        let theirs = Rc::new(theirs);
        let (entries, surprise) = if self.has_changes() {
            let added = without(self.entries.to_vec(), &self.stored);
            let removed = without(self.stored.to_vec(), &self.entries);
            let kept = without(theirs.to_vec(), &removed);
            let (entries, surprise) = self.format.layout.merge(added, kept);
            (Rc::new(entries), surprise)
        } else {
            (theirs.clone(), None)
        };
        (self.text, self.stored, self.health) = (text, theirs, health);
        self.set(entries, now);
        surprise
    }

    /// What storage should hold, where `None` is no key at all.
    pub fn wanted_text(&self) -> Option<String> {
        (!self.entries.is_empty()).then(|| self.format.write(&self.entries))
    }

    pub fn mark_written(&mut self, text: Option<String>) {
        self.text = text;
        self.stored = self.entries.clone();
        self.health = Health::Sound;
        self.was_refused = false;
    }
}
