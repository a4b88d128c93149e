//! Products, their sourced prices and the schedule, read from the tables in `assets/catalogue`.
//! `docs/data.md` describes the format.

pub mod bands;
mod category;
pub mod classic;
mod context;
mod deal;
mod deck;
mod difficulty;
mod excerpt;
pub mod fold;
mod licence;
mod packed;
mod party_deck;
pub mod picture;
mod product;
pub mod quiz;
mod rates;
mod read;
mod reference;
mod remarks;
mod schedule;
pub mod search;
mod showcase;
mod source;
mod spoilers;
pub mod table;
#[cfg(test)]
pub mod tests;
mod typo;
mod world;

pub use category::Category;
pub use classic::{GADGETS, Gadget, ROUNDS};
pub use context::Purchase;
pub use deal::DealRequest;
pub use deck::{Deck, DeckId, Photos};
pub use excerpt::{Catalogue, Excerpt, Joke};
pub use licence::{Licence, licence_of};
pub use packed::file::PackedFile;
pub use packed::lazy::LazyCatalogue;
pub use packed::need::Need;
pub use packed::read::Pack;
pub use packed::write::pack;
pub use party_deck::PartyDeck;
pub use product::{Note, NoteKind, Price, Product, Tag};
pub use quiz::code::{Item, QuizFault};
pub use quiz::{FEWEST_ITEMS, MOST_ITEMS, NAME_LENGTH, Quiz, QuizContent, SIZE_LENGTH, is_emoji};
pub use rates::Rates;
pub use read::bundle;
pub use reference::{Figure, Series};
pub use remarks::{Occasion, Remarks};
pub use schedule::{Lane, Puzzle, Season};
pub use source::{Kind, Source, is_web_link, split_links};
pub use spoilers::SpoilerFilter;
pub use world::{LOCAL_DECIMALS, WORLD_SOURCES, World, WorldPrice};
