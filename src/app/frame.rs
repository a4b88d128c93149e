//! What surrounds every page.

use super::footer::footer;
use super::notices::Notices;
use super::overlays::{Confetti, CopyDialog, Toast};
use super::routes::chunk_of;
use super::upkeep::use_badge_check;
use crate::browser::{focus, history};
use crate::links::{Browse, Route};
use crate::ui::{use_address, use_chunk, use_locale, when_loaded};
use yew::prelude::*;
use yew_router::prelude::*;

#[component]
pub fn Frame() -> Html {
    let locale = use_locale();
    let address = use_address();
    use_badge_check();
    let render = use_callback((), |route: Route, ()| {
        let key = identity(&route);
        html! { <Page {key} {route} /> }
    });
    html! {
        <>
            <main>
                <Notices />
                <Switch<Route> pathname={address.clone()} {render} />
                <Toast />
            </main>
            {footer(locale, Route::parse(&address))}
            <CopyDialog />
            <Confetti />
        </>
    }
}

/// A change of search or filter stays on the same page.
fn identity(route: &Route) -> String {
    match route {
        Route::Archive(_) => Route::Archive(Browse::default()).to_string(),
        _ => route.to_string(),
    }
}

#[derive(PartialEq, Properties)]
struct PageProps {
    route: Route,
}

#[component]
fn Page(PageProps { route }: &PageProps) -> Html {
    let pages = use_chunk(chunk_of(route));
    use_effect_with(pages.ready().is_some(), |&is_shown| {
        if is_shown {
            focus::begin_page(history::remembered_scroll());
        }
    });
    when_loaded(pages, |page_of| page_of(route.clone()))
}
