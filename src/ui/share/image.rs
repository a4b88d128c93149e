//! A result's image, and the two ways to take it away.

use crate::browser::poster::{self, Image};
use crate::catalogue::picture::finish;
use crate::ui::{DialogHandle, Picture, use_game_picture, use_locale, use_picture, use_sharing};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ImageChoicesProps {
    pub image: Image,
    pub picture: Picture,
    pub handle: DialogHandle,
}

/// The image is drawn as the dialog opens, and again once its picture has loaded.
#[component]
pub fn ImageChoices(
    ImageChoicesProps {
        image,
        picture,
        handle,
    }: &ImageChoicesProps,
) -> Html {
    let locale = use_locale();
    let sharing = use_sharing();
    let (product, game, on_pack) = match picture {
        Picture::Product(name, on_pack) => (Some(name.clone()), None, *on_pack),
        Picture::Game(name) => (None, Some(*name), ""),
    };
    let (of_product, of_game) = (use_picture(product), use_game_picture(game));
    let loaded = use_state(|| None::<Element>);
    let drawn = use_memo((image.clone(), (*loaded).clone()), |(image, picture)| {
        image.draw(locale, picture.as_ref()).map(AttrValue::from)
    });

    let onload = move |event: Event| loaded.set(event.target_dyn_into());
    let (to_send, to_save) = ((*drawn).clone(), (*drawn).clone());
    let send =
        sharing.on(move |sharing| sharing.send_file(to_send.as_deref().and_then(poster::to_file)));
    let save =
        sharing.on(move |sharing| sharing.save_file(to_save.as_deref().and_then(poster::to_file)));
    html! {
        <div class="image-choices">
            <img src={of_product.or(of_game).map(|markup| image_address(markup, on_pack))} alt="" hidden=true {onload} />
            <img class="poster" src={(*drawn).clone()} alt={locale.share_preview} />
            <div class="buttons">
                <button class="button" onclick={handle.closing(&send)}>{locale.share_image}</button>
                <button class="button" onclick={handle.closing(&save)}>{locale.save_image}</button>
            </div>
        </div>
    }
}

/// A picture's markup as a file of its own. Firefox draws one only if it has a size.
fn image_address(markup: &str, on_pack: &str) -> String {
    let start = r#"<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256""#;
    let file = finish(markup, on_pack, 0).replacen("<svg", start, 1);
    let encoded = utf8_percent_encode(&file, NON_ALPHANUMERIC);
    format!("data:image/svg+xml,{encoded}")
}
