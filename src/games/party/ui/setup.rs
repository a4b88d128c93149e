//! The page on which a party, a slideshow or a room is set up. Every choice is kept for next time.

use super::standings::token;
use crate::catalogue::{LazyCatalogue, Need, SpoilerFilter};
use crate::domain::Market;
use crate::player::Setting;
use crate::store::Writer;
use crate::text::Locale;
use crate::ui::{
    Header, InOwnMarket, MarketPicker, Moment, use_catalogue_to_resume, use_feedback, use_locale,
    use_market_setter, use_saves, use_spoilers, when_loaded,
};
use yew::prelude::*;

/// What is being set up.
#[derive(Clone, Copy)]
pub struct Purpose {
    pub title: &'static str,
    pub tagline: &'static str,
    /// Two columns, on a wide screen.
    pub choices: fn(Locale, LazyCatalogue) -> Html,
    /// Deals by the choices as they are stored now, or else says why not.
    pub start: fn(&Writer, Dealing) -> Result<(), &'static str>,
}

/// All else follows from the title.
impl PartialEq for Purpose {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}

/// What it takes to deal, at the press of Start.
#[derive(Clone, Copy)]
pub struct Dealing<'a> {
    pub locale: Locale,
    pub lazy: LazyCatalogue,
    pub spoilers: &'a SpoilerFilter,
    pub now: Moment,
}

pub fn setup_page(purpose: Purpose) -> Html {
    let page = move |market| html! { <SetupPage {market} {purpose} /> };
    html! { <InOwnMarket setting={Setting::SPREE_MARKET} title={purpose.title} {page} /> }
}

#[derive(PartialEq, Properties)]
struct SetupPageProps {
    market: Market,
    purpose: Purpose,
}

#[component]
fn SetupPage(&SetupPageProps { market, purpose }: &SetupPageProps) -> Html {
    let (locale, saves, feedback) = (use_locale(), use_saves(), use_feedback());
    let lazy = use_catalogue_to_resume(market, Need::Dealing, |_| None);
    let spoilers = use_spoilers(lazy.ready().map(|lazy| lazy.excerpt));
    let on_pick = use_market_setter(Setting::SPREE_MARKET);
    let form = |lazy: LazyCatalogue| {
        let start = saves.on(move |writer, now| {
            let dealing = Dealing {
                locale,
                lazy,
                spoilers: &spoilers,
                now,
            };
            if let Err(cause) = (purpose.start)(writer, dealing) {
                feedback.toast(cause);
            }
        });
        html! {
            <div class="sheet show-setup">
                <div class="marquee">
                    <div>{for (0..5).map(token)}</div>
                    <p>{purpose.tagline}</p>
                </div>
                <div class="columns">{(purpose.choices)(locale, lazy)}</div>
                <div class="buttons onward">
                    <button class="button primary" onclick={start}>{locale.start}</button>
                </div>
            </div>
        }
    };
    html! {
        <>
            <Header title={purpose.title} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::SPREE_MARKET.markets()} current={market} {on_pick} />
            </Header>
            {when_loaded(lazy, form)}
        </>
    }
}
