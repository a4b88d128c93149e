//! The pages that belong to no game.

pub mod about;
pub mod achievements;
pub mod archive;
pub mod friends;
mod game_list;
pub mod leaderboard;
pub mod me;
pub mod not_found;
mod open_link;
pub mod play;
pub mod settings;
pub mod today;
