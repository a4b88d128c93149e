//! Daily: one real product a day, and six guesses.

mod calendar;
mod guesses;
mod puzzle;
mod statistics;
mod summary;

pub use calendar::Calendar;

use super::dated::use_dated;
use super::listing::{Listing, Statistics, Tab};
use crate::catalogue::Puzzle;
use crate::components::header::Header;
use crate::components::icon::{Glyph, Icon};
use crate::components::market_picker::{InOwnMarket, MarketPicker};
use crate::components::message::when_loaded;
use crate::components::toggles::MuteTool;
use crate::game::market::Market;
use crate::hooks::catalogue::use_excerpt;
use crate::hooks::locale::use_locale;
use crate::hooks::navigation::use_navigation;
use crate::hooks::settings::use_market_setter;
use crate::route::{Date, Route};
use crate::saves::Setting;
use crate::text::fill;
use calendar::CalendarLink;
use puzzle::DailyPuzzle;
use statistics::EveryShelf;
use yew::prelude::*;

pub const LISTING: Listing = Listing {
    name: |words| words.daily,
    tagline: |words| words.daily_tagline,
    rules: |words| words.daily_how,
    emoji: "🎯",
    tab: Some(Tab {
        name: |words| words.daily,
        glyph: Glyph::CALENDAR,
    }),
    home: Route::Daily(None, Date::TODAY),
    owns: |route| matches!(route, Route::Daily(..) | Route::Calendar(_)),
    puzzle: Some(Puzzle::Daily),
    is_suggested: false,
    best: |store, locale, today| {
        let streaks = Market::SHELVES.map(|market| store.daily_streak(market, today).best);
        let best = streaks.into_iter().max().filter(|&days| days > 0)?;
        Some(fill(locale.shelf_best_streak, &[&best.to_string()]))
    },
    unfinished: |store, today| store.unfinished_puzzles(Puzzle::Daily, today),
};

pub const STATISTICS: Statistics =
    |_, history| html! { <EveryShelf played={history.dailies.clone()} /> };

#[derive(PartialEq, Properties)]
pub struct DailyProps {
    /// With none, the player's own.
    pub market: Option<Market>,
    pub date: Date,
}

#[component]
pub fn Daily(&DailyProps { market, date }: &DailyProps) -> Html {
    let locale = use_locale();
    let page = move |market| html! { <DailyShelf {market} {date} /> };
    match market {
        Some(market) => page(market),
        None => html! { <InOwnMarket setting={Setting::Shelf} title={locale.daily} {page} /> },
    }
}

#[derive(PartialEq, Properties)]
struct DailyShelfProps {
    market: Market,
    date: Date,
}

#[component]
fn DailyShelf(&DailyShelfProps { market, date }: &DailyShelfProps) -> Html {
    let locale = use_locale();
    let navigation = use_navigation();
    let dated = use_dated(Puzzle::Daily, market, date);
    let excerpt = use_excerpt(dated);
    let on_pick = use_market_setter(Setting::Shelf).reform(move |market| {
        navigation.replace(&Route::Daily(Some(market), Date::TODAY));
        market
    });
    html! {
        <>
            <Header title={locale.numbered(locale.daily, dated.day)} subtitle={locale.day(dated.day)}>
                <MarketPicker offered={Setting::Shelf.markets()} current={market} {on_pick} />
                <CalendarLink class="tool" {dated}>
                    <Icon glyph={Glyph::BARS} />
                    <span class="unseen">{locale.calendar_and_statistics}</span>
                </CalendarLink>
                <MuteTool />
            </Header>
            {when_loaded(excerpt, |excerpt| html! { <DailyPuzzle {excerpt} {dated} /> })}
        </>
    }
}
