//! One question after another, for as long as the player likes.

use super::intro::AfterIntro;
use super::question::ThenQuestion;
use crate::catalogue::{LazyCatalogue, Need};
use crate::domain::{Action, Market};
use crate::games::then::deal::deal_free_play;
use crate::games::then::save::{FreePlay, Single};
use crate::links::Route;
use crate::player::Setting;
use crate::store::SavedGame;
use crate::ui::{
    Header, LoadFailed, MarketPicker, MuteTool, navigation, use_catalogue_to_resume, use_deal_when,
    use_game, use_locale, use_market_setter, use_saved, use_saves, use_spoilers, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FreePlayPageProps {
    pub market: Market,
}

#[component]
pub fn FreePlayPage(&FreePlayPageProps { market }: &FreePlayPageProps) -> Html {
    let locale = use_locale();
    let lazy = use_catalogue_to_resume(market, Need::BackThen, |store| {
        Some(FreePlay(market).load(store)?.0.being_asked())
    });
    let on_pick = use_market_setter(Setting::BACK_THEN_MARKET).reform(move |market| {
        navigation::replace(&Route::FreePlay(market));
        market
    });
    html! {
        <>
            <Header title={locale.back_then} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::BACK_THEN_MARKET.markets()} current={market} {on_pick} />
                <MuteTool />
            </Header>
            {when_loaded(lazy, |lazy| html! {
                <AfterIntro {market}><Questions {market} {lazy} /></AfterIntro>
            })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct QuestionsProps {
    market: Market,
    lazy: LazyCatalogue,
}

#[component]
fn Questions(&QuestionsProps { market, lazy }: &QuestionsProps) -> Html {
    let locale = use_locale();
    let game = use_game(FreePlay(market));
    let asked = game
        .state
        .as_ref()
        .map_or(Vec::new(), |single| single.0.being_asked());
    let catalogue = lazy.enough_for(&asked);
    let is_first = !*use_saved(market, |store, &market| FreePlay(market).has_answers(store));
    let spoilers = use_spoilers(Some(lazy.excerpt));
    // A question left from another day may be about a product in today's puzzles.
    let single = game.state.clone().filter(|Single(rounds)| {
        let shown = catalogue.zip(rounds.current());
        shown.is_some_and(|(catalogue, question)| spoilers.may_show(catalogue, question))
    });
    let deal: Callback<()> = use_saves().on(move |writer, now| {
        if let Some(whole) = lazy.whole() {
            deal_free_play(writer, whole, &spoilers, None, now.seed, now.today.day);
        }
    });
    use_deal_when(single.is_none(), deal.clone());

    let Some(catalogue) = catalogue else {
        return html! { <LoadFailed /> };
    };
    let Some(single) = single else {
        return Html::default();
    };
    let moves = game.moves_from(&single);
    let play = move |action| {
        let Single(moved) = moves.emit(action).ok()?;
        // Within the same press, so that there is a field for the very next key.
        if action == Action::Next {
            deal.emit(());
        }
        Some(moved)
    };
    let whole = single.0.showing().and_then(|_| lazy.whole());
    html! {
        <ThenQuestion {catalogue} {whole} rounds={single.0} {play} game={Route::FreePlay(market)}>
            if is_first {
                <p class="tip">{locale.then_tip}</p>
            }
        </ThenQuestion>
    }
}
