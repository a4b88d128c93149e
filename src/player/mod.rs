//! What the games have in common about their player: settings, bests, boards, streaks, badges, the
//! album, rivals and backups. It knows a game only by its descriptor and its summaries.

pub mod album;
pub mod answers;
pub mod awards;
mod backup;
pub mod badges;
pub mod boards;
pub mod challenges;
mod descriptor;
pub mod finished;
mod history;
mod home;
pub mod launch;
mod lessons;
pub mod photos;
mod puzzles;
pub mod quizzes;
mod runs;
pub mod settings;
pub mod streak;
mod summary;
mod weeks;

pub use backup::{Gain, Import, Preview, export};
pub use descriptor::{
    GameGroup, GameInfo, GameSaves, Games, MarketFrom, PageGroup, all_key_families, has_old_saves,
    migrate,
};
pub use history::{History, Tally};
pub use lessons::Lessons;
pub use puzzles::{PuzzleInfo, PuzzleProgress, PuzzleState, begun_questions, spoiler_filter};
pub use runs::{BoardStatus, Run, RunPlace, Shelf, count_answer, enter_unsaved};
pub use settings::{AUTOMATIC, NO_CURRENCY, Setting, Settings, Theme};
pub use summary::{Content, KeyFamily, Summary, summarised_keys};
pub use weeks::{Week, accuracy_by_week};
