//! Results as pictures to send. Few words and large ones, to survive as a thumbnail.

mod paper;
mod receipt;
mod result;

pub use receipt::Poster;
pub use result::ResultPoster;

use crate::browser::{files, window};
use crate::text::Locale;
use web_sys::{Element, File};

#[derive(Clone, PartialEq)]
pub enum Image {
    Receipt(Poster),
    Result(ResultPoster),
}

impl Image {
    /// As a `data:` address. `picture` is an `<img>`, which is left out until it has loaded.
    pub fn draw(&self, locale: Locale, picture: Option<&Element>) -> Option<String> {
        let paper = match self {
            Self::Receipt(poster) => poster.draw(picture),
            Self::Result(poster) => poster.draw(locale, picture),
        };
        paper?.to_address()
    }
}

/// With no waiting, so that the tap still counts for the share sheet.
pub fn to_file(address: &str) -> Option<File> {
    let decoded = window().atob(address.split_once(',')?.1).ok()?;
    let bytes: Vec<u8> = decoded.chars().map(|byte| byte as u8).collect();
    files::new("guess-the-price.png", "image/png", &bytes)
}
