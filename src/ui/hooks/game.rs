//! The one hook from which every game takes its state, and those that tell of all the games.

use crate::catalogue::{Excerpt, SpoilerFilter};
use crate::player::{GameSaves, Games, History, PuzzleInfo, all_key_families, spoiler_filter};
use crate::store::{Refused, SavedGame};
use crate::ui::{Saves, use_provided, use_saved, use_saves, use_today};
use std::rc::Rc;
use yew::prelude::*;

/// A game as any tab has left it.
pub struct LiveGame<G: SavedGame> {
    /// `None` until the game is dealt or begun.
    pub state: Option<G::State>,
    place: G,
    saves: Saves,
}

/// Makes a move and saves it. It answers at once, so that a sound can start within the tap.
pub type Play<G> = Callback<<G as SavedGame>::Action, Result<<G as SavedGame>::State, Refused>>;

impl<G: SavedGame> LiveGame<G> {
    /// Moves from `seen`, the state on screen. If another tab has moved on, they are refused.
    pub fn moves_from(&self, seen: &G::State) -> Play<G> {
        let (place, saves, seen) = (self.place.clone(), self.saves.clone(), seen.clone());
        Callback::from(move |action| {
            saves.write(|writer, now| place.play(writer, &seen, action, now.today))
        })
    }
}

#[hook]
pub fn use_game<G: SavedGame>(place: G) -> LiveGame<G> {
    let state = use_saved(place.clone(), |store, place| place.load(store));
    LiveGame {
        state: (*state).clone(),
        place,
        saves: use_saves(),
    }
}

/// Calls `deal` whenever there is no game to show: at first, or after storage was emptied.
#[hook]
pub fn use_deal_when(is_missing: bool, deal: Callback<()>) {
    use_effect_with(is_missing, move |&is_missing| {
        if is_missing {
            deal.emit(());
        }
    });
}

#[hook]
pub fn use_games() -> Games {
    use_provided()
}

#[hook]
pub fn use_puzzles() -> Vec<PuzzleInfo> {
    use_games().iter().filter_map(|game| game.puzzle).collect()
}

/// What must stay secret until today's puzzles are answered. With no market, nothing.
#[hook]
pub fn use_spoilers(catalogue: Option<&'static Excerpt>) -> Rc<SpoilerFilter> {
    let inputs = (catalogue, use_puzzles(), use_today().day);
    use_saved(
        inputs,
        |store, (catalogue, puzzles, today)| match catalogue {
            Some(catalogue) => spoiler_filter(store, puzzles, catalogue, *today, None),
            None => SpoilerFilter::default(),
        },
    )
}

/// Every game's summaries.
#[hook]
pub fn use_history(games: &'static [GameSaves]) -> Rc<History> {
    let today = use_today();
    use_saved((games, today), |store, &(games, today)| {
        History::read(store, &all_key_families(games), today)
    })
}

/// For a page that tells of every game's saves.
#[derive(PartialEq, Properties)]
pub struct GamesProps {
    pub games: &'static [GameSaves],
}
