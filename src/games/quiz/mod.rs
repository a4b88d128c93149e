//! A player's own quiz: written, played alone, sent or printed. Its prices count in no statistics.

pub mod file;
pub mod list;
pub mod rules;
pub mod save;
pub mod suggest;
pub mod text;
#[cfg(feature = "web")]
pub mod ui;

use crate::links::Route;
use crate::player::{GameGroup, GameInfo, GameSaves, PageGroup, quizzes};

pub const INFO: GameInfo = GameInfo {
    name: |words| words.quizzes,
    tagline: |words| words.quizzes_tagline,
    rules: |words| words.quizzes_rules,
    picture: "📝",
    group: GameGroup::WithFriends,
    home: Route::Quizzes,
    pages: PageGroup {
        addresses: &["quiz", "quizzes"],
        opens_with: |_| None,
    },
    puzzle: None,
    is_suggested: false,
    has_old_saves: |_| false,
};

pub const SAVES: GameSaves = GameSaves {
    keys: save::key_families,
    prepare_import: |backup, ours, _| save::drop_those_kept_here(backup, ours),
    unfinished: |store, _| save::unfinished(store),
    best: |store, _, locale| {
        let count = store.family(&quizzes::family()).len();
        (count > 0).then(|| locale.plural(locale.quiz_count, count))
    },
    ..GameSaves::NONE
};
