//! Tells the app that something it shows has changed: storage, the clock, the address or the shell.

use super::{clock, device, stock, storage, window};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use std::cell::{OnceCell, RefCell};

thread_local! {
    static LISTENER: OnceCell<Box<dyn Fn()>> = OnceCell::new();
    static NEXT_MINUTE: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

pub fn request() {
    LISTENER.with(|listener| listener.get().map(|redraw| redraw()));
}

pub fn listen(redraw: impl Fn() + 'static) {
    LISTENER.with(|listener| listener.set(Box::new(redraw)).ok());
    for event in ["storage", "hashchange", "languagechange", "shell:change"] {
        EventListener::new(&window(), event, |_| request()).forget();
    }
    if let Ok(Some(scheme)) = window().match_media(device::DARK) {
        EventListener::new(&scheme, "change", |_| request()).forget();
    }
    // A phone resumes a page days later without reloading it.
    device::on_visibility_change(tick).forget();
    wait_for_next_minute();
}

/// The app's only standing timer. It serves midnight, the countdown, and saves and files that failed.
fn tick() {
    storage::store().flush();
    stock::retry_failed();
    wait_for_next_minute();
}

fn wait_for_next_minute() {
    NEXT_MINUTE.set(Some(Timeout::new(clock::millis_to_next_minute(), tick)));
}
