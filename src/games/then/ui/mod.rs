//! Back Then's pages.

mod ask;
mod cashier;
mod daily_receipt;
mod free_play;
mod hint;
mod intro;
mod menu;
mod question;
mod receipt;
mod sale;
mod share;
mod till;

use super::link::Ask;
use super::save::{FREE_PLAY, RECEIPT};
use crate::domain::Rule;
use crate::links::Route;
use crate::player::{History, Tally};
use crate::text::Locale;
use crate::ui::{full_screen, scrolling, statistics_panel, tally_tiles};
use ask::AskPage;
use daily_receipt::DailyReceipt;
use free_play::FreePlayPage;
use menu::ThenMenu;
use yew::prelude::*;

pub fn page(route: Route) -> Html {
    match route {
        Route::FreePlay(market) => full_screen(html! { <FreePlayPage {market} /> }),
        Route::Receipt(market, date) => full_screen(html! { <DailyReceipt {market} {date} /> }),
        Route::Ask(link) => full_screen(html! { <AskPage link={Ask::read(&link)} /> }),
        _ => scrolling(html! { <ThenMenu /> }),
    }
}

pub fn statistics(locale: Locale, history: &History) -> Html {
    let games = [FREE_PLAY, RECEIPT]
        .into_iter()
        .flat_map(|game| history.of(game, None));
    let points: Vec<i64> = games
        .flat_map(|it| &it.guesses)
        .map(|it| it.points(Rule::Ratio))
        .collect();
    let tiles = html! {
        <>
            {tally_tiles(locale, locale.answered, Tally::of(&points))}
            {tally_tiles(locale, locale.receipts, history.tally(RECEIPT))}
        </>
    };
    statistics_panel(locale.back_then, tiles)
}
