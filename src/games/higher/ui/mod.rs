//! Higher or Lower's pages.

mod card;
mod challenge;
mod ending;
mod menu;
mod own;
mod round;
mod table;

use super::link::HigherLink;
use super::rules::HigherDeck;
use super::save::HIGHER;
use super::text::deck_name;
use crate::links::Route;
use crate::player::{History, Summary};
use crate::text::{Locale, fill};
use crate::ui::{entry, full_screen, scrolling, statistics_panel};
use challenge::HigherChallenge;
use menu::HigherMenu;
use own::Higher;
use yew::prelude::*;

pub fn page(route: Route) -> Html {
    match route {
        Route::Higher(Some(market)) => {
            full_screen(html! { <Higher deck={HigherDeck::Shelf(market)} /> })
        }
        Route::AroundTheWorld => full_screen(html! { <Higher deck={HigherDeck::World} /> }),
        Route::HigherChallenge(link) => {
            full_screen(html! { <HigherChallenge link={HigherLink::read(&link)} /> })
        }
        _ => scrolling(html! { <HigherMenu /> }),
    }
}

/// Nothing until there is a best.
pub fn statistics(locale: Locale, history: &History) -> Html {
    let line = |best: &&Summary| {
        let deck = best.market.map_or(HigherDeck::World, HigherDeck::Shelf);
        entry(
            deck_name(locale, deck),
            &fill(
                locale.higher_best_run,
                &[&best.score.unwrap_or(0).to_string()],
            ),
        )
    };
    let bests = history.of(HIGHER, None);
    html! {
        if !bests.is_empty() {
            {statistics_panel(locale.higher_or_lower, bests.iter().map(line).collect())}
        }
    }
}
