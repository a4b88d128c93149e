//! Start-up, the router, the frame around every page, and the one list of games.

#[cfg(feature = "web")]
mod footer;
#[cfg(feature = "web")]
mod frame;
pub mod games;
pub mod groups;
#[cfg(feature = "web")]
mod notices;
#[cfg(feature = "web")]
mod overlays;
#[cfg(feature = "web")]
mod presses;
#[cfg(feature = "web")]
mod routes;
#[cfg(feature = "web")]
pub mod start;
mod tab;
#[cfg(feature = "web")]
mod upkeep;
