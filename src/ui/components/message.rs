//! What a page says in place of itself, and when it refuses something.

use crate::browser::shell;
use crate::ui::{Load, use_can_update, use_files, use_locale, use_step_focus};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

/// An empty, failed or waiting state, with what the player can do about it.
pub fn message(emoji: &str, title: &str, text: &str, actions: Html) -> Html {
    html! {
        <div class="message">
            <span class="emoji" aria-hidden="true">{emoji}</span>
            <h2>{title}</h2>
            <p>{text}</p>
            {actions}
        </div>
    }
}

/// Draws what was loaded, and until then the wait or the failure.
pub fn when_loaded<T>(load: Load<T>, draw: impl FnOnce(T) -> Html) -> Html {
    match load {
        Load::Ready(content) => draw(content),
        Load::Waiting => html! { <Loading /> },
        Load::Failed => html! { <LoadFailed /> },
    }
}

#[component]
fn Loading() -> Html {
    let locale = use_locale();
    html! {
        <div class="message" role="status" aria-busy="true">
            <span class="spinner" />
            {locale.loading}
        </div>
    }
}

#[component]
pub fn LoadFailed() -> Html {
    let locale = use_locale();
    let files = use_files();
    // The host may no longer have this release's files, and the new one brings its own.
    if use_can_update() {
        return message(
            "✨",
            locale.outdated_title,
            locale.outdated_text,
            html! { <button class="button primary outdated" onclick={|_| shell::update()}>{locale.update}</button> },
        );
    }
    message(
        "📡",
        locale.load_failed_title,
        locale.load_failed_text,
        html! { <button class="button primary" onclick={move |_| files.retry_failed()}>{locale.retry}</button> },
    )
}

#[derive(PartialEq, Properties)]
pub struct RefusalProps {
    pub cause: AttrValue,
}

/// Give it a new key at each attempt, so that the same cause is announced again.
#[component]
pub fn Refusal(RefusalProps { cause }: &RefusalProps) -> Html {
    let node = use_node_ref();
    let shown = node.clone();
    use_effect_with(cause.clone(), move |_| {
        if let Some(element) = shown.cast::<Element>() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    html! { <p ref={node} id="refusal" class="refusal" role="alert">{cause}</p> }
}

#[derive(PartialEq, Properties)]
pub struct StepHeadingProps {
    /// The heading takes the focus whenever this changes.
    pub step: AttrValue,
    pub title: AttrValue,
}

#[component]
pub fn StepHeading(StepHeadingProps { step, title }: &StepHeadingProps) -> Html {
    let node = use_step_focus(step);
    html! { <h2 key={step.as_str()} ref={node} tabindex="-1" data-step={step}>{title}</h2> }
}
