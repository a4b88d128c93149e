//! Keys and records in storage, and the one path by which anything is saved. It knows no game.
//! `docs/saves.md` describes the formats.

mod backend;
mod backup;
mod cache;
mod cells;
mod document;
mod game;
mod key;
mod merge;
mod photo;
mod record;
mod rounds;
mod salvage;
mod slot;
mod transaction;
mod writer;

pub use backend::{Backend, NoStorage};
pub use backup::file::{Backup, BackupFault, MAX_BYTES, read_backups, write_backup};
pub use cache::{KeyDependencies, Store, Trouble, aside_key};
pub use cells::{Amount, DayNumber, Flag, MaybeGuess, Month, StoredQuestion, Zone};
pub use document::{CopyOfWork, Format, Layout, Parsed, version_of};
pub use game::{Refused, SavedGame};
pub use key::{Key, is_in_family, is_ours, market_of};
pub use merge::{Surprise, without};
pub use photo::{MOST_PHOTO_BYTES, MOST_PHOTOS, Photo, PhotoId};
pub use record::{Entries, Entry, Named, Record, Stage, decode, encode, fingerprint};
pub use rounds::{StoredRounds, rank_of, stage_of};
pub use slot::{Health, Slot};
pub use transaction::Transaction;
pub use writer::{Writer, delete, write};
