//! Every game for one player, by what it asks.

use super::game_list::{GameList, card};
use crate::links::{Browse, Route};
use crate::player::{GameGroup, GameSaves};
use crate::ui::{Header, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PlayPageProps {
    pub games: &'static [GameSaves],
    pub archive_picture: &'static str,
}

#[component]
pub fn PlayPage(
    &PlayPageProps {
        games,
        archive_picture,
    }: &PlayPageProps,
) -> Html {
    let locale = use_locale();
    let archive = Route::Archive(Browse::default());
    html! {
        <>
            <Header title={locale.play_tab} />
            <h2>{locale.todays_prices}</h2>
            <GameList {games} group={GameGroup::TodaysPrices} />
            <h2>{locale.the_past}</h2>
            <GameList {games} group={GameGroup::ThePast}>
                {card(&archive, archive_picture, locale.archive, locale.archive_text, None)}
            </GameList>
        </>
    }
}
