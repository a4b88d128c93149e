//! A group of games, each with its picture, its line and the player's best.

use crate::links::Route;
use crate::player::{GameGroup, GameSaves, History};
use crate::ui::{
    GamePicture, page_link, use_games, use_history, use_is_painted, use_locale, use_saved,
    use_saves,
};
use std::rc::Rc;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameListProps {
    pub games: &'static [GameSaves],
    pub group: GameGroup,
    /// More cards, after the games.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn GameList(
    &GameListProps {
        games,
        group,
        ref children,
    }: &GameListProps,
) -> Html {
    let locale = use_locale();
    let history = use_history_when_read(games);
    let bests = use_saved(
        (games, locale, history),
        |store, (games, locale, history)| {
            let best = |game: &GameSaves| (game.best)(store, history.as_ref()?, *locale);
            games.iter().map(best).collect::<Vec<_>>()
        },
    );
    let listed = use_games().iter().zip(bests.iter());
    html! {
        <ul class="game-list">
            for (game, best) in listed.filter(|(game, _)| game.group == group) {
                {card(&game.home, game.picture, (game.name)(&locale), (game.tagline)(&locale), best.as_deref())}
            }
            {children.clone()}
        </ul>
    }
}

pub fn card(
    to: &Route,
    picture: &'static str,
    name: &'static str,
    line: &str,
    best: Option<&str>,
) -> Html {
    html! {
        <li>
            <GamePicture name={picture} />
            <div>
                {page_link("title covering", to, name)}
                <p class="muted">{line}</p>
            </div>
            if let Some(best) = best {
                <p class="best">{best}</p>
            }
        </li>
    }
}

/// `None` at first: years of saves take longer to read than a page may take to show.
#[hook]
pub fn use_history_when_read(games: &'static [GameSaves]) -> Option<Rc<History>> {
    let saves = use_saves();
    let is_read = use_state_eq(|| saves.has_read_ahead(games));
    let setter = is_read.setter();
    let is_painted = use_is_painted();
    use_effect_with(is_painted, move |&is_painted| {
        if is_painted {
            spawn_local(async move {
                saves.read_ahead(games).await;
                setter.set(true);
            });
        }
    });
    let history = use_history(if *is_read { games } else { &[] });
    is_read.then_some(history)
}
