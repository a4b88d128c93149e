//! Guess the Price. `docs/architecture.md` is the map of these modules.

pub mod catalogue;
pub mod game;
pub mod route;
pub mod saves;
