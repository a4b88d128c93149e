//! The screens between turns, which keep the product in view.

use super::standings::token;
use crate::browser::device;
use crate::text::fill;
use crate::ui::{Pace, StepHeading, enter_button, round, use_locale, use_subscription};
use yew::prelude::*;

/// `player` is whom it is for, if not everyone. `stage` is the product, and what goes with it.
pub fn announcement(
    step: usize,
    player: Option<usize>,
    title: &str,
    text: &str,
    stage: Html,
    button: Html,
) -> Html {
    let dock = html! {
        <div class="announcement">
            <div>
                {player.map(token)}
                <StepHeading step={format!("pass {step}")} title={title.to_owned()} />
                <p>{text}</p>
            </div>
            {button}
        </div>
    };
    round(true, Pace::Guarded, stage, dock)
}

#[derive(PartialEq, Properties)]
pub struct HandoverProps {
    pub step: usize,
    pub player: usize,
    pub name: AttrValue,
    pub stage: Html,
    /// The turn itself.
    pub children: Html,
}

/// Keeps a secret turn behind a "pass to …" screen. Give it a new key at each turn.
#[component]
pub fn Handover(props: &HandoverProps) -> Html {
    let locale = use_locale();
    // Never stored: after a reload or a locked screen, the phone may be in other hands.
    let is_ready = use_state_eq(|| false);
    let set_ready = is_ready.setter();
    use_subscription((), |()| {
        device::on_visibility_change(move || set_ready.set(false))
    });
    if *is_ready {
        return props.children.clone();
    }
    let title = fill(locale.pass_to, &[&locale.isolate(&props.name)]);
    let ready = enter_button(locale.ready, Callback::from(move |_| is_ready.set(true)));
    announcement(
        props.step,
        Some(props.player),
        &title,
        locale.pass_to_text,
        props.stage.clone(),
        ready,
    )
}
