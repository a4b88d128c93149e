//! What the device and its owner prefer.

use super::{EventListener, document, window};
use crate::domain::Language;
use js_sys::Reflect;

const DARK: &str = "(prefers-color-scheme: dark)";

fn matches(query: &str) -> bool {
    let list = window().match_media(query).ok().flatten();
    list.is_some_and(|list| list.matches())
}

pub fn prefers_dark() -> bool {
    matches(DARK)
}

pub fn on_scheme_change(action: impl Fn() + 'static) -> Option<EventListener> {
    let scheme = window().match_media(DARK).ok()??;
    Some(EventListener::new(&scheme, "change", move |_| action()))
}

pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

pub fn is_touch() -> bool {
    matches("(pointer: coarse)")
}

/// The browser's languages, the best first.
pub fn language_tags() -> Vec<String> {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

/// The first of those that the app speaks.
pub fn language() -> Language {
    let mut tags = language_tags().into_iter();
    tags.find_map(|tag| Language::from_tag(&tag))
        .unwrap_or(Language::English)
}

/// Only the first tag says where the player is: browsers add `en-US` to most lists.
pub fn language_tag() -> String {
    window().navigator().language().unwrap_or_default()
}

/// An iPad poses as a Mac.
pub fn is_ios() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    agent.contains("iPhone")
        || agent.contains("iPad")
        || agent.contains("Macintosh") && navigator.max_touch_points() > 1
}

/// An installed iOS app may say so only through `navigator.standalone`.
pub fn is_installed() -> bool {
    let standalone = Reflect::get(&window().navigator(), &"standalone".into());
    matches("(display-mode: standalone)") || standalone.is_ok_and(|value| value.is_truthy())
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Calls back when the screen locks or wakes, for as long as the listener is kept.
pub fn on_visibility_change(action: impl Fn() + 'static) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| action())
}
