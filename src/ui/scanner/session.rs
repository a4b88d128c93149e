//! One spell of the camera: it is opened, and its frames are read until the session is dropped.

use crate::browser::camera::{Camera, CameraFault, frame_of};
use crate::browser::qr_reader::Reader;
use crate::links::Sightings;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;
use web_sys::HtmlVideoElement;
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

/// Between frames. It spares the battery of a host who scans a whole class.
const REST: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Starting,
    Scanning { faces_away: bool },
    NoCamera(CameraFault),
    NoReader,
}

/// It alone owns the camera, so that goes off at once, whatever the scan is waiting for.
pub struct Session {
    _camera: Rc<RefCell<Option<Camera>>>,
}

impl Session {
    pub fn start(
        video: HtmlVideoElement,
        on_status: Callback<Status>,
        on_text: Callback<String>,
    ) -> Self {
        let camera = Rc::default();
        let scan = Scan {
            camera: Rc::downgrade(&camera),
            video,
            on_status,
            on_text,
        };
        spawn_local(scan.run());
        Self { _camera: camera }
    }
}

struct Scan {
    /// It is gone once the session is over.
    camera: Weak<RefCell<Option<Camera>>>,
    video: HtmlVideoElement,
    on_status: Callback<Status>,
    on_text: Callback<String>,
}

impl Scan {
    async fn run(self) {
        self.on_status.emit(Status::Starting);
        let fault = match Camera::open().await {
            Ok(camera) => {
                self.show(camera);
                self.read_frames().await
            }
            Err(fault) => Status::NoCamera(fault),
        };
        if let Some(camera) = self.camera.upgrade() {
            camera.take();
            self.on_status.emit(fault);
        }
    }

    /// The session may have ended while the player was asked for permission.
    fn show(&self, camera: Camera) {
        if let Some(slot) = self.camera.upgrade() {
            let faces_away = camera.faces_away();
            camera.show_in(&self.video);
            slot.replace(Some(camera));
            self.on_status.emit(Status::Scanning { faces_away });
        }
    }

    fn is_on(&self) -> bool {
        let camera = self.camera.upgrade();
        camera.is_some_and(|camera| camera.borrow().as_ref().is_some_and(Camera::is_on))
    }

    /// Returns why it stopped.
    async fn read_frames(&self) -> Status {
        let mut sightings = Sightings::default();
        // A reader that a frame has stalled is replaced.
        while self.is_on() {
            let Some(reader) = Reader::start().await else {
                return Status::NoReader;
            };
            while let Some(texts) = self.read_frame(&reader).await {
                for text in sightings.new_among(texts) {
                    self.on_text.emit(text);
                }
                sleep(REST).await;
            }
        }
        Status::NoCamera(CameraFault::Unavailable)
    }

    /// `None` once the camera is off or the reader has stalled.
    async fn read_frame(&self, reader: &Reader) -> Option<Vec<String>> {
        let texts = match frame_of(&self.video).await {
            Some(frame) => reader.read_frame(&frame).await?,
            None => Vec::new(),
        };
        self.is_on().then_some(texts)
    }
}
