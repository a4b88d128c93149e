//! The player's saves. Drawing reads them through [`use_saved`], and events write through [`Saves`].

use super::clock::use_today;
use super::signal::{Signal, Subscription};
use super::{use_provided, use_while};
use crate::browser::clock::{self, Watch};
use crate::browser::shell;
use crate::browser::storage::{self, LocalStorage};
use crate::game::streak::LocalDay;
use crate::route::Route;
use crate::saves::{Sources, Store};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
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
}

impl PartialEq for Saves {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Saves {
    /// Opens localStorage, for as long as the app runs.
    pub fn open() -> Self {
        let saves = Self(Rc::new_cyclic(|shared: &Weak<Shared>| {
            let shared = shared.clone();
            let on_change = Box::new(move || {
                if let Some(shared) = shared.upgrade() {
                    Self(shared).announce();
                }
            });
            Shared {
                store: Store::remembering(LocalStorage { on_change }),
                changes: Signal::default(),
                guesses: Signal::default(),
                is_announcing: Cell::new(false),
                has_played: Cell::new(false),
            }
        }));
        let hearing = saves.clone();
        storage::on_outside_change(move || {
            hearing.0.store.storage_changed();
            hearing.announce();
        });
        let retrying = saves.clone();
        std::mem::forget(Watch::new(move || retrying.0.store.settle()));
        saves
    }

    /// One move writes several keys, and readers hear of it once.
    fn announce(&self) {
        if !self.0.is_announcing.replace(true) {
            let shared = self.0.clone();
            spawn_local(async move {
                shared.is_announcing.set(false);
                shared.changes.send(());
                shared.store.settle();
            });
        }
    }

    /// A reading, with what [`Self::follow`] needs to keep it up to date.
    pub(super) fn read_with_sources<T>(&self, read: impl FnOnce(&Store) -> T) -> (T, Sources) {
        self.0.store.look_with_sources(read)
    }

    /// Calls `reread` whenever something that was read has changed. For an effect.
    pub(super) fn follow(&self, sources: Sources, reread: Box<dyn Fn(&Store)>) -> Subscription {
        // What drawing found damaged is set aside only now.
        self.0.store.settle();
        let saves = self.clone();
        let sources = RefCell::new(sources);
        let catch_up = move |()| {
            if saves.0.store.is_outdated(&sources.borrow()) {
                let ((), fresh_sources) = saves.read_with_sources(&reread);
                sources.replace(fresh_sources);
            }
        };
        catch_up(());
        self.0.changes.subscribe(catch_up)
    }

    /// Reads, and changes nothing.
    pub fn read<T>(&self, read: impl FnOnce(&Store) -> T) -> T {
        self.0.store.look(read)
    }

    /// For an event or an effect, never for drawing.
    pub fn write<T>(&self, write: impl FnOnce(&Store, Moment) -> T) -> T {
        let moment = Moment {
            today: clock::now().today,
            seed: clock::seed(),
        };
        self.0.store.afresh(|store| write(store, moment))
    }

    /// A callback that writes.
    pub fn on<E>(&self, write: impl Fn(&Store, Moment) + 'static) -> Callback<E> {
        let saves = self.clone();
        Callback::from(move |_| saves.write(&write))
    }

    /// Reads the player's history one key at a time, so that presses are handled in between.
    pub(super) async fn read_ahead(&self) {
        let today = clock::now().today.day;
        for key in self.read(|store| store.keys_to_read_ahead(today)) {
            self.read(|store| store.read_ahead(&key, today));
            sleep(Duration::ZERO).await;
        }
        self.0.store.settle();
    }

    pub(super) fn after_each_guess(&self, listener: impl Fn() + 'static) -> Subscription {
        self.0.guesses.subscribe(move |()| listener())
    }

    /// Call after a guess: there is now a game to come back to, and something worth keeping.
    pub fn note_played(&self, game: &Route) {
        if !self.0.has_played.replace(true) {
            storage::ask_to_persist();
            shell::report_first_guess();
        }
        self.0.guesses.send(());
        self.write(|store, now| store.note_played(game, now.today.day));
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
        let (value, sources) = saves.read_with_sources(|store| read(store, deps));
        (RefCell::new(Rc::new(value)), sources)
    });
    let value = reading.0.borrow().clone();
    use_while(deps, move |deps| {
        let deps = deps.clone();
        let sources = reading.1.clone();
        let reread = move |store: &Store| {
            let (latest, _) = &*reading;
            let fresh = read(store, &deps);
            if fresh != **latest.borrow() {
                latest.replace(Rc::new(fresh));
                redraw.force_update();
            }
        };
        saves.follow(sources, Box::new(reread))
    });
    value
}

/// False while years gone by are being read, which waits until the page has been painted.
#[hook]
pub fn use_history_is_read() -> bool {
    let saves = use_saves();
    let today = use_today().day;
    let is_read = use_state_eq(|| !saves.read(|store| store.has_unread_years(today)));
    let setter = is_read.setter();
    use_while(*is_read, move |&is_read| {
        let read = async move {
            saves.read_ahead().await;
            setter.set(true);
        };
        (!is_read).then(|| clock::after_paint(move || spawn_local(read)))
    });
    *is_read
}
