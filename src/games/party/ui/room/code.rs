//! A code that fills the screen, for another phone to scan.

use crate::browser::address;
use crate::links::Route;
use crate::ui::{QrCode, StepHeading, use_locale, use_sharing};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CodeScreenProps {
    pub route: Route,
    pub title: AttrValue,
    pub how: &'static str,
    /// What is said before the link, when it is sent.
    pub message: String,
    /// Follows the button that sends the link.
    pub children: Html,
}

#[component]
pub fn CodeScreen(props: &CodeScreenProps) -> Html {
    let locale = use_locale();
    let link = address::link_to(&props.route);
    let text = format!("{}\n{link}", props.message);
    let send = use_sharing().on(move |sharing| sharing.send_text(text.clone()));
    html! {
        <div class="code-screen">
            <div class="code"><QrCode {link} /></div>
            <div class="stack">
                <StepHeading step="code" title={&props.title} />
                <p class="tip">{props.how}</p>
                <div class="buttons">
                    <button class="button" onclick={send}>{locale.qr_send_link}</button>
                    {props.children.clone()}
                </div>
            </div>
        </div>
    }
}
