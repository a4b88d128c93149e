//! What the router leaves to us: addresses that it cannot read, and what each entry
//! in the history remembers: its scroll position, and the entries behind it.

use super::{EventListener, document, on_window, window};
use crate::route::Route;
use gloo::events::EventListenerOptions;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ScrollRestoration;

const SCROLL: &str = "scroll";
const BEHIND: &str = "behind";

/// Call before the router starts, so that an address is mended before the router hears of it.
pub fn prepare() {
    mend();
    on_window("popstate", mend).forget();
    remember_scroll_positions();
}

/// The router throws on a hash that is not a plain path, such as `#main` or `#//`.
fn mend() {
    let hash = window().location().hash().unwrap_or_default();
    let path = hash.strip_prefix("#/");
    if path.is_none_or(|path| path.starts_with(['/', '\\'])) {
        set(&Route::parse(&hash));
    }
}

/// What the address says now, for before the router starts.
pub fn route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// Changes the address without telling the router.
pub fn set(route: &Route) {
    set_entry(&JsValue::NULL, Some(&route.to_string())).ok();
}

/// Starts the app at `route`, with Today behind a game that is resumed.
pub fn launch(route: &Route, is_resumed: bool) {
    if !is_resumed {
        return set(route);
    }
    set(&Route::Today);
    if let Ok(history) = window().history() {
        let address = route.to_string();
        history
            .push_state_with_url(&JsValue::NULL, "", Some(&address))
            .ok();
        note_behind(&[Route::Today.to_string()]);
    }
}

/// The addresses of the app's entries before this one. A page opened from outside has none.
pub fn behind() -> Vec<String> {
    let noted = Reflect::get(&entry_state(), &BEHIND.into()).ok();
    let noted = noted.and_then(|noted| noted.dyn_into::<Array>().ok());
    let addresses = noted.unwrap_or_default().to_vec();
    addresses.iter().filter_map(JsValue::as_string).collect()
}

pub fn note_behind(addresses: &[String]) {
    let addresses: Array = addresses.iter().map(JsValue::from).collect();
    let state = entry_state();
    Reflect::set(&state, &BEHIND.into(), &addresses).ok();
    set_entry(&state, None).ok();
}

/// The app's entries up to and with this one.
pub fn trail() -> Vec<String> {
    let mut trail = behind();
    trail.push(window().location().hash().unwrap_or_default());
    trail
}

/// Goes back, and calls `then` before the router hears of it, so that no page shows in passing.
pub fn go_back(entries: usize, then: impl FnOnce() + 'static) {
    if entries == 0 {
        return then();
    }
    let first = EventListenerOptions::run_in_capture_phase();
    EventListener::once_with_options(&window(), "popstate", first, |_| then()).forget();
    if let Ok(history) = window().history() {
        history.go_with_delta(-(entries as i32)).ok();
    }
}

fn set_entry(state: &JsValue, address: Option<&str>) -> Result<(), JsValue> {
    window()
        .history()?
        .replace_state_with_url(state, "", address)
}

/// A whole address for a friend, without any tracking query that brought this player here.
pub fn link_to(route: &Route) -> String {
    format!("{}{route}", site())
}

pub fn site() -> String {
    let here = window().location().href().unwrap_or_default();
    here.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// True when the manifest's `start_url` opened the app.
pub fn is_home_screen_launch() -> bool {
    let location = window().location();
    location
        .search()
        .is_ok_and(|query| query.starts_with("?launch"))
        && location.hash().is_ok_and(|hash| hash.is_empty())
}

/// The browser would restore a position before the page is drawn, so each click notes it instead.
fn remember_scroll_positions() {
    if let Ok(history) = window().history() {
        history
            .set_scroll_restoration(ScrollRestoration::Manual)
            .ok();
    }
    let options = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&document(), "click", options, |_| note_scroll()).forget();
}

fn note_scroll() {
    let position = window().scroll_y().unwrap_or(0.0);
    if position != remembered_scroll() {
        let state = entry_state();
        Reflect::set(&state, &SCROLL.into(), &position.into()).ok();
        set_entry(&state, None).ok();
    }
}

/// The router keeps a mark of its own in this object.
fn entry_state() -> JsValue {
    let state = window().history().and_then(|history| history.state()).ok();
    state
        .filter(JsValue::is_object)
        .unwrap_or_else(|| Object::new().into())
}

pub fn remembered_scroll() -> f64 {
    let position = Reflect::get(&entry_state(), &SCROLL.into()).ok();
    position
        .and_then(|position| position.as_f64())
        .unwrap_or(0.0)
}
