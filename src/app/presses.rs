//! Has each press drawn before the next one is taken.
//!
//! After 16 ms of work Yew waits for a timer, and draws nothing until it fires. A browser hands over
//! presses before timers, so on a slow phone they would land on a step that is already over.

use crate::browser::on_window;
use std::pin::pin;
use std::task::{Context, Waker};
use yew::platform::spawn_local;
use yew::scheduler::flush;

const PRESSES: [&str; 5] = ["change", "click", "input", "keydown", "submit"];

pub fn draw_at_once() {
    for press in PRESSES {
        // The window hears of a press after the app's own handlers.
        on_window(press, || spawn_local(async { draw_what_waits() })).forget();
    }
}

/// The first poll does all the drawing. Awaited, two flushes would wake each other without end.
fn draw_what_waits() {
    let _ = pin!(flush()).poll(&mut Context::from_waker(Waker::noop()));
}
