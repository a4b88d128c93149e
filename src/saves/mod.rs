//! Stored formats, and the one path by which anything is saved. `docs/saves.md` describes them.

mod album;
mod backend;
pub mod backup;
mod changes;
mod dates;
mod dealing;
mod digest;
mod document;
mod duels;
mod games;
mod growth;
mod higher;
mod history;
mod home;
pub mod keys;
mod known;
mod merge;
pub mod progress;
mod quizzes;
mod records;
mod runs;
mod salvage;
mod scores;
mod settings;
mod shows;
mod slot;
mod store;
#[cfg(test)]
mod tests;
mod today;
mod year;

pub use backend::{Backend, Memory};
pub use records::{Answered, Finished, Listing, Receipt, Record, Run, Shelf};
pub use settings::{Setting, Settings};
pub use store::{Store, Trouble};

pub(crate) use {
    album::{Aisle, Sticker},
    changes::Sources,
    dates::Mark,
    duels::{DuelPlace, DuelRun},
    games::{DailyOn, FreePlay, LinkedQuestion, PartyTable, ReceiptOn, Refused, SavedGame},
    higher::{HigherPlace, HigherStart},
    history::{History, Tally},
    home::{AUTOMATIC, NO_CURRENCY},
    quizzes::QuizAlone,
    records::{HigherRun, Staged},
    runs::RunPlace,
    scores::Standing,
    settings::Theme,
    shows::{Booking, LONG_SHOW, SHORT_SHOW, ShowStage},
    today::PuzzleState,
    year::YearIn,
};
