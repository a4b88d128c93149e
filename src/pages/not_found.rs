//! For an address that names no page.

use crate::links::Route;
use crate::ui::{Header, message, page_link, use_locale};
use yew::prelude::*;

#[component]
pub fn NotFound() -> Html {
    let locale = use_locale();
    html! {
        <>
            <Header title={locale.not_found} />
            {message("🛒", locale.not_found_title, locale.not_found_text, page_link("button primary", &Route::Classic, locale.play_classic))}
        </>
    }
}
