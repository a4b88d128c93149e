//! Reads keys, and keeps what it has read until storage may have changed. Reading never writes.

use super::{
    Backend, Entries, Entry, Format, Health, Key, Layout, Named, Record, Slot, Surprise,
    fingerprint, is_in_family, is_ours,
};
use std::cell::{Cell, RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::rc::Rc;

/// What the player must be told about their saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    CannotSave,
    Damaged,
    Newer,
    /// An unsaved game gave way to a better copy that was saved elsewhere.
    Replaced,
    /// An unsaved game met an older one, which now waits for its turn.
    Queued,
    /// Unsaved work met a differing copy, and both are kept.
    Copied,
}

/// Where damaged text is kept.
pub fn aside_key() -> Key<Named> {
    Key::new("aside", Layout::List)
}

/// The families of keys that a view has read, so that only a change to one makes it read again.
#[derive(Clone, Default)]
pub struct KeyDependencies {
    families: BTreeSet<String>,
    read_at: u64,
}

pub struct Store {
    pub(super) backend: Rc<dyn Backend>,
    pub(super) slots: RefCell<BTreeMap<String, Slot>>,
    /// Counts events, to tell which came first.
    count: Cell<u64>,
    /// A slot that was last checked before this is compared with storage at its next read.
    pub(super) trusted_since: Cell<u64>,
    pub(super) was_blocked: Cell<bool>,
    /// The troubles that have happened, and that no slot shows any more.
    pub(super) mishaps: RefCell<BTreeSet<Trouble>>,
    dependencies: RefCell<Option<KeyDependencies>>,
}

impl Store {
    pub fn new(backend: Rc<dyn Backend>) -> Self {
        Self {
            backend,
            slots: RefCell::default(),
            count: Cell::new(1),
            trusted_since: Cell::new(1),
            was_blocked: Cell::new(false),
            mishaps: RefCell::default(),
            dependencies: RefCell::default(),
        }
    }

    pub(super) fn tick(&self) -> u64 {
        self.count.update(|count| count + 1);
        self.count.get()
    }

    /// Call when another tab has written, or may have.
    pub fn storage_changed(&self) {
        self.trusted_since.set(self.tick());
    }

    pub fn list<T: Record>(&self, key: &Key<T>) -> Vec<T> {
        let entries = self.entries(&key.name, key.format);
        let records = entries.iter().filter_map(|entry| T::read(&entry.json));
        records.collect()
    }

    /// The last record: a key's current game, or its only piece of work.
    pub fn get<T: Record>(&self, key: &Key<T>) -> Option<T> {
        T::read(&self.entries(&key.name, key.format).last()?.json)
    }

    pub fn find<T: Record>(&self, key: &Key<T>, identity: &str) -> Option<T> {
        let entries = self.entries(&key.name, key.format);
        let entry = entries.iter().find(|entry| entry.identity == identity)?;
        T::read(&entry.json)
    }

    /// The keys of a family that hold anything, in order of name.
    pub fn family<T: Record>(&self, key: &Key<T>) -> Vec<Key<T>> {
        let names = self.names(&key.name).into_iter();
        names.map(|name| Key::named(name, key.format)).collect()
    }

    /// The records of a whole family, such as every year of a history.
    pub fn list_family<T: Record>(&self, key: &Key<T>) -> Vec<T> {
        let keys = self.family(key).into_iter();
        keys.flat_map(|key| self.list(&key)).collect()
    }

    /// Whether any key of the family holds anything. It reads no record.
    pub fn has<T>(&self, key: &Key<T>) -> bool {
        !self.names(&key.name).is_empty()
    }

    /// The same by its name after the prefix, for code that must not load the record's.
    pub fn has_named(&self, name: &str) -> bool {
        self.has(&Key::<Named>::new(name, Layout::List))
    }

    /// The names of a family's keys, stored or only in memory. The family `""` is all of ours.
    pub fn names(&self, family: &str) -> BTreeSet<String> {
        self.depend_on(family);
        let is_blocked = self.is_blocked();
        let is_wanted = |name: &String| is_in_family(name, family) && is_ours(name);
        let stored = self.backend.keys().into_iter();
        let mut names = BTreeSet::new();
        names.extend(stored.filter(is_wanted));
        for (name, slot) in self.slots.borrow().iter() {
            if (is_blocked || slot.has_changes()) && is_wanted(name) {
                if slot.entries.is_empty() {
                    names.remove(name);
                } else {
                    names.insert(name.clone());
                }
            }
        }
        names
    }

    pub fn entries(&self, name: &str, format: Format) -> Rc<Entries> {
        self.depend_on(name);
        self.slot(name, format).entries.clone()
    }

