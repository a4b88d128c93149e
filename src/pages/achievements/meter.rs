//! A bar that shows how much of something is done.

use yew::prelude::*;

/// Only a picture: the figures must stand beside it.
pub fn meter(done: i64, all: i64) -> Html {
    html! {
        <svg class="meter mirrored" aria-hidden="true">
            <rect width={format!("{}%", done * 100 / all.max(1))} height="100%" />
        </svg>
    }
}
