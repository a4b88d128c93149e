//! Which Year's page.

mod card;
mod game;
mod round;
mod slider;

use super::save::YEAR;
use crate::links::Route;
use crate::player::{History, Setting};
use crate::text::Locale;
use crate::ui::{InOwnMarket, full_screen, statistics_panel, tally_tiles, use_locale};
use game::WhichYear;
use yew::prelude::*;

pub fn page(route: Route) -> Html {
    full_screen(match route {
        Route::Year(Some(market)) => html! { <WhichYear {market} /> },
        _ => html! { <InOwn /> },
    })
}

pub fn statistics(locale: Locale, history: &History) -> Html {
    statistics_panel(
        locale.which_year,
        tally_tiles(locale, locale.played, history.tally(YEAR)),
    )
}

#[component]
fn InOwn() -> Html {
    let locale = use_locale();
    let page = |market| html! { <WhichYear {market} /> };
    html! { <InOwnMarket setting={Setting::BACK_THEN_MARKET} title={locale.which_year} {page} /> }
}
