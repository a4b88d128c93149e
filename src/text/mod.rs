//! Words, numbers and dates as each language writes them. The words are in `assets/languages`.

mod csv;
mod dates;
pub mod decoding;
mod duels;
mod growth;
mod higher;
mod locale;
mod misses;
mod names;
mod numbers;
mod plural;
mod quiz;
mod regions;
mod remarks;
mod reminder;
mod sharing;
mod show;
mod time_zone;
mod words;
mod year;

pub use csv::prices_csv;
pub(crate) use higher::call_squares;
pub use locale::{Locale, fill, plural};
pub(crate) use reminder::{Reminder, TimeOfDay};
pub(crate) use sharing::medal;
pub use sharing::{isolate, squares, tally};
pub(crate) use time_zone::TimeZone;
pub use words::Words;
#[cfg(not(target_arch = "wasm32"))]
pub use words::words_file;
