//! The pages that belong to no game.

pub mod about;
pub mod achievements;
pub mod archive;
pub mod leaderboard;
pub mod menu;
pub mod not_found;
pub mod settings;
pub mod today;
