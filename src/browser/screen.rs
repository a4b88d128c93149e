//! Keeps the screen awake, and fills it, while a room is watching.

use super::{EventListener, device, document, ignore};
use js_sys::Promise;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// With `catch`, a browser that lacks one of these gives an `Err`.
#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_lock(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, method)]
    fn release(lock: &WakeLockSentinel) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn enter_full_screen() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = document, js_name = exitFullscreen)]
    fn exit_full_screen() -> Result<Promise, JsValue>;
}

struct Lock(WakeLockSentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        ignore(self.0.release());
    }
}

/// The screen may sleep again once this is dropped.
pub struct Awake {
    _lock: Rc<RefCell<Option<Lock>>>,
    _listener: EventListener,
}

pub fn keep_awake() -> Awake {
    let lock = Rc::default();
    let slot = Rc::downgrade(&lock);
    let ask = move || spawn_local(take_lock(slot.clone()));
    ask();
    Awake {
        _lock: lock,
        // A lock ends whenever the page is hidden.
        _listener: device::on_visibility_change(ask),
    }
}

async fn take_lock(slot: Weak<RefCell<Option<Lock>>>) {
    if let Ok(request) = request_lock("screen")
        && let Ok(sentinel) = JsFuture::from(request).await
    {
        let lock = Lock(sentinel.unchecked_into());
        if let Some(slot) = slot.upgrade() {
            slot.replace(Some(lock));
        }
    }
}

/// A phone's app fills its screen already.
pub fn can_fill() -> bool {
    document().fullscreen_enabled() && !device::is_touch()
}

pub fn is_filled() -> bool {
    document().fullscreen_element().is_some()
}

/// Call it within a press.
pub fn fill(is_wanted: bool) {
    match (is_filled(), is_wanted) {
        (false, true) => ignore(enter_full_screen()),
        (true, false) => ignore(exit_full_screen()),
        _ => {}
    }
}

pub fn on_fill_change(action: impl Fn() + 'static) -> EventListener {
    EventListener::new(&document(), "fullscreenchange", move |_| action())
}
