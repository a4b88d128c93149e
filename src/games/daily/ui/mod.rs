//! Daily's pages.

mod bonus;
mod calendar;
mod ending;
mod fact;
mod friend;
mod guesses;
mod puzzle;
mod statistics;

use crate::links::{Date, Route};
use crate::player::{History, Setting};
use crate::text::Locale;
use crate::ui::{InOwnMarket, full_screen, scrolling, use_locale};
use calendar::Calendar;
use puzzle::Daily;
use statistics::EveryShelf;
use yew::prelude::*;

pub fn page(route: Route) -> Html {
    match route {
        Route::Daily(Some(market), date) => full_screen(html! { <Daily {market} {date} /> }),
        Route::Calendar(market) => scrolling(html! { <Calendar {market} /> }),
        _ => full_screen(html! { <InOwn /> }),
    }
}

pub fn statistics(_: Locale, _: &History) -> Html {
    html! { <EveryShelf /> }
}

#[component]
fn InOwn() -> Html {
    let locale = use_locale();
    let page = |market| html! { <Daily {market} date={Date::TODAY} /> };
    html! { <InOwnMarket setting={Setting::DAILY_MARKET} title={locale.daily} {page} /> }
}
