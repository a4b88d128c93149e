//! Hides what would give away one of today's puzzles, until the player insists.

use crate::ui::{message, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CoveredProps {
    pub is_spoiler: bool,
    pub children: Html,
}

#[component]
pub fn Covered(
    CoveredProps {
        is_spoiler,
        children,
    }: &CoveredProps,
) -> Html {
    let locale = use_locale();
    let is_uncovered = use_state_eq(|| false);
    if !is_spoiler || *is_uncovered {
        return children.clone();
    }
    let uncover = html! { <button class="button" onclick={move |_| is_uncovered.set(true)}>{locale.uncover}</button> };
    message("🙈", locale.covered_title, locale.covered_text, uncover)
}
