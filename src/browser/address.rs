//! The page's address, and links to the site.

use super::{history, window};
use crate::links::Route;

/// The hash of the page that the app is on. The browser's own may still be catching up.
pub fn current() -> String {
    history::trail().pop().unwrap_or_default()
}

/// For before the router starts.
pub fn route() -> Route {
    Route::parse(&current())
}

/// Starts the app at `route`, with Today behind a game that is resumed.
pub fn launch(route: &Route, is_resumed: bool) {
    let behind = is_resumed.then(|| Route::Today.to_string());
    history::go(behind.into_iter().chain([route.to_string()]).collect());
}

/// A whole address for a friend, without any tracking query that brought this player here.
pub fn link_to(route: &Route) -> String {
    format!("{}{route}", site())
}

pub fn site() -> String {
    let here = window().location().href().unwrap_or_default();
    here.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Without a port, which a link that is wrapped in another has escaped.
pub fn host() -> String {
    let site = site();
    site.split(['/', ':']).nth(3).unwrap_or(&site).to_owned()
}

/// True when the manifest's `start_url` opened the app.
pub fn is_home_screen_launch() -> bool {
    let location = window().location();
    location
        .search()
        .is_ok_and(|query| query.starts_with("?launch"))
        && location.hash().is_ok_and(|hash| hash.is_empty())
}
