//! Talks to `shell/reader/worker.js`, which reads QR codes.

use super::clock::Timeout;
use super::shell;
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, Worker};

/// As long as the shell waits for a file that has stalled.
const LOAD_MILLIS: u32 = 30_000;
/// These only end a search that has lost its way: a frame takes a fraction of a second.
const FRAME_MILLIS: u32 = 5_000;
const FILE_MILLIS: u32 = 60_000;

/// Dropping it ends the worker, and frees its memory.
pub struct Reader(Worker);

impl Reader {
    /// `None` if its files did not load.
    pub async fn start() -> Option<Self> {
        let reader = Self(Worker::new(&shell::file("reader.js")).ok()?);
        let has_loaded = reader.answer(LOAD_MILLIS).await?.is_truthy();
        has_loaded.then_some(reader)
    }

    /// The text of each code in an `ImageBitmap`. After `None` the reader is of no more use.
    pub async fn read_frame(&self, frame: &JsValue) -> Option<Vec<String>> {
        let moved = Array::of1(frame);
        self.0.post_message_with_transfer(frame, &moved).ok()?;
        texts(self.answer(FRAME_MILLIS).await?)
    }

    /// `None` if the file is no picture.
    pub async fn read_file(self, file: &File) -> Option<Vec<String>> {
        self.0.post_message(file).ok()?;
        let answer = self.answer(FILE_MILLIS).await;
        answer.map_or(Some(Vec::new()), texts)
    }

    /// The worker's next message, unless it fails or takes too long.
    async fn answer(&self, millis: u32) -> Option<JsValue> {
        let mut _limit = None;
        let event = Promise::new(&mut |resolve, reject| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&reject));
            _limit = Some(Timeout::new(millis, move || {
                reject.call0(&JsValue::NULL).ok();
            }));
        });
        Reflect::get(&JsFuture::from(event).await.ok()?, &"data".into()).ok()
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

fn texts(answer: JsValue) -> Option<Vec<String>> {
    let texts: Array = answer.dyn_into().ok()?;
    Some(texts.iter().filter_map(|text| text.as_string()).collect())
}
