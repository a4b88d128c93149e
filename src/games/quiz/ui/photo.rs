//! Gives an item a photo, or takes it away.

use crate::browser::files::File;
use crate::browser::photos::{self, PhotoFault};
use crate::browser::{clock, device};
use crate::store::{Photo, PhotoId};
use crate::ui::{FileKind, Refusal, file_button, photo_fault, use_locale, use_photos};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PhotoChoiceProps {
    pub current: Option<PhotoId>,
    /// Called once a new photo is stored.
    pub on_change: Callback<Option<PhotoId>>,
}

#[derive(PartialEq)]
enum Status {
    Idle,
    Shrinking,
    Failed(PhotoFault),
}

#[component]
pub fn PhotoChoice(PhotoChoiceProps { current, on_change }: &PhotoChoiceProps) -> Html {
    let locale = use_locale();
    let shown = use_photos(&[*current]).at(0);
    let status = use_state_eq(|| Status::Idle);
    let (camera, library) = (use_node_ref(), use_node_ref());

    let on_file = {
        let (status, on_change) = (status.setter(), on_change.clone());
        Callback::from(move |file: File| {
            let (status, on_change) = (status.clone(), on_change.clone());
            status.set(Status::Shrinking);
            spawn_local(async move {
                match keep(&file).await {
                    Ok(id) => on_change.emit(Some(id)),
                    Err(fault) => status.set(Status::Failed(fault)),
                }
            });
        })
    };
    html! {
        <div class="stack photo-choice">
            if let Some(src) = shown {
                <img class="own-photo" {src} alt={locale.photo_current} />
            }
            // The buttons make way, so that only one large picture is ever in memory.
            if *status == Status::Shrinking {
                <p class="photo-wait" role="status"><span class="spinner" />{locale.photo_adding}</p>
            } else {
                <div class="buttons">
                    if device::is_touch() {
                        {file_button(&camera, locale.photo_take, FileKind::NewPhoto, on_file.clone())}
                    }
                    {file_button(&library, locale.photo_choose, FileKind::Picture, on_file)}
                    if current.is_some() {
                        <button class="button" onclick={on_change.reform(|_| None)}>{locale.photo_remove}</button>
                    }
                </div>
            }
            if let Status::Failed(fault) = *status {
                <Refusal cause={photo_fault(locale, fault)} />
            }
            if current.is_some() {
                <p class="muted">{locale.photo_drawing_in_links}</p>
            }
        </div>
    }
}

async fn keep(file: &File) -> Result<PhotoId, PhotoFault> {
    let jpeg = photos::shrink(file, photos::PHOTO_SIDE).await?;
    let id = PhotoId(u64::from(clock::seed()) << 32 | u64::from(clock::seed()));
    photos::add(&[Photo { id, jpeg }]).await?;
    Ok(id)
}
