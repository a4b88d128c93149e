//! What grows as the player plays.

mod album;
mod badges;
mod meter;
mod weeks;

pub use album::AlbumPage;
pub use badges::BadgesPage;
pub use weeks::accuracy_panel;
