//! Classic: ten fixed products, ready for a guess at once.

pub mod deal;
#[cfg(feature = "web")]
pub mod ui;

use crate::links::Route;
use crate::player::badges::Task;
use crate::player::finished::CLASSIC;
use crate::player::{
    Content, GameGroup, GameInfo, GameSaves, KeyFamily, PageGroup, boards, enter_unsaved, finished,
};
use crate::store::SavedGame;

pub const INFO: GameInfo = GameInfo {
    name: |words| words.classic,
    tagline: |words| words.classic_tagline,
    rules: |words| words.classic_how,
    picture: "🎧",
    group: GameGroup::TodaysPrices,
    home: Route::Classic,
    pages: PageGroup {
        addresses: &[""],
        opens_with: |_| None,
    },
    puzzle: None,
    is_suggested: false,
    has_old_saves: |store| {
        deal::PLACE
            .load(store)
            .is_some_and(|run| run.awaits_its_board())
    },
};

pub const SAVES: GameSaves = GameSaves {
    keys: || {
        let mut keys = boards::key_families(CLASSIC);
        keys.push(KeyFamily::of(deal::PLACE.key()).holding(Content::UnfinishedGames));
        keys
    },
    migrate: |writer, today| enter_unsaved(writer, &deal::PLACE.key(), today),
    prepare_import: |backup, ours, _| {
        boards::drop_renamed(backup, ours, None);
        finished::drop_those_finished_here(backup, ours, CLASSIC, &deal::PLACE.key());
    },
    unfinished: |store, _| {
        Vec::from_iter(deal::PLACE.is_under_way(store).then_some(Route::Classic))
    },
    best: |_, history, locale| locale.best_score(history.best(CLASSIC, None)),
    badges: &[SCORE.badge(4, "classic-500", "🎧", 500)],
};

const SCORE: Task = Task::new("classic", |history| {
    history.best(CLASSIC, None).unwrap_or(0)
});
