//! A titled part of a page.

use yew::prelude::*;

/// Its heading takes the focus when a button inside it goes away.
pub fn panel(title: &str, content: Html) -> Html {
    html! {
        <section class="panel">
            <h2 tabindex="-1">{title}</h2>
            {content}
        </section>
    }
}
