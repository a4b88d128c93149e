//! The app's entries in the browser's history, and what each remembers: its scroll position, and
//! the entries behind it.
//!
//! Browsers limit how often these may change. Safari throws at the 101st change in 30 seconds, and
//! Chrome ignores one over its limit. So the app moves on regardless, and the browser catches up.

use super::clock::Timeout;
use super::{EventListener, document, on_window, window};
use crate::links::trail;
use gloo::events::EventListenerOptions;
use js_sys::{Array, Object, Reflect};
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ScrollRestoration;

const SCROLL: &str = "scroll";
const BEHIND: &str = "behind";
const RETRY_MILLIS: u32 = 1000;

thread_local! {
    /// The app's trail, for as long as the browser's differs from it.
    static UNWRITTEN: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
    static RETRY: Cell<Option<Timeout>> = const { Cell::new(None) };
    /// Whether the next `popstate` is the app's own doing.
    static IS_GOING_BACK: Cell<bool> = const { Cell::new(false) };
    static ON_MOVE: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
}

/// Calls back whenever the app or the player has moved, for as long as the app runs.
pub fn listen(on_move: impl Fn() + 'static) {
    ON_MOVE.with(|slot| slot.set(Box::new(on_move)).ok());
    on_window("popstate", || {
        if !IS_GOING_BACK.take() {
            UNWRITTEN.take();
        }
        arrive();
    })
    .forget();
    remember_scroll_positions();
}

/// The addresses of the app's entries, up to and with this one.
pub fn trail() -> Vec<String> {
    let unwritten = UNWRITTEN.with_borrow(Clone::clone);
    unwritten.unwrap_or_else(written_trail)
}

pub fn go(trail: Vec<String>) {
    UNWRITTEN.set(Some(trail));
    arrive();
}

/// Changes the address without adding to the history.
pub fn replace(address: String) {
    let mut trail = trail();
    trail.pop();
    trail.push(address);
    go(trail);
}

/// On the way back nobody is told, so that no page shows in passing.
fn arrive() {
    catch_up();
    if !IS_GOING_BACK.get() {
        ON_MOVE.with(|slot| slot.get().map(|on_move| on_move()));
    }
}

fn catch_up() {
    RETRY.take();
    IS_GOING_BACK.set(false);
    if let Some(trail) = UNWRITTEN.with_borrow(Clone::clone)
        && write(&trail).is_none()
    {
        RETRY.set(Some(Timeout::new(RETRY_MILLIS, catch_up)));
    }
}

/// `None` if the browser refused. If it must first go back, `popstate` leads here again.
fn write(to: &[String]) -> Option<()> {
    let history = window().history().ok()?;
    let way = trail::way(&written_trail(), to);
    if way.back > 0 {
        history.go_with_delta(-(way.back as i32)).ok()?;
        IS_GOING_BACK.set(true);
        return Some(());
    }
    for (position, address) in to.iter().enumerate().skip(way.first_new) {
        let state = Object::new();
        let behind: Array = to[..position].iter().map(JsValue::from).collect();
        Reflect::set(&state, &BEHIND.into(), &behind).ok()?;
        let before = history.state().ok()?;
        let written = if way.replaces && position == way.first_new {
            history.replace_state_with_url(&state, "", Some(address))
        } else {
            history.push_state_with_url(&state, "", Some(address))
        };
        // A change that was ignored leaves the very same object there.
        if written.is_err() || history.state().ok()? == before {
            return None;
        }
    }
    UNWRITTEN.take();
    Some(())
}

/// A page that was opened from outside has no entries behind it.
fn written_trail() -> Vec<String> {
    let behind = Reflect::get(&entry_state(), &BEHIND.into()).ok();
    let behind = behind.and_then(|behind| behind.dyn_into::<Array>().ok());
    let behind = behind.unwrap_or_default().to_vec();
    let mut trail: Vec<String> = behind.iter().filter_map(JsValue::as_string).collect();
    trail.push(window().location().hash().unwrap_or_default());
    trail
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

/// A note that the browser refuses costs only the position.
fn note_scroll() {
    let position = window().scroll_y().unwrap_or(0.0);
    if is_written()
        && position != remembered_scroll()
        && let Ok(history) = window().history()
    {
        let state = entry_state();
        Reflect::set(&state, &SCROLL.into(), &position.into()).ok();
        history.replace_state_with_url(&state, "", None).ok();
    }
}

pub fn remembered_scroll() -> f64 {
    let position = Reflect::get(&entry_state(), &SCROLL.into()).ok();
    let position = position.and_then(|position| position.as_f64());
    position.filter(|_| is_written()).unwrap_or(0.0)
}

/// Until then the browser's entry is another page's.
fn is_written() -> bool {
    UNWRITTEN.with_borrow(Option::is_none)
}

fn entry_state() -> JsValue {
    let state = window().history().and_then(|history| history.state()).ok();
    state
        .filter(JsValue::is_object)
        .unwrap_or_else(|| Object::new().into())
}
