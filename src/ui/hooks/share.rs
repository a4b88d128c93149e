//! The one path by which things leave the app. It never fails silently.

use crate::browser::{device, files, photos, share};
use crate::player::photos::PhotoIds;
use crate::store::Photo;
use crate::text::Locale;
use crate::ui::{Feedback, use_feedback, use_locale};
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Clone)]
pub struct Sharing {
    locale: Locale,
    feedback: Feedback,
}

#[hook]
pub fn use_sharing() -> Sharing {
    Sharing {
        locale: use_locale(),
        feedback: use_feedback(),
    }
}

/// There a download may do nothing, and nothing says so.
fn can_download() -> bool {
    !(device::is_ios() && device::is_installed())
}

impl Sharing {
    /// A callback that shares.
    pub fn on<E>(&self, act: impl Fn(&Self) + 'static) -> Callback<E> {
        let sharing = self.clone();
        Callback::from(move |_| act(&sharing))
    }

    /// By the share sheet, else the clipboard.
    pub fn send_text(&self, text: String) {
        let sent = share::send_text(&text);
        let sharing = self.clone();
        spawn_local(async move {
            if !sent.await {
                sharing.copy(text);
            }
        });
    }

    /// To the clipboard, else into a dialog to be copied by hand.
    pub fn copy(&self, text: String) {
        let copied = share::copy(&text);
        let Self { locale, feedback } = self.clone();
        spawn_local(async move {
            if copied.await {
                feedback.toast(locale.copied);
            } else {
                feedback.to_copy.send(text);
            }
        });
    }

    /// By the share sheet, else as a download.
    pub fn send_file(&self, file: Option<File>) {
        let Some(file) = file else {
            return self.feedback.toast(self.locale.file_failed);
        };
        let sent = share::send_file(&file);
        let sharing = self.clone();
        spawn_local(async move {
            if sent.await {
                return;
            }
            if can_download() {
                sharing.save_file(Some(file));
            } else {
                sharing.feedback.toast(sharing.locale.file_not_sent);
            }
        });
    }

    /// Sends the text that `write` makes with the photos. If they cannot be read, it says so.
    pub fn send_with_photos(
        &self,
        (name, media_type): (String, &'static str),
        ids: PhotoIds,
        write: impl FnOnce(&[Photo]) -> String + 'static,
    ) {
        let sharing = self.clone();
        spawn_local(async move {
            let Ok(photos) = photos::load(&ids).await else {
                return sharing.feedback.toast(sharing.locale.photo_not_read);
            };
            sharing.send_file(files::new(&name, media_type, write(&photos).as_bytes()));
        });
    }

    /// As a download, or by the share sheet where downloads cannot be trusted.
    pub fn save_file(&self, file: Option<File>) {
        if !can_download() {
            return self.send_file(file);
        }
        self.feedback
            .toast(match file.as_ref().and_then(files::download) {
                Some(()) => self.locale.downloaded,
                None => self.locale.file_failed,
            });
    }
}
