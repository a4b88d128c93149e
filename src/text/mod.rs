//! Words, numbers and dates as each language writes them. The words are in `assets/languages`.

mod card;
mod csv;
mod dates;
pub mod decoding;
mod direction;
mod locale;
mod misses;
mod names;
mod numbers;
mod plural;
mod regions;
mod reminder;
mod results;
mod sharing;
mod time_zone;
mod words;

pub use csv::prices_csv;
pub use decoding::{SAMPLE, decode, encoding_of};
pub use locale::{Locale, fill};
pub use plural::PluralRule;
pub use reminder::{Reminder, TimeOfDay};
pub use sharing::{squares, tally};
pub use time_zone::TimeZone;
pub use words::Words;
#[cfg(not(target_arch = "wasm32"))]
pub use words::{words_by_name, words_file};
