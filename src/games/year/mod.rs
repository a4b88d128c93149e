//! Which Year: a product and a price, and a slider to find their year.

pub mod deal;
pub mod rules;
pub mod save;
#[cfg(test)]
mod tests;
#[cfg(feature = "web")]
pub mod ui;

use crate::catalogue::Need;
use crate::domain::Market;
use crate::links::Route;
use crate::player::badges::Task;
use crate::player::{
    Content, GameGroup, GameInfo, GameSaves, KeyFamily, MarketFrom, PageGroup, Setting, finished,
};
use crate::store::SavedGame;
use save::{YEAR, YearIn};

pub const INFO: GameInfo = GameInfo {
    name: |words| words.which_year,
    tagline: |words| words.year_tagline,
    rules: |words| words.year_how,
    picture: "🕰️",
    group: GameGroup::ThePast,
    home: Route::Year(None),
    pages: PageGroup {
        addresses: &["year"],
        opens_with: |route| match *route {
            Route::Year(market) => Some((
                MarketFrom::address_or(market, Setting::BACK_THEN_MARKET),
                Need::Histories,
            )),
            _ => None,
        },
    },
    puzzle: None,
    is_suggested: true,
    has_old_saves: |_| false,
};

pub const SAVES: GameSaves = GameSaves {
    keys: || {
        let games = KeyFamily::of(save::family()).holding(Content::UnfinishedGames);
        vec![games, finished::key_family(YEAR)]
    },
    prepare_import: |backup, ours, _| {
        finished::drop_those_finished_here(backup, ours, YEAR, &save::family())
    },
    unfinished: |store, _| {
        let markets = Market::HISTORIES.into_iter();
        let open = markets.filter(|&market| YearIn(market).is_under_way(store));
        open.map(|market| Route::Year(Some(market))).collect()
    },
    best: |_, history, locale| locale.best_score(history.best(YEAR, None)),
    badges: &[
        SCORE.badge(8, "year-350", "⏳", 350),
        SCORE.badge(23, "year-500", "🕰️", 500),
    ],
    ..GameSaves::NONE
};

const SCORE: Task = Task::new("year", |history| history.best(YEAR, None).unwrap_or(0));
