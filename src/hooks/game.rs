//! The one hook from which every game takes its state.

use super::saves::{Saves, use_saved, use_saves};
use super::use_while;
use crate::catalogue::{Catalogue, Deck, Gate};
use crate::game::calendar::Day;
use crate::hooks::clock::use_today;
use crate::saves::{Refused, SavedGame, Store};
use std::rc::Rc;
use yew::prelude::*;

/// The game as this tab shows it.
#[derive(PartialEq)]
struct Shown<G: SavedGame> {
    place: G,
    state: Option<G::State>,
}

enum Change<G: SavedGame> {
    /// The game's own reducer took a move, and the store has the result.
    Moved(G::State),
    /// A deal, an import or another tab changed what is stored.
    Stored(Shown<G>),
}

impl<G: SavedGame> Reducible for Shown<G> {
    type Action = Change<G>;

    fn reduce(self: Rc<Self>, change: Change<G>) -> Rc<Self> {
        Rc::new(match change {
            Change::Moved(state) => Self {
                place: self.place.clone(),
                state: Some(state),
            },
            Change::Stored(shown) => shown,
        })
    }
}

impl<G: SavedGame> Shown<G> {
    fn load(store: &Store, place: &G) -> Self {
        Self {
            place: place.clone(),
            state: place.load(store),
        }
    }
}

#[derive(Clone)]
pub struct Game<G: SavedGame> {
    /// `None` until the game is dealt or begun.
    pub state: Option<G::State>,
    place: G,
    saves: Saves,
    dispatcher: UseReducerDispatcher<Shown<G>>,
}

/// Makes a move and saves it. It answers at once, so that a sound can start within the tap.
pub type Play<G> = Callback<<G as SavedGame>::Action, Result<<G as SavedGame>::State, Refused>>;

impl<G: SavedGame> Game<G> {
    /// Moves from `seen`, the state on screen. If another tab has moved on, they are refused.
    pub fn moves_from(&self, seen: &G::State) -> Play<G> {
        let Self {
            place,
            saves,
            dispatcher,
            ..
        } = self.clone();
        let seen = seen.clone();
        Callback::from(move |action| {
            let outcome = saves.write(|store, now| place.play(store, &seen, action, now.today));
            dispatcher.dispatch(match &outcome {
                Ok(state) => Change::Moved(state.clone()),
                Err(_) => Change::Stored(saves.read(|store| Shown::load(store, &place))),
            });
            outcome
        })
    }
}

/// The game that is kept at `place`, as any tab leaves it.
#[hook]
pub fn use_game<G: SavedGame>(place: G) -> Game<G> {
    let saves = use_saves();
    let shown = use_reducer_eq(|| saves.read(|store| Shown::load(store, &place)));
    let is_new_place = shown.place != place;
    let state = if is_new_place {
        saves.read(|store| place.load(store))
    } else {
        shown.state.clone()
    };
    let game = Game {
        state,
        place,
        saves,
        dispatcher: shown.dispatcher(),
    };

    let Game {
        saves, dispatcher, ..
    } = game.clone();
    use_while(game.place.clone(), move |place| {
        let place = place.clone();
        let reload = move |store: &Store| {
            dispatcher.dispatch(Change::Stored(Shown::load(store, &place)));
        };
        let ((), sources) = saves.read_with_sources(&reload);
        saves.follow(sources, Box::new(reload))
    });
    game
}

/// What must stay secret in a market until today's puzzles are answered.
#[hook]
pub fn use_gate(catalogue: &'static Catalogue) -> Rc<Gate> {
    let today = use_today().day;
    let read =
        |store: &Store, &(catalogue, today): &(&Catalogue, Day)| store.gate(catalogue, today);
    use_saved((catalogue, today), read)
}

/// The same for any deck. One with no market hides nothing.
#[hook]
pub fn use_gate_of(deck: Deck) -> Rc<Gate> {
    let today = use_today().day;
    use_saved((deck, today), |store, &(deck, today)| match deck {
        Deck::Shelf(catalogue) => store.gate(catalogue, today),
        Deck::Classic | Deck::Quiz(_) => Gate::default(),
    })
}
