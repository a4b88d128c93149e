//! The time that teams have to think. It only tells them: the host moves on.

use crate::browser::clock::Timeout;
use crate::domain::Sound;
use crate::games::party::setup::{COUNTDOWN, COUNTDOWNS, countdown};
use crate::text::fill;
use crate::ui::{
    Alternative, choice, use_locale, use_preferences, use_setter, use_sound, use_subscription,
};
use yew::prelude::*;

/// Each of the last seconds beeps.
const BEEPS: u32 = 3;

/// Nothing, unless the host has asked for one. Give it a new key at each round.
#[component]
pub fn Countdown() -> Html {
    let locale = use_locale();
    let sound = use_sound();
    let whole = countdown(&use_preferences().settings);
    let left = use_state_eq(|| whole);
    let setter = left.setter();
    use_subscription(*left, move |&left| {
        match left? {
            0 => sound.emit(&[Sound::Bell]),
            1..=BEEPS => sound.emit(&[Sound::Beep]),
            _ => {}
        }
        let next = left?.checked_sub(1)?;
        Some(Timeout::new(1000, move || setter.set(Some(next))))
    });
    html! {
        if let (Some(whole), Some(left)) = (whole, *left) {
            <div class="thinking-time" role="timer" aria-label={locale.countdown_setting}>
                <progress max={whole.to_string()} value={left.to_string()} aria-hidden="true" />
                if left > 0 {
                    <span>{left}</span>
                } else {
                    <span role="alert">{locale.countdown_over}</span>
                }
            </div>
        }
    }
}

#[component]
pub fn CountdownChoice() -> Html {
    let locale = use_locale();
    let chosen = countdown(&use_preferences().settings).unwrap_or(0);
    let mut alternatives = vec![Alternative::new("0", locale.countdown_none)];
    for seconds in COUNTDOWNS.map(|seconds| seconds.to_string()) {
        let label = fill(locale.countdown_seconds, &[&seconds]);
        alternatives.push(Alternative::new(seconds, label));
    }
    choice(
        "countdown",
        locale.countdown_setting,
        &alternatives,
        &chosen.to_string(),
        use_setter(COUNTDOWN),
    )
}
