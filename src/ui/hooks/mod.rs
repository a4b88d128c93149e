//! Contexts and hooks: the only way from a component to storage, the clock and the release's files.

pub mod basic;
pub mod catalogue;
pub mod chunk;
pub mod clock;
pub mod feedback;
pub mod files;
pub mod focus;
pub mod game;
pub mod locale;
pub mod money;
pub mod photos;
pub mod picture;
pub mod reveal;
pub mod router;
pub mod saves;
pub mod settings;
pub mod share;
pub mod shell;
pub mod signal;
