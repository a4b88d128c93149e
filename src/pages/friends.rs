//! The games for several players, the challenges between friends, and a way in for a friend's link.

use super::game_list::{GameList, card};
use super::open_link::OpenLink;
use crate::links::Route;
use crate::player::{GameGroup, GameSaves};
use crate::ui::{Header, Rivals, WaitingChallenges, panel, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FriendsProps {
    pub games: &'static [GameSaves],
    pub room_picture: &'static str,
    pub slideshow_picture: &'static str,
}

#[component]
pub fn Friends(props: &FriendsProps) -> Html {
    let locale = use_locale();
    let no_rivals = panel(
        locale.duel_records,
        html! { <p class="muted">{locale.no_duels}</p> },
    );
    html! {
        <>
            <Header title={locale.friends} />
            <WaitingChallenges />
            <GameList games={props.games} group={GameGroup::WithFriends}>
                {card(&Route::Room, props.room_picture, locale.room_open, locale.room_tagline, None)}
                {card(&Route::Slideshow, props.slideshow_picture, locale.slideshow, locale.slideshow_tagline, None)}
            </GameList>
            <OpenLink />
            <Rivals otherwise={no_rivals} />
        </>
    }
}
