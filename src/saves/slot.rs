//! One key as this tab knows it: what was last stored, with the changes that wait on top.

use super::document::{Format, Reading};
use super::merge::Entry;
use std::mem;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Sound,
    /// To be written afresh, once the damaged text is safely set aside.
    Damaged,
    /// Never to be written.
    Newer,
}

/// Changes that storage has not taken yet.
#[derive(Clone, Default)]
struct Waiting {
    /// What is stored is to go, before `entries` are put in.
    removal: bool,
    entries: Vec<Entry>,
    /// Stored entries, each with the one that takes its place.
    corrections: Vec<(Entry, Entry)>,
    /// Some were made while storage could not be read.
    made_blind: bool,
}

#[derive(Clone)]
pub struct Slot {
    format: Format,
    /// The text that was last read or written.
    pub stored: Option<String>,
    /// What is stored, with the waiting changes on top.
    pub entries: Rc<Vec<Entry>>,
    pub state: State,
    /// The last attempt to write it failed.
    pub was_refused: bool,
    waiting: Waiting,
}

impl Slot {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            stored: None,
            entries: Rc::default(),
            state: State::Sound,
            was_refused: false,
            waiting: Waiting::default(),
        }
    }

    pub fn has_changes(&self) -> bool {
        let waiting = &self.waiting;
        waiting.removal || !waiting.entries.is_empty() || !waiting.corrections.is_empty()
    }

    pub fn needs_writing(&self) -> bool {
        match self.state {
            State::Sound => self.has_changes(),
            State::Damaged => true,
            State::Newer => false,
        }
    }

    fn read(&self, text: Option<&str>) -> (Vec<Entry>, State) {
        match text.map(|text| self.format.read_text(text)) {
            None => (Vec::new(), State::Sound),
            Some(Reading::Whole(entries)) => (entries, State::Sound),
            Some(Reading::Damaged(entries)) => (entries, State::Damaged),
            Some(Reading::Newer) => (Vec::new(), State::Newer),
        }
    }

    /// Plays the waiting changes onto text that this tab has not seen before.
    pub fn take_in(&mut self, stored: Option<String>) {
        let (mut entries, state) = self.read(stored.as_deref());
        for (old, new) in &self.waiting.corrections {
            replace(&mut entries, old, new);
        }
        if !self.waiting.entries.is_empty() {
            let (known, _) = self.read(self.stored.as_deref());
            let replaces = |ours: &Entry, theirs: &Entry| {
                if self.waiting.made_blind && !known.contains(theirs) {
                    // The player never saw it, so cannot have meant to replace it.
                    !theirs.is_begun()
                } else {
                    !theirs.beats(ours)
                }
            };
            let ours = self.waiting.entries.clone();
            entries = self.format.join(entries, ours, replaces);
            self.waiting.entries.retain(|ours| entries.contains(ours));
        }
        // It was the earlier text that the player wanted gone.
        self.waiting.removal = false;
        self.stored = stored;
        self.entries = Rc::new(entries);
        self.state = state;
    }

    pub fn put(&mut self, entries: Vec<Entry>, is_blind: bool) {
        let shown = Rc::unwrap_or_clone(mem::take(&mut self.entries));
        self.entries = Rc::new(self.format.put(shown, entries.clone()));
        let waiting = mem::take(&mut self.waiting.entries);
        self.waiting.entries = self.format.put(waiting, entries);
        self.waiting.made_blind |= is_blind;
    }

    /// Changes one entry where it stands.
    pub fn correct(&mut self, old: Entry, new: Entry) {
        let shown: &mut Vec<Entry> = Rc::make_mut(&mut self.entries);
        if replace(shown, &old, &new) && !replace(&mut self.waiting.entries, &old, &new) {
            self.waiting.corrections.push((old, new));
        }
    }

    pub fn clear(&mut self) {
        self.entries = Rc::default();
        self.waiting = Waiting {
            removal: true,
            ..Waiting::default()
        };
    }

    /// What storage should hold, where `None` is no key at all.
    pub fn text(&self) -> Option<String> {
        if self.waiting.removal && self.entries.is_empty() {
            return None;
        }
        Some(self.format.write_text(&self.entries))
    }

    pub fn mark_written(&mut self, text: Option<String>) {
        self.stored = text;
        self.state = State::Sound;
        self.was_refused = false;
        self.waiting = Waiting::default();
    }
}

/// Returns whether `old` was there. Of twins, the last is the newest.
fn replace(entries: &mut [Entry], old: &Entry, new: &Entry) -> bool {
    let Some(entry) = entries.iter_mut().rfind(|entry| **entry == *old) else {
        return false;
    };
    *entry = new.clone();
    true
}
