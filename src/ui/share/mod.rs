//! The one Share: a result or a question as text, an image, a challenge or a QR code.

pub mod button;
pub mod choices;
mod image;
pub mod offer;
