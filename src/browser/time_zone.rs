//! The device's time zone.

use crate::text::TimeZone;
use js_sys::{Array, Date, Intl, Object, Reflect};

pub fn own() -> TimeZone {
    let options = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    let name = Reflect::get(&options, &"timeZone".into()).ok();
    let name = name.and_then(|name| name.as_string()).unwrap_or_default();
    TimeZone::new(name, |minute| {
        -Date::new(&(minute as f64 * 60_000.0).into()).get_timezone_offset() as i64
    })
}
