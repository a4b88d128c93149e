//! A backup: every key in one versioned file.

pub mod file;
mod text;
