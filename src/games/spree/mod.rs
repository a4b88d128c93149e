//! Shopping Spree: ten real products, dealt by chance or sent by a friend. It also hosts the duels
//! of every deck.

pub mod duel;
pub mod link;
pub mod save;
#[cfg(feature = "web")]
pub mod ui;

use crate::catalogue::Need;
use crate::domain::Market;
use crate::links::Route;
use crate::player::badges::Task;
use crate::player::finished::SPREE;
use crate::player::{
    Content, GameGroup, GameInfo, GameSaves, KeyFamily, MarketFrom, PageGroup, Setting, boards,
    finished,
};
use crate::store::SavedGame;

pub const INFO: GameInfo = GameInfo {
    name: |words| words.spree,
    tagline: |words| words.spree_tagline,
    rules: |words| words.spree_how,
    picture: "🛒",
    group: GameGroup::TodaysPrices,
    home: Route::Spree,
    pages: PageGroup {
        addresses: &["spree", "duel"],
        opens_with: |route| {
            (*route == Route::Spree)
                .then_some((MarketFrom::Setting(Setting::SPREE_MARKET), Need::Dealing))
        },
    },
    puzzle: None,
    is_suggested: true,
    has_old_saves: |store| save::has_old_saves(store) || duel::has_old_saves(store),
};

pub const SAVES: GameSaves = GameSaves {
    keys: || {
        let mut keys = save::key_families();
        keys.push(KeyFamily::of(duel::key()).holding(Content::UnfinishedGames));
        keys
    },
    migrate: |writer, today| {
        save::migrate(writer, today);
        duel::migrate(writer);
    },
    prepare_import: |backup, ours, _| {
        for market in Market::ALL {
            boards::drop_renamed(backup, ours, Some(market));
        }
        finished::drop_those_finished_here(backup, ours, SPREE, &save::OWN.key());
    },
    unfinished: |store, _| {
        let own = save::OWN.is_under_way(store).then_some(Route::Spree);
        own.into_iter()
            .chain(save::unfinished_links(store))
            .collect()
    },
    best: |_, history, locale| locale.best_score(history.best(SPREE, None)),
    badges: &[
        SCORE.badge(5, "spree-800", "🛍️", 800),
        SCORE.badge(21, "spree-950", "💎", 950),
    ],
};

const SCORE: Task = Task::new("spree", |history| history.best(SPREE, None).unwrap_or(0));
