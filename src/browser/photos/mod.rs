//! The photos of the player's quizzes.

mod database;
mod shrink;

pub use database::{add, clear, kept, load, remove};
pub use shrink::{PHOTO_SIDE, THUMBNAIL_SIDE, shrink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoFault {
    NotAPicture,
    TooLarge,
    /// The phone would keep more than a backup can hold.
    TooMany,
    /// It is full or blocked.
    Storage,
}
