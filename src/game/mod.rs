//! The rules. Everything here is pure: dates and random seeds come in as arguments.

pub mod calendar;
pub mod daily;
pub mod language;
pub mod market;
pub mod money;
pub mod ordering;
pub mod question;
pub mod random;
