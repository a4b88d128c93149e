//! The one Share: a result or a question as text, a QR code, an image or a challenge.

pub mod button;
pub mod choices;
