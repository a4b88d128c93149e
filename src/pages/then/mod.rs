//! Back Then: guess a past price, and get a receipt.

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
mod streak;
mod till;

pub use ask::AskPage;
pub use daily_receipt::DailyReceipt;
pub use free_play::FreePlayPage;
pub use menu::ThenMenu;

use super::listing::{Listing, Statistics, Tab, best_score};
use super::tally::TallyTiles;
use crate::catalogue::Puzzle;
use crate::components::icon::Glyph;
use crate::route::Route;
use yew::prelude::*;

pub const LISTING: Listing = Listing {
    name: |words| words.back_then,
    tagline: |words| words.then_tagline,
    rules: |words| words.then_how,
    emoji: "⏳",
    tab: Some(Tab {
        name: |words| words.back_then,
        glyph: Glyph::RECEIPT,
    }),
    home: Route::ThenMenu,
    owns: |route| {
        matches!(
            route,
            Route::ThenMenu | Route::FreePlay(_) | Route::Receipt(..) | Route::Ask(_)
        )
    },
    puzzle: Some(Puzzle::Receipt),
    is_suggested: true,
    best: |store, locale, today| best_score(locale, store.top_receipt(today.day)),
    unfinished: |store, today| store.unfinished_puzzles(Puzzle::Receipt, today),
};

pub const STATISTICS: Statistics = |locale, history| {
    html! {
        <div class="panel">
            <h3>{locale.back_then}</h3>
            <TallyTiles label={locale.answered} tally={history.questions} />
            <TallyTiles label={locale.receipts} tally={history.receipts} />
        </div>
    }
};
