//! Up to twelve players or teams, points by place, and a showcase to finish.

pub mod party;
pub mod round;
pub mod scores;
#[cfg(test)]
mod tests;
