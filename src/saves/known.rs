//! What a store need not ask storage for again, until it hears that storage has changed.

use std::collections::BTreeSet;
use std::rc::Rc;

pub(super) type Names = Rc<BTreeSet<String>>;

#[derive(Default)]
pub(super) struct Known {
    /// Without somebody to tell the store of changes, nothing stays known.
    is_kept: bool,
    /// The keys whose slots are up to date.
    keys: BTreeSet<String>,
    /// The name of every stored key.
    names: Option<Names>,
    /// The keys that the move under way has read. It trusts nothing older.
    pub of_this_move: Option<BTreeSet<String>>,
}

impl Known {
    pub fn kept() -> Self {
        Self {
            is_kept: true,
            ..Self::default()
        }
    }

    pub fn forget(&mut self) {
        self.keys.clear();
        self.names = None;
    }

    pub fn has(&self, key: &str) -> bool {
        let keys = self.of_this_move.as_ref().unwrap_or(&self.keys);
        self.is_kept && keys.contains(key)
    }

    pub fn was_read_in_this_move(&self, key: &str) -> bool {
        self.of_this_move.is_some() && self.has(key)
    }

    pub fn note_read(&mut self, key: &str) {
        self.keys.insert(key.to_owned());
        if let Some(keys) = &mut self.of_this_move {
            keys.insert(key.to_owned());
        }
    }

    pub fn names(&self) -> Option<Names> {
        let is_trusted = self.is_kept && self.of_this_move.is_none();
        self.names.clone().filter(|_| is_trusted)
    }

    pub fn note_names(&mut self, names: Names) {
        self.names = Some(names);
    }

    pub fn note_written(&mut self, key: &str, is_stored: bool) {
        self.names.take_if(|names| names.contains(key) != is_stored);
    }
}
