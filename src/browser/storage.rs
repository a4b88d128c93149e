//! localStorage, as the store's backend.

use super::{device, on_window, window};
use crate::store::Backend;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

pub struct LocalStorage;

/// Asked for each time: it throws while blocked, and the player may lift the block.
fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Backend for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        let Some(local) = local() else { return false };
        match text {
            Some(text) => local.set_item(key, text).is_ok(),
            None => local.remove_item(key).is_ok(),
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(local) = local() else {
            return Vec::new();
        };
        (0..).map_while(|index| local.key(index).ok()?).collect()
    }

    fn is_blocked(&self) -> bool {
        local().is_none_or(|local| local.get_item("").is_err())
    }
}

/// Calls back, for as long as the app runs, when another tab has written or may have: a page that
/// is frozen, or kept for the Back button, hears no `storage` event.
pub fn on_outside_change(action: impl Fn() + Clone + 'static) {
    on_window("storage", action.clone()).forget();
    device::on_visibility_change(action).forget();
}

// Not an `async fn`, whose `catch` would not cover a browser that lacks this.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Asks the browser not to evict our data. Some browsers prompt, so call it only after a result.
pub fn ask_to_persist() {
    super::ignore(persist());
}
