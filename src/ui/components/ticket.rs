//! Results on till roll.

use crate::ui::{use_locale, use_step_focus};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OutcomeProps {
    /// The outcome takes the focus whenever this changes, which has a screen reader read it once.
    pub step: AttrValue,
    pub class: Classes,
    #[prop_or(true)]
    pub takes_focus: bool,
    pub children: Html,
}

/// The region named Result.
#[component]
pub fn Outcome(
    OutcomeProps {
        step,
        class,
        takes_focus,
        children,
    }: &OutcomeProps,
) -> Html {
    let locale = use_locale();
    let node = use_step_focus(step);
    let (node, step) = if *takes_focus {
        (node, Some(step.clone()))
    } else {
        (NodeRef::default(), None)
    };
    html! {
        <section ref={node} class={class.clone()} aria-label={locale.result} aria-describedby="outcome" tabindex="-1" data-step={step}>
            <div id="outcome">{children.clone()}</div>
        </section>
    }
}
