//! Line icons on a 24-unit grid.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph(pub &'static str);

impl Glyph {
    pub const ALBUM: Self = Self("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13 0v6m-3-3h6");
    pub const BARS: Self = Self("M5 20v-7m7 7V4m7 16V9");
    pub const CART: Self = Self("M2 4h3l3 11h10l3-8H6m3 12v1m8-1v1");
    pub const CHECK: Self = Self("m5 13 5 5 9-11");
    pub const CLOSE: Self = Self("m6 6 12 12m0-12L6 18");
    pub const DELETE: Self = Self("M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6");
    pub const DOWN: Self = Self("M12 4v16m-6-6 6 6 6-6");
    pub const FULL_SCREEN: Self = Self("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
    pub const HEART: Self = Self("M12 20 5 13a4.6 4.6 0 0 1 7-6 4.6 4.6 0 0 1 7 6z");
    pub const INFO: Self = Self("M12 3a9 9 0 1 0 .01 0M12 11v6m0-10v.5");
    pub const INSTALL: Self = Self("M12 3v12m-5-5 5 5 5-5M5 20h14");
    pub const EARLIER: Self = Self("m15 5-7 7 7 7");
    pub const PEOPLE: Self = Self(
        "M9 5a3.5 3.5 0 1 0 .01 0M2 20a7 5 0 0 1 14 0M16 5.3a3.5 3.5 0 0 1 0 6.4m3 4q3 1.3 3 4.3",
    );
    pub const PERSON: Self = Self("M12 3a4.5 4.5 0 1 0 .01 0M4 21a8 6 0 0 1 16 0");
    pub const TAG: Self = Self("M3 3h8l10 10-8 8L3 11zm5 5h.01");
    pub const MOON: Self = Self("M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z");
    pub const MUTED: Self = Self("M3 9h4l5-4v14l-5-4H3zm13 0 6 6m0-6-6 6");
    pub const QR: Self =
        Self("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm6 0v.5M14 20h.5m4-1.5H20V20h-1.5z");
    pub const LATER: Self = Self("m9 5 7 7-7 7");
    pub const SHOP: Self =
        Self("M5 4h14l2 5a3 3 0 0 1-6 0 3 3 0 0 1-6 0 3 3 0 0 1-6 0zm0 8v8h14v-8m-9 8v-4h4v4");
    pub const ROSETTE: Self = Self("M12 3a6 6 0 1 0 .01 0M8 14l-1 7 5-2 5 2-1-7");
    pub const SLIDERS: Self = Self("M4 7h16M4 17h16M9 4v6m6 4v6");
    pub const SOUND: Self = Self("M3 9h4l5-4v14l-5-4H3zm13 0q2 3 0 6m3-9q4 6 0 12");
    pub const UP: Self = Self("M12 20V4m-6 6 6-6 6 6");
}

pub fn icon(glyph: Glyph) -> Html {
    let follows_the_text = glyph == Glyph::EARLIER || glyph == Glyph::LATER;
    html! {
        <svg class={classes!("icon", follows_the_text.then_some("mirrored"))} viewBox="0 0 24 24" aria-hidden="true">
            <path d={glyph.0} />
        </svg>
    }
}

/// Only a picture, which a screen reader skips.
pub fn emoji(emoji: &str) -> Html {
    html! { <span class="emoji" aria-hidden="true">{emoji}</span> }
}
