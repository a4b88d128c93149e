//! The picture of an item in a player's own quiz.

use crate::catalogue::is_emoji;
use crate::catalogue::picture::subject;
use crate::ui::{use_drawing, use_picture};
use yew::prelude::*;

const NO_PICTURE: &str = "🏷️";

#[derive(PartialEq, Properties)]
pub struct ItemPictureProps {
    /// Written by a player, and perhaps for another release.
    pub name: AttrValue,
    /// Lettered on it, if it is a pack.
    pub label: AttrValue,
    /// The address of a photo, which takes the picture's place.
    #[prop_or_default]
    pub photo: Option<String>,
}

/// Its photo, our picture of that name, or else the phone's own emoji.
#[component]
pub fn ItemPicture(ItemPictureProps { name, label, photo }: &ItemPictureProps) -> Html {
    let markup = use_picture((!name.is_empty()).then(|| name.to_string()));
    let drawing = use_drawing(markup, label);
    let emoji = Some(subject(name)).filter(|subject| is_emoji(subject));
    html! {
        <span class="sprite" aria-hidden="true">
            if let Some(photo) = photo {
                <img class="own-photo" src={photo.clone()} alt="" />
            } else if let Some(drawing) = drawing {
                {drawing}
            } else {
                <svg viewBox="0 0 36 36">
                    <text x="18" y="28" font-size="27" text-anchor="middle">{emoji.unwrap_or(NO_PICTURE)}</text>
                </svg>
            }
        </span>
    }
}
