//! Higher or Lower: one price is known, and one tap calls the other.

mod card;
mod challenge;
mod ending;
mod menu;
mod round;
mod table;

pub use challenge::HigherChallenge;
pub use menu::HigherMenu;

use super::listing::{Listing, Statistics, best_score};
use crate::components::buttons::Tool;
use crate::components::header::Header;
use crate::components::icon::Glyph;
use crate::components::message::{LoadFailed, when_loaded};
use crate::components::toggles::MuteTool;
use crate::game::higher::{Game, HigherDeck, Phase};
use crate::hooks::game::use_game;
use crate::hooks::locale::use_locale;
use crate::hooks::navigation::use_navigation;
use crate::hooks::saves::use_saves;
use crate::route::Route;
use crate::saves::{HigherPlace, HigherStart};
use ending::Ending;
use menu::Bests;
use round::HigherRound;
use table::{Table, use_dealing, use_table};
use yew::prelude::*;

pub const LISTING: Listing = Listing {
    name: |words| words.higher_or_lower,
    tagline: |words| words.higher_tagline,
    rules: |words| words.higher_how,
    emoji: "⚖️",
    tab: None,
    home: Route::Higher(None),
    owns: |route| matches!(route, Route::Higher(_) | Route::HigherChallenge(_)),
    puzzle: None,
    is_suggested: true,
    best: |store, locale, _| {
        let bests = store.higher_bests();
        best_score(locale, bests.iter().map(|best| best.score as i64).max())
    },
    unfinished: |store, _| {
        let runs = store.unfinished_higher_runs().into_iter();
        runs.map(|run| Route::Higher(Some(run.deck))).collect()
    },
};

pub const STATISTICS: Statistics = |_, _| html! { <Bests /> };

#[derive(PartialEq, Properties)]
pub struct HigherProps {
    pub deck: HigherDeck,
}

#[component]
pub fn Higher(&HigherProps { deck }: &HigherProps) -> Html {
    let locale = use_locale();
    let table = use_table(deck);
    let navigation = use_navigation();
    let to_menu = move |_| navigation.open(&Route::Higher(None));
    html! {
        <>
            <Header title={locale.higher_or_lower} subtitle={locale.higher_deck(deck)}>
                <MuteTool />
                <Tool glyph={Glyph::CART} label={locale.change_shelf} onclick={to_menu} />
            </Header>
            {when_loaded(table, |table| html! { <OwnRun {table} /> })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OwnRunProps {
    table: Table,
}

#[component]
fn OwnRun(OwnRunProps { table }: &OwnRunProps) -> Html {
    let cards = table.cards;
    let (deck, season) = (cards.deck(), cards.newest_season());
    let place = HigherPlace::Own(deck);
    let game = use_game(place);
    let dealing = use_dealing(table, season);
    let start: Callback<()> = use_saves().on(move |store, now| {
        let first = dealing.next(now.seed, &[]);
        if let Some(game) = Game::new(first.into_iter().collect()) {
            let start = HigherStart {
                id: now.seed,
                deck,
                season,
                game,
            };
            store.start_higher(place, start, now.today.day);
        }
    });
    let start_first = start.clone();
    use_effect_with((deck, game.state.is_none()), move |&(_, is_missing)| {
        if is_missing {
            start_first.emit(());
        }
    });

    let in_play = game
        .state
        .as_ref()
        .map_or(Vec::new(), |run| run.game.cards_in_play());
    let Some(table) = table.enough_for(&in_play) else {
        return html! { <LoadFailed /> };
    };
    match &game.state {
        None => Html::default(),
        Some(run) if run.game.phase() == Phase::Over => html! {
            <Ending {table} run={run.clone()} on_play_again={start} />
        },
        Some(run) => {
            html! { <HigherRound {table} run={run.clone()} play={game.moves_from(run)} /> }
        }
    }
}
