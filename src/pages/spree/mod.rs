//! Shopping Spree: ten rounds of real products, dealt by chance or sent by a friend.

mod aisles;
mod challenge;

pub use challenge::ChallengePage;

use super::duel::challenge_button;
use super::listing::{Listing, Statistics, Tab, best_score};
use super::tally::TallyTiles;
use super::ten_rounds::TenRounds;
use crate::catalogue::Deck;
use crate::catalogue::packed::Need;
use crate::components::dialog::QuitTool;
use crate::components::header::Header;
use crate::components::icon::Glyph;
use crate::components::market_picker::InOwnMarket;
use crate::components::message::when_loaded;
use crate::components::toggles::MuteTool;
use crate::hooks::catalogue::use_excerpt_to_resume;
use crate::hooks::game::{Play, use_game};
use crate::hooks::locale::use_locale;
use crate::hooks::saves::use_saves;
use crate::route::Route;
use crate::saves::keys::Counted;
use crate::saves::{Run, RunPlace, Setting, Shelf};
use aisles::{Aisles, use_dealer};
use yew::prelude::*;

pub const LISTING: Listing = Listing {
    name: |words| words.spree,
    tagline: |words| words.spree_tagline,
    rules: |words| words.spree_how,
    emoji: "🛒",
    tab: Some(Tab {
        name: |words| words.spree_tab,
        glyph: Glyph::CART,
    }),
    home: Route::Spree,
    owns: |route| matches!(route, Route::Spree | Route::Challenge(_) | Route::Duel(_)),
    puzzle: None,
    is_suggested: true,
    best: |store, locale, _| best_score(locale, store.top_score(Counted::Spree)),
    unfinished: |store, _| store.unfinished_sprees(),
};

pub const STATISTICS: Statistics = |locale, history| {
    html! {
        <div class="panel">
            <h3>{locale.spree}</h3>
            <TallyTiles label={locale.played} tally={history.spree} />
        </div>
    }
};

#[component]
pub fn Spree() -> Html {
    let locale = use_locale();
    let game = use_game(RunPlace::Spree);
    match &game.state {
        Some(
            run @ Run {
                shelf: Some(shelf), ..
            },
        ) => html! {
            <OwnSpree run={run.clone()} shelf={*shelf} play={game.moves_from(run)} />
        },
        _ => html! {
            <InOwnMarket setting={Setting::Basket} title={locale.spree} page={|market| html! { <Aisles {market} /> }} />
        },
    }
}

#[derive(PartialEq, Properties)]
struct OwnSpreeProps {
    run: Run,
    shelf: Shelf,
    play: Play<RunPlace>,
}

#[component]
fn OwnSpree(OwnSpreeProps { run, shelf, play }: &OwnSpreeProps) -> Html {
    let locale = use_locale();
    let &Shelf {
        market, category, ..
    } = shelf;
    let asked = run.rounds.being_asked();
    let excerpt = use_excerpt_to_resume(market, Need::Dealing, |_| Some(asked.clone()));
    // With no question open it is the whole shelf, from which Play again deals.
    let catalogue = excerpt.read(|excerpt| excerpt.enough_for(&asked));
    let deal = use_dealer();
    let leave = use_saves().on(move |store, now| {
        store.leave_spree(&store.player_name(locale.default_name), now.today.day);
    });
    let subtitle = category.map_or(locale.market(market), |aisle| locale.category(aisle));
    html! {
        <>
            <Header title={locale.spree} {subtitle}>
                if !run.rounds.is_all_answered() {
                    <QuitTool on_quit={&leave} />
                }
                <MuteTool />
            </Header>
            {when_loaded(catalogue, |catalogue| html! {
                <TenRounds
                    place={RunPlace::Spree}
                    deck={Deck::Shelf(catalogue)}
                    run={run.clone()}
                    {play}
                    on_play_again={deal.reform(move |()| (catalogue, category))}
                >
                    {challenge_button(run)}
                    <button class="button" onclick={&leave}>{locale.change_shelf}</button>
                </TenRounds>
            })}
        </>
    }
}
