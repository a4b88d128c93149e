//! A room's pages: the host's, a guest's, and the one that a guest's result opens.

mod code;
mod collect;
mod guest;
mod host;
mod result;

pub use guest::GuestPage;
pub use host::RoomPage;
pub use result::ResultPage;
