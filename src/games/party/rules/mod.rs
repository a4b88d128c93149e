//! A party's turns, and the places and points that a party and a room share.

pub mod party;
pub mod round;
pub mod scores;
#[cfg(test)]
mod tests;
