//! The cards of each deck, and how they are paired.

pub mod blind;
pub mod cards;
pub mod dealer;
#[cfg(test)]
pub mod tests;
