//! Tells of a badge as it is earned.

use crate::browser::clock::Timeout;
use crate::player::badges::Badge;
use crate::ui::{use_feedback, use_locale, use_subscription};
use std::cell::Cell;
use yew::prelude::*;

const SHOWN_MILLIS: u32 = 5000;

/// Lies over the page's title for a moment: every page has one, and it is not a control.
#[component]
pub fn BadgeNews() -> Html {
    let locale = use_locale();
    let feedback = use_feedback();
    let badges = use_state(Vec::<&Badge>::new);
    let setter = badges.setter();
    use_subscription(feedback, |feedback| {
        let timer = Cell::new(None);
        feedback.badges.subscribe(move |earned| {
            setter.set(earned);
            let setter = setter.clone();
            let hide = move || setter.set(Vec::new());
            timer.set(Some(Timeout::new(SHOWN_MILLIS, hide)));
        })
    });
    html! {
        <div aria-live="polite">
            if let Some(&badge) = badges.last() {
                <div key={badge.code} class="badge-news">
                    <span class="emoji" aria-hidden="true">{badge.emoji}</span>
                    <span>
                        <small>{locale.plural(locale.new_badges, badges.len())}</small>{" "}
                        <b>{badge.name(locale)}</b>
                    </span>
                </div>
            }
        </div>
    }
}
