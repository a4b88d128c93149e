//! Joins [`Route`] to yew-router. Reading and writing an address stay in the library half.

use crate::browser::{address, history};
use crate::route::{Route, trail};
use std::collections::HashMap;
use yew::html::ChildrenProps;
use yew::prelude::*;
use yew_router::history::{AnyHistory, History, MemoryHistory};
use yew_router::prelude::*;
use yew_router::query::Raw;

/// The router takes an address's path and its query apart.
fn path_and_query(address: &str) -> (&str, &str) {
    let address = address.trim_start_matches('#');
    // It throws on a second `#`.
    let address = address.split('#').next().unwrap_or_default();
    address.split_once('?').unwrap_or((address, ""))
}

impl Routable for Route {
    fn from_path(path: &str, _: &HashMap<&str, &str>) -> Option<Self> {
        Self::recognize(path)
    }

    fn to_path(&self) -> String {
        path_and_query(&self.to_string()).0.to_owned()
    }

    fn routes() -> Vec<&'static str> {
        vec!["/*path"]
    }

    fn not_found_route() -> Option<Self> {
        Some(Self::NotFound)
    }

    fn recognize(address: &str) -> Option<Self> {
        Some(Self::parse(address))
    }
}

/// The router, over a history in memory that follows the browser's. Its own hash history would
/// panic whenever the browser refused a change.
#[component]
pub fn AddressRouter(ChildrenProps { children }: &ChildrenProps) -> Html {
    let shown = use_memo((), |()| {
        let shown = MemoryHistory::new();
        let following = shown.clone();
        history::listen(move || show_address(&following));
        show_address(&shown);
        AnyHistory::from(shown)
    });
    html! { <Router history={(*shown).clone()}>{children.clone()}</Router> }
}

fn show_address(shown: &MemoryHistory) {
    let address = address::current();
    let path = address.strip_prefix("#/");
    // A hash that is not a plain path, such as `#main` or `#//`, is first mended.
    if path.is_none_or(|path| path.starts_with(['/', '\\'])) {
        return history::replace(Route::parse(&address).to_string());
    }
    match path_and_query(&address) {
        (path, "") => shown.replace(path),
        (path, query) => shown
            .replace_with_query(path, Raw(query))
            .unwrap_or_default(),
    }
}

/// The address after its `#`, with its query.
#[hook]
pub fn use_address() -> String {
    let location = use_location();
    location.map_or_else(String::new, |location| {
        format!("{}{}", location.path(), location.query_str())
    })
}

/// The way to other pages.
#[derive(Clone)]
pub struct Navigation;

#[hook]
pub fn use_navigation() -> Navigation {
    Navigation
}

impl Navigation {
    pub fn open(&self, route: &Route) {
        self.follow(&route.to_string());
    }

    /// Goes down to an address, or back to it if that is the way the player came.
    pub fn follow(&self, address: &str) {
        history::go(trail::following(&history::trail(), address));
    }

    /// Opens an address with only Today behind it, as a tab does.
    pub fn start_afresh(&self, address: &str) {
        history::go(trail::afresh(address));
    }

    /// Changes the address without adding to the history.
    pub fn replace(&self, route: &Route) {
        history::replace(route.to_string());
    }

    /// For a route that has no query of its own.
    pub fn replace_with_query(&self, route: &Route, query: &str) {
        history::replace(format!("{route}?{query}"));
    }
}

/// An app on the home screen has no Back button of its own. This one returns to the page that led
/// here, also after a reload. A page that was opened from outside goes up to `parent`.
#[hook]
pub fn use_back(parent: Route) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let mut behind = history::trail();
        behind.pop();
        if behind.is_empty() {
            behind.push(parent.to_string());
        }
        history::go(behind);
    })
}