    /// What `make` works out from one key. One of each type is kept until that key changes.
    pub fn derived<D: 'static>(&self, name: &str, format: Format, make: impl Fn() -> D) -> Rc<D> {
        self.depend_on(name);
        let known = self.slot(name, format).derived.clone();
        let of_this_type = known.into_iter().find_map(|it| it.downcast().ok());
        of_this_type.unwrap_or_else(|| {
            let made = Rc::new(make());
            self.slot(name, format).derived.push(made.clone());
            made
        })
    }

    pub fn has_derived<D: 'static>(&self, name: &str) -> bool {
        let slots = self.slots.borrow();
        let slot = slots.get(name);
        slot.is_some_and(|slot| slot.derived.iter().any(|it| it.is::<D>()))
    }

    /// Whether a read has left something to store, such as damaged text to set aside.
    pub fn has_untried_changes(&self) -> bool {
        let slots = self.slots.borrow();
        slots
            .values()
            .any(|slot| slot.needs_writing() && !slot.was_refused)
    }

    pub fn troubles(&self) -> BTreeSet<Trouble> {
        self.depend_on("");
        let mut troubles = self.mishaps.borrow().clone();
        for slot in self.slots.borrow().values() {
            if slot.health == Health::Newer {
                troubles.insert(Trouble::Newer);
            } else if slot.was_refused && slot.needs_writing() {
                troubles.insert(Trouble::CannotSave);
            }
        }
        troubles
    }

    /// Runs `read`, and notes what [`Self::is_outdated`] needs to know of it.
    pub fn track<T>(&self, read: impl FnOnce(&Self) -> T) -> (T, KeyDependencies) {
        let outer = self.dependencies.replace(Some(KeyDependencies::default()));
        let found = read(self);
        let mut dependencies = self.dependencies.replace(outer).unwrap_or_default();
        dependencies.read_at = self.count.get();
        (found, dependencies)
    }

    /// False if the same reading would surely give the same result.
    pub fn is_outdated(&self, KeyDependencies { families, read_at }: &KeyDependencies) -> bool {
        let was_read = |name: &str| families.iter().any(|family| is_in_family(name, family));
        let slots = self.slots.borrow();
        let mut changed = slots.iter().filter(|(_, slot)| slot.changed_at > *read_at);
        self.trusted_since.get() > *read_at || changed.any(|(name, _)| was_read(name))
    }

    fn depend_on(&self, family: &str) {
        if let Some(dependencies) = &mut *self.dependencies.borrow_mut() {
            dependencies.families.insert(family.to_owned());
        }
    }

    pub fn is_blocked(&self) -> bool {
        let is_blocked = self.backend.is_blocked();
        self.was_blocked.update(|was| was || is_blocked);
        is_blocked
    }

    /// A key's slot, up to date with storage.
    pub(super) fn slot(&self, name: &str, format: Format) -> RefMut<'_, Slot> {
        let slot = || {
            RefMut::map(self.slots.borrow_mut(), |slots| {
                let slot = slots.entry(name.to_owned());
                slot.or_insert_with(|| Slot::new(format))
            })
        };
        if slot().checked_at >= self.trusted_since.get() {
            return slot();
        }
        let text = self.backend.get(name);
        if text.is_none() && self.is_blocked() {
            return slot();
        }
        let now = self.tick();
        slot().checked_at = now;
        if slot().text != text {
            let surprise = slot().take_in(text.clone(), now);
            if slot().health == Health::Damaged {
                self.set_aside(name, text.unwrap_or_default());
            }
            if let Some(surprise) = surprise {
                let trouble = self.deal_with(surprise, format);
                self.mishaps.borrow_mut().insert(trouble);
            }
        }
        slot()
    }

    /// Changes a key in memory. It is stored at the end of the next write.
    pub(super) fn stage(&self, name: &str, format: Format, change: &mut dyn FnMut(&mut Entries)) {
        let before = self.slot(name, format).entries.clone();
        let mut entries = before.to_vec();
        change(&mut entries);
        if entries != *before {
            self.slot(name, format).set(Rc::new(entries), self.tick());
        }
    }

    /// Adds entries from elsewhere to a key, by the rule of its layout.
    pub(super) fn stage_merge(&self, name: &str, format: Format, other: &[Rc<Entry>]) {
        let mut surprise = None;
        self.stage(name, format, &mut |entries| {
            let (own, other) = (take(entries), other.to_vec());
            (*entries, surprise) = match format.layout {
                // Work that is here already keeps its key.
                Layout::Work(_) => format.layout.merge(other, own),
                layout => layout.merge(own, other),
            };
        });
        if let Some(surprise) = surprise {
            self.deal_with(surprise, format);
        }
    }

    fn deal_with(&self, surprise: Surprise, format: Format) -> Trouble {
        match surprise {
            Surprise::Replaced => Trouble::Replaced,
            Surprise::Queued => Trouble::Queued,
            Surprise::Copied(name, work) => {
                self.stage_merge(&name, format, &[work]);
                Trouble::Copied
            }
        }
    }

    fn set_aside(&self, name: &str, text: String) {
        // Named by its content, so that a second mishap does not replace the first.
        let kept = Entry::of(&Named(format!("{name}#{}", fingerprint(&text)), text));
        let aside = aside_key();
        self.stage_merge(&aside.name, aside.format, &[kept]);
        self.mishaps.borrow_mut().insert(Trouble::Damaged);
    }
}
