//! Reads the release's own files, by the names that the page lists, such as `catalogue/uk-core`.

use super::{bytes, window};
use js_sys::{ArrayBuffer, Map, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = awaitFiles)]
    fn await_files(names: Vec<String>) -> Promise;
    #[wasm_bindgen(js_name = takeFile)]
    fn take_file(name: &str) -> Promise;
}

/// Asks for some files at once. What it returns gives them a moment to arrive, and no longer.
pub fn ahead(names: Vec<String>) -> JsFuture {
    await_files(names).into()
}

/// `None` if the host lacks it, or the line has stalled. `shell/load.js` decides that.
pub async fn text(name: &str) -> Option<String> {
    // As bytes, which spares the trip through UTF-16.
    String::from_utf8(bytes(take_file(name)).await?).ok()
}

/// A file that the shell has fetched beside the wasm, and that is here already.
pub fn arrived(name: &str) -> Option<String> {
    // `shell/files-ahead.js` keeps a promise of each file, and then its bytes.
    let files = Reflect::get(&window(), &"filesAhead".into()).ok()?;
    let files: Map = files.dyn_into().ok()?;
    let buffer: ArrayBuffer = files.get(&name.into()).dyn_into().ok()?;
    files.delete(&name.into());
    String::from_utf8(Uint8Array::new(&buffer).to_vec()).ok()
}
