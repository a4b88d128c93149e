//! A room: each guest plays on their own phone, and the host collects their results by code or link.

pub mod guest;
pub mod host;
pub mod result;
