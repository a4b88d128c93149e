//! The document around the app: its title and its look.

use super::{document, find};
use crate::domain::Language;
use web_sys::Element;

/// Where the app goes, in place of the splash.
pub fn root() -> Option<Element> {
    find("#app").map(Into::into)
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// What the style sheets read from `<html>`.
#[derive(Clone, Copy, PartialEq)]
pub struct Appearance {
    pub language: Language,
    pub is_dark: bool,
    pub is_colour_blind: bool,
    pub has_keypad: bool,
}

impl Appearance {
    pub fn apply(self) {
        let html = gloo::utils::document_element();
        let theme = if self.is_dark { "dark" } else { "light" };
        let palette = if self.is_colour_blind {
            "colour-blind"
        } else {
            "usual"
        };
        let keys = if self.has_keypad { "keypad" } else { "own" };
        for (name, value) in [
            ("lang", self.language.code()),
            ("dir", self.language.direction()),
            ("data-theme", theme),
            ("data-palette", palette),
            ("data-keys", keys),
        ] {
            if html.get_attribute(name).as_deref() != Some(value) {
                html.set_attribute(name, value).ok();
            }
        }
    }
}

/// Opens the browser's print dialog.
pub fn print() {
    super::window().print().ok();
}
