//! Joins [`Route`] to yew-router.

use crate::browser::{address, history};
use crate::links::Route;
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
