//! Makes a small, upright JPEG of a picture from the camera or the library.

use super::PhotoFault;
use crate::browser::{bytes, canvas, create};
use crate::store::MOST_PHOTO_BYTES;
use gloo::utils::window;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlCanvasElement, ImageBitmap};

const MOST_FILE_BYTES: f64 = 50_000_000.0;

/// In pixels, along the longer side. A photo fills the height of a television.
pub const PHOTO_SIDE: f64 = 1024.0;
pub const THUMBNAIL_SIDE: f64 = 192.0;

/// The first that gives few enough bytes is taken.
const QUALITIES: [f64; 4] = [0.8, 0.6, 0.35, 0.1];

/// Drawing it anew also leaves behind where and when it was taken.
pub async fn shrink(file: &File, longest_side: f64) -> Result<Vec<u8>, PhotoFault> {
    if file.size() > MOST_FILE_BYTES {
        return Err(PhotoFault::TooLarge);
    }
    let picture = decode(file).await.ok_or(PhotoFault::NotAPicture)?;
    let small = draw_small(&picture, longest_side);
    // Twelve megapixels take 48 MB, which must not wait for the garbage collector.
    picture.close();
    let small = small.ok_or(PhotoFault::NotAPicture)?;
    let jpeg = encode_within_limit(&small).await;
    small.set_width(0);
    jpeg.ok_or(PhotoFault::TooLarge)
}

/// The browser turns it as the camera's note says.
async fn decode(file: &File) -> Option<ImageBitmap> {
    let decoded = window().create_image_bitmap_with_blob(file).ok()?;
    Some(JsFuture::from(decoded).await.ok()?.unchecked_into())
}

fn draw_small(picture: &ImageBitmap, longest_side: f64) -> Option<HtmlCanvasElement> {
    let sides = [picture.width(), picture.height()].map(f64::from);
    let scale = (longest_side / sides[0].max(sides[1])).min(1.0);
    let [width, height] = sides.map(|side| (side * scale).ceil());
    let small: HtmlCanvasElement = create("canvas")?;
    small.set_width(width as u32);
    small.set_height(height as u32);
    let pen = canvas::pen(&small)?;
    // A JPEG would turn whatever is transparent black.
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, width, height);
    Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    pen.draw_image_with_image_bitmap_and_dw_and_dh(picture, 0.0, 0.0, width, height)
        .ok()?;
    Some(small)
}

async fn encode_within_limit(small: &HtmlCanvasElement) -> Option<Vec<u8>> {
    for quality in QUALITIES {
        let encoded = Promise::new(&mut |resolve, reject| {
            small
                .to_blob_with_type_and_encoder_options(&resolve, "image/jpeg", &quality.into())
                .or_else(|error| reject.call1(&JsValue::NULL, &error).map(drop))
                .ok();
        });
        let blob: Blob = JsFuture::from(encoded).await.ok()?.dyn_into().ok()?;
        if blob.size() <= MOST_PHOTO_BYTES as f64 {
            return bytes(blob.array_buffer()).await;
        }
    }
    None
}
