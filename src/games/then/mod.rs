//! Back Then: guess a past price, and get a receipt.

pub mod deal;
pub mod link;
pub mod save;
pub mod text;
#[cfg(feature = "web")]
pub mod ui;

use crate::catalogue::Need;
use crate::links::Route;
use crate::player::badges::Task;
use crate::player::streak::DAYS;
use crate::player::{GameGroup, GameInfo, GameSaves, MarketFrom, PageGroup, Setting};

pub const INFO: GameInfo = GameInfo {
    name: |words| words.back_then,
    tagline: |words| words.then_tagline,
    rules: |words| words.then_how,
    picture: "⏳",
    group: GameGroup::ThePast,
    home: Route::ThenMenu,
    pages: PageGroup {
        addresses: &["then", "ask"],
        opens_with: |route| match *route {
            Route::ThenMenu => Some((
                MarketFrom::Setting(Setting::BACK_THEN_MARKET),
                Need::Histories,
            )),
            Route::Receipt(market, _) | Route::FreePlay(market) => {
                Some((MarketFrom::Address(market), Need::BackThen))
            }
            _ => None,
        },
    },
    puzzle: Some(save::PUZZLE),
    is_suggested: true,
    has_old_saves: |store| store.has_named(save::OLD_KEY),
};

pub const SAVES: GameSaves = GameSaves {
    keys: save::key_families,
    migrate: save::migrate,
    unfinished: |store, today| save::PUZZLE.unfinished(store, today),
    best: |_, history, locale| locale.best_score(history.best(save::RECEIPT, None)),
    badges: &[
        SCORE.badge(7, "receipt-400", "🧾", 400),
        DAYS_ANSWERED.badge(13, "then-7", "📻", 7),
        SCORE.badge(22, "receipt-500", "💯", 500),
    ],
    ..GameSaves::NONE
};

const SCORE: Task = Task::new("receipt", |history| {
    history.best(save::RECEIPT, None).unwrap_or(0)
});
const DAYS_ANSWERED: Task = Task::new("answer-streak", |history| {
    history.run(DAYS, None).best as i64
});
