//! Puts a picture from a sprite sheet in the page.

use crate::catalogue::picture::finish;
use std::sync::atomic::{AtomicU32, Ordering};
use yew::prelude::*;

static COPIES: AtomicU32 = AtomicU32::new(0);

/// This component's own copy of the build's `markup`, with `name` on it if it is a pack.
#[hook]
pub fn use_drawing(markup: Option<&'static str>, name: &str) -> Option<Html> {
    let copy = use_ref(|| COPIES.fetch_add(1, Ordering::Relaxed));
    // A player may have written the name, which `finish` escapes.
    markup.map(|markup| Html::from_html_unchecked(finish(markup, name, *copy).into()))
}
