//! A phone whose storage can be filled and blocked, and the app in one of its tabs.

use super::play::*;
use crate::app::games::{GAMES, SAVES};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

#[derive(Default)]
pub struct Phone {
    pub items: RefCell<BTreeMap<String, String>>,
    pub is_blocked: Cell<bool>,
    /// In bytes of text.
    pub quota: Cell<Option<usize>>,
    /// Each key that was read, in order.
    pub asked: RefCell<Vec<String>>,
    writes: Cell<usize>,
}

impl Backend for Phone {
    fn get(&self, key: &str) -> Option<String> {
        self.asked.borrow_mut().push(key.to_owned());
        let text = self.items.borrow().get(key).cloned();
        text.filter(|_| !self.is_blocked())
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        let old = self.items.borrow().get(key).map_or(0, String::len);
        let new = text.map_or(0, str::len);
        let fits = |quota| new <= old || self.used() - old + new <= quota;
        if self.is_blocked() || !self.quota.get().is_none_or(fits) {
            return false;
        }
        let mut items = self.items.borrow_mut();
        match text {
            Some(text) => items.insert(key.to_owned(), text.to_owned()),
            None => items.remove(key),
        };
        self.writes.update(|count| count + 1);
        true
    }

    fn keys(&self) -> Vec<String> {
        let items = self.items.borrow();
        items
            .keys()
            .filter(|_| !self.is_blocked())
            .cloned()
            .collect()
    }

    fn is_blocked(&self) -> bool {
        self.is_blocked.get()
    }
}

impl Phone {
    pub fn used(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }

    pub fn fill(&self) {
        self.quota.set(Some(0));
    }

    pub fn make_room(&self) {
        self.quota.set(None);
        self.is_blocked.set(false);
    }

    /// As a browser does when it is short of space.
    pub fn evict(&self) {
        self.items.take();
        self.writes.update(|count| count + 1);
    }
}

/// It derefs to its store, which by then has heard of the other tabs' writes. A write has not.
pub struct Tab {
    pub phone: Rc<Phone>,
    pub store: Store,
    writes_heard: Cell<usize>,
}

impl Deref for Tab {
    type Target = Store;

    fn deref(&self) -> &Store {
        if self.writes_heard.replace(self.phone.writes.get()) != self.phone.writes.get() {
            self.store.storage_changed();
        }
        &self.store
    }
}

impl Tab {
    pub fn fresh() -> Self {
        Self::holding("")
    }

    /// From lines of a key, a tab character and its text.
    pub fn holding(lines: &str) -> Self {
        Self::holding_each(lines.lines().filter_map(|line| line.split_once('\t')))
    }

    pub fn holding_each<'a>(items: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let phone = Phone::default();
        for (key, text) in items {
            phone.set(key, Some(text));
        }
        Self::start(phone.into())
    }

    /// Another tab, or this one after a reload.
    pub fn reopened(&self) -> Self {
        Self::start(self.phone.clone())
    }

    fn start(phone: Rc<Phone>) -> Self {
        let tab = Self {
            store: Store::new(phone.clone()),
            writes_heard: phone.writes.clone(),
            phone,
        };
        if has_old_saves(&tab, GAMES) {
            tab.write(|writer| migrate(writer, SAVES, day(0)));
        }
        tab
    }

    pub fn write<T>(&self, change: impl FnOnce(&Writer) -> T) -> T {
        let before = self.phone.writes.get();
        let outcome = write(&self.store, change);
        self.writes_heard
            .update(|heard| heard + self.phone.writes.get() - before);
        outcome
    }

    /// As the app does each minute, and after a read that found damage.
    pub fn retry(&self) {
        self.write(|_| ());
    }

    pub fn set(&self, setting: Setting, value: &str) {
        self.write(|writer| setting.set(writer, value));
    }

    pub fn setting(&self, setting: Setting) -> String {
        Settings::read(self).get(setting).to_owned()
    }

    pub fn play<G: SavedGame>(
        &self,
        place: &G,
        seen: &G::State,
        action: G::Action,
        today: i32,
    ) -> Result<G::State, Refused> {
        self.write(|writer| place.play(writer, seen, action, local(today)))
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.phone.items.borrow().clone()
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        Vec::from_iter(Store::troubles(self))
    }

    pub fn history(&self, today: i32) -> History {
        History::read(self, &all_key_families(SAVES), local(today))
    }

    pub fn unfinished(&self, today: i32) -> Vec<Route> {
        launch::unfinished(self, SAVES, day(today))
    }

    pub fn spoilers(&self, market: Market, today: i32) -> SpoilerFilter {
        spoiler_filter(self, &puzzles(), catalogue(market), day(today), None)
    }

    pub fn export(&self) -> String {
        let file = export(self, SAVES, &[]);
        self.retry();
        file
    }

    pub fn plan(&self, file: &str, today: i32) -> Result<Import, BackupFault> {
        Import::new(self, SAVES, file, &Default::default(), local(today))
    }

    /// Returns whether storage took it.
    pub fn try_import(&self, file: &str, today: i32) -> bool {
        let plan = self.plan(file, today).unwrap();
        plan.store(self, SAVES, local(today))
    }

    /// Returns the preview, once it has held that to the truth and a second import to no change.
    #[track_caller]
    pub fn import_on(&self, file: &str, today: i32) -> Preview {
        let (before, plan) = (self.export(), self.plan(file, today).unwrap());
        let preview = plan.preview.clone();
        assert!(plan.store(self, SAVES, local(today)));
        assert_eq!(preview.changes_anything, self.export() != before);
        assert_eq!(self.plan(file, today).unwrap().preview, Preview::default());
        preview
    }

    #[track_caller]
    pub fn import(&self, file: &str) -> Preview {
        self.import_on(file, LATER)
    }

    /// Holds a backup to bringing everything to an empty phone, as it is stored here.
    #[track_caller]
    pub fn assert_travels_whole(&self) {
        let other = Self::fresh();
        other.import(&self.export());
        assert_eq!(json(&other.export()), json(&self.export()));
        assert_eq!(self.troubles(), []);
    }
}

pub fn puzzles() -> Vec<PuzzleInfo> {
    GAMES.iter().filter_map(|game| game.puzzle).collect()
}
