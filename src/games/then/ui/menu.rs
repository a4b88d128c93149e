//! Back Then's menu.

use super::intro::{AfterIntro, INTRO_SEEN};
use crate::catalogue::{Need, Product};
use crate::domain::Market;
use crate::games::then::save::PUZZLE;
use crate::links::{Browse, Date, Route};
use crate::player::{PuzzleState, Setting};
use crate::text::fill;
use crate::ui::{
    DidYouKnow, Header, InOwnMarket, MarketPicker, ShopWindow, StreakLine, emoji, page_link,
    signpost, signpost_content, use_catalogue, use_locale, use_market_setter, use_saved,
    use_switch, use_today, when_loaded,
};
use yew::prelude::*;

#[component]
pub fn ThenMenu() -> Html {
    let locale = use_locale();
    html! {
        <InOwnMarket setting={Setting::BACK_THEN_MARKET} title={locale.back_then} page={|market| html! { <MarketMenu {market} /> }} />
    }
}

#[derive(PartialEq, Properties)]
struct MarketMenuProps {
    market: Market,
}

#[component]
fn MarketMenu(&MarketMenuProps { market }: &MarketMenuProps) -> Html {
    let locale = use_locale();
    let catalogue = use_catalogue(market, Need::Histories);
    let on_pick = use_market_setter(Setting::BACK_THEN_MARKET);
    let (_, set_intro_seen) = use_switch(INTRO_SEEN);
    let day = use_today().day.puzzle_day();
    let progress = match *use_saved((market, day), |store, &(market, day)| {
        PUZZLE.state(store, market, day)
    }) {
        PuzzleState::Scored(score) => fill(locale.receipt_finished, &[&score.to_string()]),
        PuzzleState::Begun { made, .. } => fill(locale.receipt_begun, &[&made.to_string()]),
        _ => locale.receipt_waiting.to_owned(),
    };
    let archive = Route::Archive(Browse {
        market: Some(market),
        ..Browse::default()
    });
    html! {
        <>
            <Header title={locale.back_then} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::BACK_THEN_MARKET.markets()} current={market} {on_pick} />
            </Header>
            {when_loaded(catalogue, |catalogue| html! {
                <AfterIntro {market}>
                    <div class="entrance">
                        <div class="message">
                            <ShopWindow stock={catalogue.histories()} tag={year_tag} />
                            <p>{locale.then_rules}</p>
                            <StreakLine />
                        </div>
                        <div class="stack">
                            {page_link("signpost main", &Route::FreePlay(market), signpost_content(locale, emoji("⏳"), locale.free_play, locale.free_play_text))}
                            {signpost(locale, &Route::Receipt(market, Date::TODAY), emoji("🧾"), locale.daily_receipt, &progress)}
                            {signpost(locale, &archive, emoji("📈"), locale.archive, locale.archive_text)}
                            <DidYouKnow {catalogue} />
                            <button class="button quiet" onclick={set_intro_seen.reform(|_| false)}>{locale.replay_intro}</button>
                        </div>
                    </div>
                </AfterIntro>
            })}
        </>
    }
}

/// The year in which a product's prices begin.
fn year_tag(product: &Product) -> String {
    let first = product.prices.first();
    first.map_or_else(String::new, |price| price.period.year().to_string())
}
