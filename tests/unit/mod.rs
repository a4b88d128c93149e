//! Tests that reach across the crate's modules. `src/lib.rs` includes them, since it exports little.

mod addresses;
mod context;
mod dealing;
mod layers;
mod reducers;
mod remarks;
pub mod saves;
mod search;
mod sharing;
mod sounds;
pub mod support;
mod typed;
