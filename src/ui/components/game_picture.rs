//! The picture that stands for a game.

use crate::catalogue::picture::Sheet;
use crate::ui::use_file;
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
    html! {
        <span class="sprite" aria-hidden="true">
            // The markup is the build's own.
            {markup.map(|markup| Html::from_html_unchecked(markup.into()))}
        </span>
    }
}
