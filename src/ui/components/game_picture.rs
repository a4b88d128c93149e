//! The picture that stands for a game.

use crate::catalogue::picture::Sheet;
use crate::ui::{use_drawing, use_file};
use yew::prelude::*;

/// Its SVG markup, once the games' sheet is here.
#[hook]
pub fn use_game_picture(name: Option<&'static str>) -> Option<&'static str> {
    let sheet = use_file(name.map(|_| "game-pictures".to_owned()), Sheet::from_text);
    sheet.ready()?.get(name?)
}

#[derive(PartialEq, Properties)]
pub struct GamePictureProps {
    pub name: &'static str,
}

#[component]
pub fn GamePicture(&GamePictureProps { name }: &GamePictureProps) -> Html {
    let markup = use_game_picture(Some(name));
    let drawing = use_drawing(markup, "");
    html! { <span class="sprite" aria-hidden="true">{drawing}</span> }
}
