//! Guess the Price.
