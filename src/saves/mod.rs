//! Stored formats, and the one path by which anything is saved. `docs/saves.md` describes them.

pub mod backup;
mod document;
mod json;
pub mod keys;
mod merge;
pub mod progress;
mod records;
mod settings;
mod store;

pub use records::{Answered, Finished, Listing, Receipt, Record, Run, Shelf};
pub use settings::{Setting, Settings};
pub use store::{Backend, Memory, Store, Trouble};
