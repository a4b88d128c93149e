//! The player's saves. Drawing reads them through [`use_saved`], and events write through [`Saves`].

use crate::browser::clock::Watch;
use crate::browser::storage::LocalStorage;
use crate::browser::{clock, shell, storage};
use crate::domain::LocalDay;
use crate::links::Route;
use crate::player::{GameSaves, Summary, all_key_families, launch, summarised_keys};
use crate::store::write;
use crate::store::{KeyDependencies, Store, Trouble, Writer};
use crate::ui::{Signal, Subscription, use_provided, use_subscription};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

/// What a rule needs from the world at the time of a press.
#[derive(Clone, Copy)]
pub struct Moment {
    pub today: LocalDay,
    pub seed: u32,
}

#[derive(Clone)]
pub struct Saves(Rc<Shared>);

struct Shared {
    store: Store,
    changes: Signal,
    guesses: Signal,
    is_announcing: Cell<bool>,
    has_played: Cell<bool>,
    /// As of the last announcement.
    troubles: RefCell<BTreeSet<Trouble>>,
}

impl PartialEq for Saves {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Saves {
    /// Opens localStorage, for as long as the app runs.
    pub fn open() -> Self {
        let saves = Self(Rc::new(Shared {
            store: Store::new(Rc::new(LocalStorage)),
            changes: Signal::default(),
            guesses: Signal::default(),
            is_announcing: Cell::new(false),
            has_played: Cell::new(false),
            troubles: RefCell::default(),
        }));
        let hearing = saves.clone();
        storage::on_outside_change(move || hearing.manage(Store::storage_changed));
        let retrying = saves.clone();
        std::mem::forget(Watch::new(move || retrying.write(|_, _| ())));
        saves
    }

    /// Reads, and changes nothing.
    pub fn read<T>(&self, read: impl FnOnce(&Store) -> T) -> T {
        read(&self.0.store)
    }

    /// For an event or an effect, never for drawing. It also retries whatever waits to be stored.
    pub fn write<T>(&self, change: impl FnOnce(&Writer, Moment) -> T) -> T {
        let moment = Moment {
            today: clock::now().today,
            seed: clock::seed(),
        };
        self.manage(|store| write(store, |writer| change(writer, moment)))
    }

    /// For what is done at once or not at all, such as deleting or importing.
    pub fn manage<T>(&self, act: impl FnOnce(&Store) -> T) -> T {
        self.announce();
        act(&self.0.store)
    }

    /// A callback that writes.
    pub fn on<E>(&self, change: impl Fn(&Writer, Moment) + 'static) -> Callback<E> {
        let saves = self.clone();
        Callback::from(move |_| saves.write(&change))
    }

    /// Readers hear once, when the code that is running has ended.
    fn announce(&self) {
        if !self.0.is_announcing.replace(true) {
            let saves = self.clone();
            spawn_local(async move {
                saves.0.is_announcing.set(false);
                saves.0.troubles.replace(saves.0.store.troubles());
                saves.0.changes.send(());
                saves.report_new_trouble();
            });
        }
    }

    /// A read may have found damage, which only a write sets aside.
    fn report_new_trouble(&self) {
        if self.0.store.has_untried_changes()
            || self.0.store.troubles() != *self.0.troubles.borrow()
        {
            self.write(|_, _| ());
        }
    }

    /// Calls `reread` whenever something that was read has changed. For an effect.
    fn follow(&self, read: KeyDependencies, reread: Box<dyn Fn(&Store)>) -> Subscription {
        let saves = self.clone();
        let read = RefCell::new(read);
        let catch_up = move |()| {
            if saves.0.store.is_outdated(&read.borrow()) {
                read.replace(saves.0.store.track(&reread).1);
            }
        };
        catch_up(());
        self.report_new_trouble();
        self.0.changes.subscribe(catch_up)
    }

    /// Reads the player's history one key at a time, so that presses are handled in between.
    pub async fn read_ahead(&self, games: &[GameSaves]) {
        let (store, families) = (&self.0.store, all_key_families(games));
        for (family, name) in summarised_keys(store, &families) {
            if !store.has_derived::<Vec<Summary>>(&name) {
                family.summaries(store, &name);
                sleep(Duration::ZERO).await;
            }
        }
        self.report_new_trouble();
    }

    pub fn has_read_ahead(&self, games: &[GameSaves]) -> bool {
        let (store, families) = (&self.0.store, all_key_families(games));
        summarised_keys(store, &families)
            .iter()
            .all(|(_, name)| store.has_derived::<Vec<Summary>>(name))
    }

    pub fn after_each_guess(&self, listener: impl Fn() + 'static) -> Subscription {
        self.0.guesses.subscribe(move |()| listener())
    }

    /// Call after a guess: there is now a game to come back to, and something worth keeping.
    pub fn note_played(&self, game: &Route) {
        if !self.0.has_played.replace(true) {
            storage::ask_to_persist();
            shell::report_first_guess();
        }
        self.0.guesses.send(());
        self.write(|writer, now| launch::note_played(writer, game, now.today.day));
    }
}

#[hook]
pub fn use_saves() -> Saves {
    use_provided()
}

/// What `read` makes of the saves. The component is redrawn when that changes, in any tab.
#[hook]
pub fn use_saved<D, T>(deps: D, read: fn(&Store, &D) -> T) -> Rc<T>
where
    D: Clone + PartialEq + 'static,
    T: PartialEq + 'static,
{
    let saves = use_saves();
    let redraw = use_force_update();
    let reading = use_memo(deps.clone(), |deps| {
        let (value, dependencies) = saves.0.store.track(|store| read(store, deps));
        (RefCell::new(Rc::new(value)), dependencies)
    });
    let value = reading.0.borrow().clone();
    use_subscription(deps, move |deps| {
        let deps = deps.clone();
        let dependencies = reading.1.clone();
        let reread = move |store: &Store| {
            let (latest, _) = &*reading;
            let fresh = read(store, &deps);
            if fresh != **latest.borrow() {
                latest.replace(Rc::new(fresh));
                redraw.force_update();
            }
        };
        saves.follow(dependencies, Box::new(reread))
    });
    value
}

/// False while storage refuses what the player has done.
#[hook]
pub fn use_is_saving() -> bool {
    !use_saved((), |store, ()| store.troubles()).contains(&Trouble::CannotSave)
}
