//! Says why a friend's link does not open.

use crate::browser::shell;
use crate::links::LinkFault;
use crate::ui::{message, use_can_update, use_feedback, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BadLinkProps {
    pub fault: LinkFault,
    /// Something else to play.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn BadLink(BadLinkProps { fault, children }: &BadLinkProps) -> Html {
    let locale = use_locale();
    let feedback = use_feedback();
    let has_update = use_can_update();
    let look_for_update = move |_| {
        shell::look_for_update();
        feedback.toast(locale.looking_for_update);
    };
    match fault {
        LinkFault::Damaged => message(
            "✂️",
            locale.damaged_link_title,
            locale.damaged_link_text,
            children.clone(),
        ),
        LinkFault::Newer => message(
            "✨",
            locale.newer_link_title,
            locale.newer_link_text,
            html! {
            <>
            // This Update button stands in for the frame's.
                            <div class="stack undisturbed">
                                if has_update {
                                    <button class="button primary" onclick={|_| shell::update()}>{locale.update}</button>
                                } else {
                                    <button class="button primary" onclick={look_for_update}>{locale.look_for_update}</button>
                                }
                                {children.clone()}
                            </div>
            </>
            },
        ),
    }
}
