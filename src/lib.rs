//! Guess the Price. `docs/architecture.md` is the map of these modules.

pub mod catalogue;
pub mod game;
pub mod route;
pub mod saves;
pub mod text;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod components;
#[cfg(feature = "web")]
mod pages;

#[cfg(feature = "web")]
pub use pages::start;
