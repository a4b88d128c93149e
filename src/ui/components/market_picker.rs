//! The one way to choose a country, in every game.

use crate::browser::shell;
use crate::domain::Market;
use crate::player::Setting;
use crate::text::{Locale, fill};
use crate::ui::{
    Header, dialog, message, use_dialog, use_locale, use_market_setter, use_preferences,
};
use yew::prelude::*;

/// A picture, since Windows has no flag emoji.
pub fn flag(market: Market) -> Html {
    let src = shell::file(&format!("flag/{}", market.code()));
    html! { <img class="flag" {src} alt="" width="28" height="28" loading="lazy" /> }
}

fn market_list(
    locale: Locale,
    offered: &[Market],
    current: Option<Market>,
    on_pick: Callback<Market>,
) -> Html {
    html! {
        <div class="markets">
            for &market in offered {
                <button class="button" aria-current={(current == Some(market)).then_some("true")} onclick={on_pick.reform(move |_| market)}>
                    {flag(market)}
                    {locale.market(market)}
                </button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct MarketPickerProps {
    pub offered: &'static [Market],
    pub current: Market,
    pub on_pick: Callback<Market>,
}

/// A header's tool.
#[component]
pub fn MarketPicker(props: &MarketPickerProps) -> Html {
    let locale = use_locale();
    let handle = use_dialog();
    let label = fill(locale.change_country, &[locale.market(props.current)]);
    html! {
            <>
                <button class="tool picker" title={label.clone()} aria-label={label} aria-haspopup="dialog" onclick={handle.opener()}>
                    {flag(props.current)}
                </button>
                {dialog(&handle, locale.where_to_shop, None, html! {
    <>
    {market_list(locale, props.offered, Some(props.current), handle.closing(&props.on_pick))}
                    <button class="button quiet" onclick={handle.closer()}>{locale.cancel}</button>
    </>
    })}
            </>
        }
}

#[derive(PartialEq, Properties)]
pub struct InOwnMarketProps {
    /// Holds the game's choice of market.
    pub setting: Setting,
    /// The game's name.
    pub title: &'static str,
    pub page: Callback<Market, Html>,
}

/// Draws a page for the player's market. Where nothing says which that is, it asks, once for all games.
#[component]
pub fn InOwnMarket(
    InOwnMarketProps {
        setting,
        title,
        page,
    }: &InOwnMarketProps,
) -> Html {
    let locale = use_locale();
    let on_pick = use_market_setter(Setting::HOME_MARKET);
    match use_preferences().market(*setting) {
        Some(market) => page.emit(market),
        None => html! {
            <>
                <Header title={*title} />
                {message("🛒", locale.where_to_shop, locale.where_to_shop_text, market_list(locale, setting.markets(), None, on_pick))}
            </>
        },
    }
}
