//! Each game in a folder of its own. A game imports no other: what two share lives further down.
//!
//! A folder's `mod.rs` is its descriptor, and its `ui` has `page` and `statistics`.

pub mod classic;
pub mod daily;
pub mod higher;
pub mod party;
pub mod quiz;
pub mod spree;
pub mod then;
pub mod year;
