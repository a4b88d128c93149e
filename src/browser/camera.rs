//! The device's camera.

use super::{ignore, window};
use js_sys::{JSON, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlVideoElement, MediaStream, MediaStreamTrack};

/// Wishes, which no camera fails. The usual 640 × 480 is too coarse for a quiz's code.
const WISHES: &str = r#"{"video":{"facingMode":"environment","width":1920,"height":1080}}"#;

#[derive(Clone, Copy, PartialEq)]
pub enum CameraFault {
    Missing,
    NotAllowed,
    /// Another app has it, or it has stopped.
    Unavailable,
}

/// It is on until this is dropped.
pub struct Camera(MediaStream);

impl Camera {
    /// Waits for the player's permission.
    pub async fn open() -> Result<Self, CameraFault> {
        // On plain HTTP a browser has no devices to ask.
        let devices = window().navigator().media_devices();
        let request = devices.and_then(|devices| {
            devices.get_user_media_with_constraints(JSON::parse(WISHES)?.unchecked_ref())
        });
        let stream = JsFuture::from(request.map_err(|_| CameraFault::Missing)?).await;
        match stream {
            Ok(stream) => Ok(Self(stream.unchecked_into())),
            Err(error) => Err(match text_of(&error, "name").as_deref() {
                Some("NotAllowedError" | "SecurityError") => CameraFault::NotAllowed,
                Some("NotReadableError" | "AbortError") => CameraFault::Unavailable,
                _ => CameraFault::Missing,
            }),
        }
    }

    pub fn show_in(&self, video: &HtmlVideoElement) {
        video.set_src_object(Some(&self.0));
        ignore(video.play());
    }

    pub fn is_on(&self) -> bool {
        self.0.active()
    }

    /// A laptop's does not say which way it faces.
    pub fn faces_away(&self) -> bool {
        let facing = |track: MediaStreamTrack| text_of(&track.get_settings(), "facingMode");
        self.tracks().find_map(facing).as_deref() == Some("environment")
    }

    fn tracks(&self) -> impl Iterator<Item = MediaStreamTrack> {
        self.0.get_tracks().into_iter().map(JsCast::unchecked_into)
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.tracks().for_each(|track| track.stop());
    }
}

/// What a video shows now, as an `ImageBitmap`. `None` before its first frame.
pub async fn frame_of(video: &HtmlVideoElement) -> Option<JsValue> {
    let frame = window().create_image_bitmap_with_html_video_element(video);
    JsFuture::from(frame.ok()?).await.ok()
}

fn text_of(object: &JsValue, name: &str) -> Option<String> {
    Reflect::get(object, &name.into()).ok()?.as_string()
}
