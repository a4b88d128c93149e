//! One question after another, for as long as the player likes.

use super::intro::AfterIntro;
use super::question::ThenQuestion;
use crate::catalogue::packed::{Excerpt, Need};
use crate::components::header::Header;
use crate::components::market_picker::MarketPicker;
use crate::components::message::{LoadFailed, when_loaded};
use crate::components::toggles::MuteTool;
use crate::game::market::Market;
use crate::game::rounds::{Action, Rounds};
use crate::hooks::catalogue::use_excerpt_to_resume;
use crate::hooks::clock::use_today;
use crate::hooks::game::use_game;
use crate::hooks::locale::use_locale;
use crate::hooks::navigation::use_navigation;
use crate::hooks::saves::{use_saved, use_saves};
use crate::hooks::settings::use_market_setter;
use crate::route::Route;
use crate::saves::{FreePlay, SavedGame, Setting, keys};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FreePlayPageProps {
    pub market: Market,
}

#[component]
pub fn FreePlayPage(&FreePlayPageProps { market }: &FreePlayPageProps) -> Html {
    let locale = use_locale();
    let navigation = use_navigation();
    let excerpt = use_excerpt_to_resume(market, Need::BackThen, |store| {
        Some(FreePlay(market).load(store)?.being_asked())
    });
    let on_pick = use_market_setter(Setting::History).reform(move |market| {
        navigation.replace(&Route::FreePlay(market));
        market
    });
    html! {
        <>
            <Header title={locale.back_then} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::History.markets()} current={market} {on_pick} />
                <MuteTool />
            </Header>
            {when_loaded(excerpt, |excerpt| html! {
                <AfterIntro {market}><Questions {market} {excerpt} /></AfterIntro>
            })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct QuestionsProps {
    market: Market,
    excerpt: Excerpt,
}

#[component]
fn Questions(&QuestionsProps { market, excerpt }: &QuestionsProps) -> Html {
    let locale = use_locale();
    let game = use_game(FreePlay(market));
    let asked = game.state.as_ref().map_or(Vec::new(), Rounds::being_asked);
    let catalogue = excerpt.enough_for(&asked);
    let is_first = *use_saved(market, |store, &market| store.is_empty(&keys::free(market)));
    // A question left from another day may be about a product in today's puzzles.
    let today = use_today().day;
    let is_fit = *use_saved((catalogue, today), |store, &(catalogue, today)| {
        catalogue.is_some_and(|catalogue| store.free_play_is_fit(catalogue, today))
    });
    let deal: Callback<()> = use_saves().on(move |store, now| {
        if let Some(catalogue) = excerpt.in_full() {
            store.deal_free_play(catalogue, None, None, now.seed, now.today.day);
        }
    });
    let deal_afresh = deal.clone();
    use_effect_with(is_fit, move |&is_fit| {
        if !is_fit {
            deal_afresh.emit(());
        }
    });

    let Some(catalogue) = catalogue else {
        return html! { <LoadFailed /> };
    };
    let Some(rounds) = game.state.clone().filter(|_| is_fit) else {
        return Html::default();
    };
    let moves = game.moves_from(&rounds);
    let play = move |action| {
        let moved = moves.emit(action).ok()?;
        // Within the same press, so that there is a field for the very next key.
        if action == Action::Next {
            deal.emit(());
        }
        Some(moved)
    };
    html! {
        <ThenQuestion {catalogue} {rounds} {play} game={Route::FreePlay(market)}>
            if is_first {
                <p class="tip">{locale.then_tip}</p>
            }
        </ThenQuestion>
    }
}
