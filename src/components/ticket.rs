//! Results on till roll.

use super::layout::{group, join, paragraph, span};
use crate::text::Locale;
use yew::prelude::*;

/// The outcome of a step. It takes the focus, which has a screen reader read it once.
pub fn result(locale: Locale, class: &'static str, step: String, children: &[Html]) -> Html {
    html! {
        <section {class} aria-label={locale.result} aria-describedby="outcome" tabindex="-1" data-step={step}>
            <div id="outcome">{join(children)}</div>
        </section>
    }
}

/// Something on the left, and its amount on the right.
pub fn entry(class: &'static str, label: &str, value: &str) -> Html {
    paragraph(class, &[span("", label), " ".into(), span("amount", value)])
}

/// What stands in the place of the field. For a moment it takes no taps, so a double tap skips nothing.
pub fn outcome(children: &[Html]) -> Html {
    group("outcome guarded", children)
}
