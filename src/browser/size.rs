//! The room that the layout gives an element.

use super::window;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

/// Width and height, in CSS pixels.
pub fn of(element: &Element) -> (f64, f64) {
    let area = element.get_bounding_client_rect();
    (area.width(), area.height())
}

/// Device pixels to a CSS pixel.
pub fn pixel_ratio() -> f64 {
    window().device_pixel_ratio()
}

pub struct SizeWatch {
    observer: ResizeObserver,
    _action: Closure<dyn Fn()>,
}

/// Calls back once the element is laid out and whenever its size changes, while the watch is kept.
pub fn watch(element: &Element, action: impl Fn() + 'static) -> Option<SizeWatch> {
    let action = Closure::<dyn Fn()>::new(action);
    let observer = ResizeObserver::new(action.as_ref().unchecked_ref()).ok()?;
    observer.observe(element);
    Some(SizeWatch {
        observer,
        _action: action,
    })
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
