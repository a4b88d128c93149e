//! Reads the release's own files, by the names that the page lists, such as `catalogue/uk-core`.

use super::{bytes, shell, window};
use js_sys::{ArrayBuffer, Map, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = awaitFiles)]
    fn await_files(names: Vec<String>) -> Promise;
}

/// Asks for some files at once. What it returns gives them a moment to arrive, and no longer.
pub fn ahead(names: Vec<String>) -> JsFuture {
    await_files(names).into()
}

pub async fn text(name: &str) -> Option<String> {
    if let Some(text) = arrived(name) {
        return Some(text);
    }
    let buffer = match take_from_shell::<Promise>(name) {
        Some(on_its_way) => on_its_way,
        None => {
            let request = window().fetch_with_str(&shell::file(name));
            let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
            response.array_buffer().ok()?
        }
    };
    // As bytes, which spares the trip through UTF-16.
    String::from_utf8(bytes(buffer).await?).ok()
}

/// A file that the shell has fetched beside the wasm, and that is here already.
pub fn arrived(name: &str) -> Option<String> {
    let buffer: ArrayBuffer = take_from_shell(name)?;
    String::from_utf8(Uint8Array::new(&buffer).to_vec()).ok()
}

/// `shell/files-ahead.js` keeps a promise of each file, and then its bytes. A retry must fetch anew.
fn take_from_shell<T: JsCast>(name: &str) -> Option<T> {
    let files: Map = Reflect::get(&window(), &"filesAhead".into())
        .ok()?
        .dyn_into()
        .ok()?;
    let file = files.get(&name.into()).dyn_into().ok()?;
    files.delete(&name.into());
    Some(file)
}
