//! Daily: one real product a day, and six guesses.

pub mod blind_bot;
pub mod bonus;
#[cfg(not(target_arch = "wasm32"))]
pub mod cards;
pub mod fact;
pub mod rules;
pub mod save;
pub mod scorecard;
pub mod text;
#[cfg(feature = "web")]
pub mod ui;

use crate::catalogue::Need;
use crate::domain::Market;
use crate::links::{Date, Route};
use crate::player::badges::Task;
use crate::player::{GameGroup, GameInfo, GameSaves, History, MarketFrom, PageGroup, Setting};
use crate::text::fill;
use std::ops::RangeInclusive;

pub const INFO: GameInfo = GameInfo {
    name: |words| words.daily,
    tagline: |words| words.daily_tagline,
    rules: |words| words.daily_how,
    picture: "🎯",
    group: GameGroup::TodaysPrices,
    home: Route::Daily(None, Date::TODAY),
    pages: PageGroup {
        addresses: &["daily"],
        opens_with: |route| match *route {
            Route::Daily(market, _) => Some((
                MarketFrom::address_or(market, Setting::DAILY_MARKET),
                Need::Daily,
            )),
            _ => None,
        },
    },
    puzzle: Some(save::PUZZLE),
    is_suggested: false,
    has_old_saves: |_| false,
};

pub const SAVES: GameSaves = GameSaves {
    keys: save::key_families,
    prepare_import: save::prepare_import,
    unfinished: |store, today| save::PUZZLE.unfinished(store, today),
    best: |_, history, locale| {
        let days = Some(longest_run(history)).filter(|&days| days > 0)?;
        Some(fill(locale.shelf_best_run, &[&days.to_string()]))
    },
    badges: &[
        WINS.badge(2, "first-daily", "☀️", 1),
        Task::new("first-guess", |history| wins_in(history, 1..=1)).badge(
            10,
            "first-guess",
            "⚡",
            1,
        ),
        Task::new("last-guess", |history| wins_in(history, 6..=6)).badge(11, "last-guess", "😅", 1),
        RUN.badge(12, "daily-7", "🔥", 7),
        RUN.badge(20, "daily-30", "📅", 30),
        WINS.badge(25, "wins-250", "👑", 250),
    ],
    ..GameSaves::NONE
};

const WINS: Task = Task::new("wins", |history| wins_in(history, 1..=6));
const RUN: Task = Task::new("daily-streak", longest_run);

fn wins_in(history: &History, guesses: RangeInclusive<i64>) -> i64 {
    let scores = history
        .of(save::DAILY, None)
        .into_iter()
        .filter_map(|it| it.score);
    scores.filter(|score| guesses.contains(score)).count() as i64
}

fn longest_run(history: &History) -> i64 {
    let runs = Market::SHELVES.map(|market| history.run(save::DAILY, Some(market)).best);
    runs.into_iter().max().unwrap_or(0) as i64
}
