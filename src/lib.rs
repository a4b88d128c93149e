//! Guess the Price. `docs/architecture.md` is the map of these modules.

// Much of what is pure is there for the app alone. The build with the app checks that it is used.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

mod app;
#[cfg(feature = "web")]
mod browser;
mod catalogue;
mod domain;
mod games;
mod links;
#[cfg(feature = "web")]
mod pages;
mod player;
mod store;
#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
mod text;
#[cfg(feature = "web")]
mod ui;

#[cfg(feature = "web")]
pub use app::start::start;

// The crate is no library. These are what `xtask` and the data policy's tests need, and no promise.
pub use app::groups::{game_pictures, opens_with, page_groups};
pub use catalogue::{
    Catalogue, Category, Figure, Kind, Lane, Note, NoteKind, Price, Product, Puzzle, Rates,
    Remarks, Season, Series, Source, Tag, World, bundle, is_web_link, pack, picture, table,
};
pub use domain::{
    Currency, Day, Dice, Language, MAX_AMOUNT, MIN_ASKED, Market, Minor, Period, Question,
    Translated, is_amount, is_invisible, is_within, parse_whole,
};
pub use games::daily::blind_bot::blind_bot_results;
#[cfg(not(target_arch = "wasm32"))]
pub use games::daily::cards::daily_cards;
pub use games::daily::rules::MAX_GUESSES;
pub use games::higher::deal::blind::BlindBets;
pub use links::Route;
pub use player::MarketFrom;
pub use text::{Locale, SAMPLE, encoding_of};
#[cfg(not(target_arch = "wasm32"))]
pub use text::{words_by_name, words_file};
