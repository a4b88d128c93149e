//! Thin calls to the browser, which know nothing of pages.

pub mod address;
pub mod camera;
pub mod canvas;
pub mod clock;
pub mod confetti;
pub mod device;
pub mod fetch;
pub mod files;
pub mod focus;
pub mod guard;
pub mod history;
pub mod keyboard;
pub mod page;
pub mod photos;
pub mod poster;
pub mod printer;
pub mod qr_reader;
pub mod screen;
pub mod share;
pub mod shell;
pub mod size;
pub mod sound;
pub mod storage;
pub mod time_zone;
pub mod touch;

pub use gloo::events::EventListener;

use gloo::utils::{document, window};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Event, HtmlElement};

/// Calls back for as long as the listener is kept.
pub fn on_window(event: &'static str, action: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), event, move |_| action())
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

fn create<T: JsCast>(tag: &str) -> Option<T> {
    Some(document().create_element(tag).ok()?.unchecked_into())
}

fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn is_within(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}

/// Awaits the `array_buffer` of a file or a response.
async fn bytes(buffer: Promise) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}

/// For a request that may fail without harm. A rejection that nobody awaits would count as a crash.
fn ignore(request: Result<Promise, JsValue>) {
    if let Ok(promise) = request {
        spawn_local(async { drop(JsFuture::from(promise).await) });
    }
}
