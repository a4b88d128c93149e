//! Links within the app, and out of it.

use crate::links::Route;
use crate::text::Locale;
use crate::ui::{Glyph, icon, isolated, navigation};
use yew::prelude::*;

/// Not the router's `Link`, which would add to the history at every press.
pub fn page_link(class: &'static str, to: &Route, content: impl Into<Html>) -> Html {
    link_to_address(class, to.to_string(), content.into())
}

pub fn link_to_address(class: &'static str, href: String, content: Html) -> Html {
    let onclick = on_link(navigation::follow, href.clone());
    html! { <a {href} {class} {onclick}>{content}</a> }
}

/// A link's `onclick`, which leaves a wish for a new tab to the browser.
pub fn on_link(go: fn(&str), address: String) -> Callback<MouseEvent> {
    Callback::from(move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            go(&address);
        }
    })
}

/// A large link with a line about where it leads.
pub fn signpost(locale: Locale, to: &Route, picture: Html, title: &str, text: &str) -> Html {
    page_link(
        "signpost",
        to,
        signpost_content(locale, picture, title, text),
    )
}

pub fn signpost_content(locale: Locale, picture: Html, title: &str, text: &str) -> Html {
    html! {
        <>
            {picture}
            <div>
                <span class="title">{isolated(locale, title)}</span>{" "}
                <span class="muted">{text}</span>
            </div>
            {icon(Glyph::LATER)}
        </>
    }
}

pub fn web_link(class: &'static str, href: &'static str, label: &'static str) -> Html {
    html! { <a {class} {href} dir="auto" target="_blank" rel="noopener noreferrer">{label}</a> }
}
