//! Higher or Lower: one price is known, and one tap calls the other.

pub mod deal;
pub mod link;
pub mod rules;
pub mod save;
pub mod text;
#[cfg(feature = "web")]
pub mod ui;

use crate::catalogue::Need;
use crate::links::Route;
use crate::player::badges::Task;
use crate::player::{GameGroup, GameInfo, GameSaves, MarketFrom, PageGroup};
use crate::store::SavedGame;
use link::route_of;
use rules::HigherDeck;
use save::{HIGHER, HigherPlace};

pub const INFO: GameInfo = GameInfo {
    name: |words| words.higher_or_lower,
    tagline: |words| words.higher_tagline,
    rules: |words| words.higher_how,
    picture: "⚖️",
    group: GameGroup::TodaysPrices,
    home: Route::Higher(None),
    pages: PageGroup {
        addresses: &["higher"],
        opens_with: |route| match *route {
            Route::Higher(market) => Some((MarketFrom::Address(market?), Need::Dealing)),
            _ => None,
        },
    },
    puzzle: None,
    is_suggested: true,
    has_old_saves: |_| false,
};

pub const SAVES: GameSaves = GameSaves {
    keys: save::key_families,
    unfinished: |store, _| {
        let decks = HigherDeck::all().filter(|&deck| HigherPlace::Own(deck).is_under_way(store));
        decks.map(route_of).collect()
    },
    best: |_, history, locale| locale.best_score(history.best(HIGHER, None)),
    badges: &[
        RUN.badge(6, "higher-10", "🎈", 10),
        WORLD_RUN.badge(16, "world-15", "🌍", 15),
        RUN.badge(17, "higher-25", "🚀", 25),
    ],
    ..GameSaves::NONE
};

const RUN: Task = Task::new("higher", |history| history.best(HIGHER, None).unwrap_or(0));

const WORLD_RUN: Task = Task::new("world", |history| {
    let world = history
        .of(HIGHER, None)
        .into_iter()
        .find(|best| best.market.is_none());
    world.and_then(|best| best.score).unwrap_or(0)
});
