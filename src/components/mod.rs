//! Small parts that take values and emit callbacks.
//!
//! Those with no state are plain functions, since each Yew component adds its own lifecycle to the wasm.

pub mod board;
pub mod calendar;
pub mod chart;
pub mod confetti;
pub mod controls;
pub mod dialog;
pub mod guesses;
pub mod icon;
pub mod intro;
pub mod layout;
pub mod party;
pub mod photo;
pub mod price_field;
pub mod product;
pub mod receipt;
pub mod source;
pub mod ticket;
