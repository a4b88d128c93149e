//! What surrounds every page.

use super::notices::Notices;
use super::overlays::{Confetti, CopyDialog, Toast};
use super::routes::part_of;
use super::tabs::Footer;
use crate::browser::{focus, history};
use crate::components::message::when_loaded;
use crate::hooks::badges::use_badge_watch;
use crate::hooks::navigation::use_address;
use crate::hooks::part::use_part;
use crate::route::{Browse, Route};
use yew::prelude::*;
use yew_router::prelude::*;

#[component]
pub fn Frame() -> Html {
    let address = use_address();
    use_badge_watch();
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
            <Footer route={Route::parse(&address)} />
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
    let pages = use_part(part_of(route));
    use_effect_with(pages.ready().is_some(), |&is_shown| {
        if is_shown {
            focus::begin_page(history::remembered_scroll());
        }
    });
    when_loaded(pages, |page_of| page_of(route.clone()))
}
