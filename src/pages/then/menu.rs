//! Back Then's menu.

use super::intro::AfterIntro;
use super::streak::Streak;
use crate::catalogue::Product;
use crate::catalogue::packed::Need;
use crate::components::header::Header;
use crate::components::links::Signpost;
use crate::components::market_picker::{InOwnMarket, MarketPicker};
use crate::components::message::when_loaded;
use crate::components::shop_window::ShopWindow;
use crate::game::market::Market;
use crate::hooks::catalogue::use_catalogue;
use crate::hooks::clock::use_today;
use crate::hooks::game::use_game;
use crate::hooks::locale::use_locale;
use crate::hooks::settings::{use_market_setter, use_switch};
use crate::pages::did_you_know::DidYouKnow;
use crate::route::{Browse, Date, Route};
use crate::saves::{ReceiptOn, Setting};
use crate::text::fill;
use yew::prelude::*;

#[component]
pub fn ThenMenu() -> Html {
    let locale = use_locale();
    html! {
        <InOwnMarket setting={Setting::History} title={locale.back_then} page={|market| html! { <MarketMenu {market} /> }} />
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
    let on_pick = use_market_setter(Setting::History);
    let (_, set_intro_seen) = use_switch(Setting::IntroSeen);
    let day = use_today().day.puzzle_day();
    let progress = match use_game(ReceiptOn { market, day }).state {
        None => locale.receipt_waiting.to_owned(),
        Some(rounds) if rounds.is_all_answered() => {
            fill(locale.receipt_finished, &[&rounds.score().to_string()])
        }
        Some(rounds) => fill(locale.receipt_begun, &[&rounds.answered().to_string()]),
    };
    let archive = Route::Archive(Browse {
        market: Some(market),
        ..Browse::default()
    });
    html! {
        <>
            <Header title={locale.back_then} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::History.markets()} current={market} {on_pick} />
            </Header>
            {when_loaded(catalogue, |catalogue| html! {
                <AfterIntro {market}>
                    <div class="entrance">
                        <div class="message">
                            <ShopWindow stock={catalogue.histories()} tag={year_tag} />
                            <p>{locale.then_rules}</p>
                            <Streak />
                        </div>
                        <div class="stack">
                            <Signpost class="main" to={Route::FreePlay(market)} title={locale.free_play} text={locale.free_play_text}>
                                <span class="emoji" aria-hidden="true">{"⏳"}</span>
                            </Signpost>
                            <Signpost to={Route::Receipt(market, Date::TODAY)} title={locale.daily_receipt} text={progress}>
                                <span class="emoji" aria-hidden="true">{"🧾"}</span>
                            </Signpost>
                            <Signpost to={archive} title={locale.archive} text={locale.archive_text}>
                                <span class="emoji" aria-hidden="true">{"📈"}</span>
                            </Signpost>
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
