//! The pages of a party, a slideshow and a room.

mod bidding;
mod correction;
mod countdown;
mod deck_choice;
mod frame;
mod lineup;
mod party_setup;
mod players;
mod podium;
mod products;
mod reveal;
mod room;
mod setup;
mod slide;
mod slideshow;
mod standings;
mod table;
mod turn;
mod verdict;

use super::room::host::CurrentRoom;
use super::save::{CurrentParty, PARTY};
use super::slideshow::CurrentSlideshow;
use crate::links::Route;
use crate::player::History;
use crate::store::SavedGame;
use crate::text::Locale;
use crate::ui::{
    figure, full_screen, navigation, statistics_panel, use_feedback, use_game, use_locale,
    use_saves,
};
use party_setup::party_setup;
use room::{GuestPage, ResultPage, RoomPage};
use slideshow::SlideshowPage;
use table::PartyTable;
use yew::prelude::*;

pub fn page(route: Route) -> Html {
    full_screen(match route {
        Route::NewParty => html! { <Anew to={Route::Party} /> },
        Route::NewSlideshow => html! { <Anew to={Route::Slideshow} /> },
        Route::NewRoom => html! { <Anew to={Route::Room} /> },
        Route::Slideshow => html! { <SlideshowPage /> },
        Route::Room => html! { <RoomPage /> },
        Route::JoinRoom(link) => html! { <GuestPage {link} /> },
        Route::RoomResult(link) => html! { <ResultPage {link} /> },
        _ => html! { <PartyPage /> },
    })
}

pub fn statistics(locale: Locale, history: &History) -> Html {
    let rounds = history.played(PARTY);
    let tiles = html! {
        <dl class="tiles">
            {figure(locale.played, &rounds.len().to_string())}
            {figure(locale.rounds, &rounds.iter().sum::<i64>().to_string())}
        </dl>
    };
    statistics_panel(locale.party, tiles)
}

#[component]
fn PartyPage() -> Html {
    let locale = use_locale();
    let game = use_game(CurrentParty);
    match &game.state {
        Some(saved) => html! { <PartyTable saved={saved.clone()} play={game.moves_from(saved)} /> },
        None => party_setup(locale),
    }
}

#[derive(PartialEq, Properties)]
struct AnewProps {
    to: Route,
}

/// Leads on to a set-up, unless that would lose anybody's guesses.
#[component]
fn Anew(AnewProps { to }: &AnewProps) -> Html {
    let (locale, saves, feedback) = (use_locale(), use_saves(), use_feedback());
    use_effect_with(to.clone(), move |to| {
        let obstacle = saves.write(|writer, _| match to {
            Route::Slideshow => {
                writer.move_on(&CurrentSlideshow.key(), None);
                None
            }
            Route::Room => (!CurrentRoom.clear_if_idle(writer)).then_some(locale.room_under_way),
            _ => (!CurrentParty.clear_if_idle(writer)).then_some(locale.party_under_way),
        });
        if let Some(obstacle) = obstacle {
            feedback.toast(obstacle);
        }
        navigation::replace(to);
    });
    html! { <div aria-busy="true" /> }
}
