//! The date on the player's own calendar, timers, and fresh randomness.

use super::{EventListener, device, on_window, window};
use crate::domain::{Day, LocalDay};
use js_sys::Date;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;

pub use gloo::timers::callback::Timeout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    pub today: LocalDay,
    pub hour: u32,
    /// By the real length of the day, which daylight saving changes.
    pub minutes_to_midnight: i64,
}

pub fn now() -> Now {
    let now = Date::new_0();
    let year = now.get_full_year();
    let month = now.get_month() as i32;
    let date = now.get_date() as i32;
    let midnight = Date::new_with_year_month_day(year, month, date + 1);
    Now {
        today: LocalDay {
            day: Day::new(year as i32, month + 1, date).unwrap_or(Day::FIRST_PUZZLE),
            zone: -now.get_timezone_offset() as i32 / 60,
        },
        hour: now.get_hours(),
        minutes_to_midnight: ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as i64,
    }
}

pub fn minutes_since_1970() -> i64 {
    (Date::now() / 60_000.0) as i64
}

pub fn seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| Date::now() as u64 as u32)
}

/// Dropping it cancels the call.
pub struct AnimationFrame {
    _is_wanted: Rc<()>,
}

pub fn next_frame(draw: impl FnOnce(f64) + 'static) -> AnimationFrame {
    let is_wanted = Rc::new(());
    let still_wanted = Rc::downgrade(&is_wanted);
    let draw: Box<dyn FnOnce(f64)> = Box::new(move |time| {
        if still_wanted.strong_count() > 0 {
            draw(time);
        }
    });
    window()
        .request_animation_frame(Closure::once_into_js(draw).unchecked_ref())
        .ok();
    AnimationFrame {
        _is_wanted: is_wanted,
    }
}

/// Dropping it cancels the call.
pub struct AfterPaint {
    _frame: AnimationFrame,
    _timer: Rc<Timer>,
}

/// Calls back once the next frame is painted, for work that must not hold that frame up.
pub fn after_paint(action: impl FnOnce() + 'static) -> AfterPaint {
    let timer = Rc::new(Timer::default());
    let set_in_the_frame = timer.clone();
    AfterPaint {
        _frame: next_frame(move |_| drop(set_in_the_frame.replace(Some(Timeout::new(0, action))))),
        _timer: timer,
    }
}

/// Calls back whenever the world may have moved on: at each minute, when the app is resumed (a
/// phone does that days later, with no reload), and when the signal returns.
pub struct Watch {
    _next_minute: Rc<Timer>,
    _listeners: [EventListener; 2],
}

type Timer = RefCell<Option<Timeout>>;

impl Watch {
    pub fn new(action: impl Fn() + 'static) -> Self {
        let action: Rc<dyn Fn()> = Rc::new(action);
        let next_minute = Rc::default();
        await_minute(Rc::downgrade(&next_minute), action.clone());
        let on_resume = action.clone();
        Self {
            _next_minute: next_minute,
            _listeners: [
                device::on_visibility_change(move || on_resume()),
                on_window("online", move || action()),
            ],
        }
    }
}

fn await_minute(timer: Weak<Timer>, action: Rc<dyn Fn()>) {
    let Some(slot) = timer.upgrade() else { return };
    let millis = 60_000 - (Date::now() as i64).rem_euclid(60_000) as u32;
    slot.replace(Some(Timeout::new(millis, move || {
        action();
        await_minute(timer, action);
    })));
}
