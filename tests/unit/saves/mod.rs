//! The saves, by the path that the app takes. Every fixture's prices are made up.

mod achievements;
mod backup_files;
mod capacity;
mod damage;
mod dates;
mod duels;
mod fixtures;
mod higher;
mod import;
mod import_property;
mod launch;
mod links;
mod parties;
pub mod phone;
mod photos;
pub mod play;
mod quizzes;
mod reads;
mod rooms;
mod scores;
mod storage;
mod streak;
mod two_tabs;
