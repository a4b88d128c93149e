//! A challenge in any game: sending it, taking it up, both results, and the record.

pub mod page;
pub mod rivals;
pub mod send;
