//! The share sheet and the clipboard. Each call acts at once, while the tap still counts.

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

// With `catch`, a browser that lacks one of these gives an `Err`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Resolves to true if it was sent, or cancelled by the player.
fn open_sheet(field: &str, value: &JsValue) -> impl Future<Output = bool> + use<> {
    let data = Object::new();
    let opened = Reflect::set(&data, &field.into(), value).and_then(|_| share(&data));
    async {
        let Ok(opened) = opened else { return false };
        match JsFuture::from(opened).await {
            Ok(_) => true,
            Err(error) => is_cancellation(&error),
        }
    }
}

/// Chromium reports its own two failures as an `AbortError` too.
fn is_cancellation(error: &JsValue) -> bool {
    let field = |name: &str| {
        let value = Reflect::get(error, &name.into()).ok();
        value
            .and_then(|value| value.as_string())
            .unwrap_or_default()
    };
    let message = field("message");
    field("name") == "AbortError"
        && message != "Share failed"
        && !message.starts_with("Internal error")
}

/// A link goes in the text, since some apps drop the text when given a `url`.
pub fn send_text(text: &str) -> impl Future<Output = bool> + use<> {
    open_sheet("text", &text.into())
}

pub fn send_file(file: &File) -> impl Future<Output = bool> + use<> {
    open_sheet("files", &Array::of1(file))
}

/// Resolves to whether it was copied.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let written = write_text(text);
    async {
        match written {
            Ok(written) => JsFuture::from(written).await.is_ok(),
            Err(_) => false,
        }
    }
}
