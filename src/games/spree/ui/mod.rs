//! Shopping Spree's pages, and the duel's.

mod aisles;
mod duel;
mod linked;
mod own;

use super::link::ScoreToBeat;
use crate::links::{Duel, Route};
use crate::player::History;
use crate::player::finished::SPREE;
use crate::text::Locale;
use crate::ui::{full_screen, statistics_panel, tally_tiles};
use duel::DuelPage;
use linked::LinkedSpree;
use own::Spree;
use yew::prelude::*;

pub fn page(route: Route) -> Html {
    full_screen(match route {
        Route::SpreeChallenge(link) => html! { <LinkedSpree link={ScoreToBeat::read(&link)} /> },
        Route::Duel(link) => html! { <DuelPage link={Duel::read(&link)} /> },
        _ => html! { <Spree /> },
    })
}

pub fn statistics(locale: Locale, history: &History) -> Html {
    statistics_panel(
        locale.spree,
        tally_tiles(locale, locale.played, history.tally(SPREE)),
    )
}
