//! Which keys have changed, and which keys a view has read, so that only the views that a change
//! concerns read again.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

/// What one reading of the saves depended on.
#[derive(Clone, Default)]
pub(crate) struct Sources {
    /// Whole keys, or what the names in a list of keys start with.
    prefixes: BTreeSet<String>,
    /// It saw more than keys, such as a trouble.
    is_open_ended: bool,
    /// How many changes had been made by then.
    changes_seen: u64,
}

#[derive(Default)]
pub(super) struct Changes {
    count: Cell<u64>,
    /// The count at each key's last change.
    of_key: RefCell<BTreeMap<String, u64>>,
    /// The count when any key may last have changed.
    of_any_key: Cell<u64>,
    /// Those of the reading that is under way.
    sources: RefCell<Option<Sources>>,
}

impl Changes {
    fn next(&self) -> u64 {
        self.count.update(|count| count + 1);
        self.count.get()
    }

    pub fn note_change(&self, key: &str) {
        self.of_key.borrow_mut().insert(key.to_owned(), self.next());
    }

    pub fn note_unknown_change(&self) {
        self.of_any_key.set(self.next());
    }

    pub fn note_read(&self, prefix: &str) {
        if let Some(sources) = &mut *self.sources.borrow_mut() {
            sources.prefixes.insert(prefix.to_owned());
        }
    }

    pub fn note_open_ended_read(&self) {
        if let Some(sources) = &mut *self.sources.borrow_mut() {
            sources.is_open_ended = true;
        }
    }

    pub fn sources_of<T>(&self, read: impl FnOnce() -> T) -> (T, Sources) {
        let outer = self.sources.replace(Some(Sources::default()));
        let found = read();
        let mut sources = self.sources.replace(outer).unwrap_or_default();
        sources.changes_seen = self.count.get();
        (found, sources)
    }

    pub fn may_concern(&self, sources: &Sources) -> bool {
        let is_new = |count: u64| count > sources.changes_seen;
        let was_read = |key: &str| sources.prefixes.iter().any(|it| key.starts_with(it));
        let of_key = self.of_key.borrow();
        sources.is_open_ended
            || is_new(self.of_any_key.get())
            || of_key
                .iter()
                .any(|(key, &count)| is_new(count) && was_read(key))
    }
}
