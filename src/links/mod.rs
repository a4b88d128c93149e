//! Every address, and the links that players send each other.

mod challenge;
mod check;
mod dated;
mod duel;
mod pasted;
mod qr;
mod route;
mod sightings;
pub mod trail;

pub use challenge::{Challenge, Side, Terms};
pub use check::{LinkFault, sealed, unsealed, with_breaks, without_breaks};
pub use dated::{Closed, Dated};
pub use duel::{Duel, DuelTerms, side as short_side};
pub use qr::Qr;
pub use route::{Browse, Date, QuizAddress, QuizView, ResultCode, Route, option};
pub use sightings::Sightings;
