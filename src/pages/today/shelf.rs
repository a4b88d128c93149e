//! Every game with its best, and those left unfinished. Both are drawn from the list of games.

use crate::links::Route;
use crate::player::{GameSaves, History, PuzzleInfo, Setting, challenges, launch};
use crate::store::Stage;
use crate::text::fill;
use crate::ui::{
    GamesProps, page_link, use_games, use_locale, use_preferences, use_saved, use_today,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameShelfProps {
    pub games: &'static [GameSaves],
    /// None while it is being read.
    pub history: Option<Rc<History>>,
}

#[component]
pub fn GameShelf(GameShelfProps { games, history }: &GameShelfProps) -> Html {
    let locale = use_locale();
    let bests = use_saved(
        (*games, locale, history.clone()),
        |store, (games, locale, history)| {
            let bests = games
                .iter()
                .map(|game| (game.best)(store, history.as_ref()?, *locale));
            bests.collect::<Vec<_>>()
        },
    );
    let infos = use_games();
    html! {
        <ul class="game-shelf" aria-label={locale.all_games}>
            for (game, best) in infos.iter().zip(bests.iter()) {
                <li>
                    <span class="emoji" aria-hidden="true">{game.emoji}</span>
                    {page_link("title covering", &game.home, (game.name)(&locale))}
                    if let Some(best) = best {
                        <p class="shelf-best">{best}</p>
                    } else {
                        <p class="muted">{(game.tagline)(&locale)}</p>
                    }
                </li>
            }
        </ul>
    }
}

/// One link for each game that has something unfinished, besides the puzzles shown above, and one
/// for the last duel that waits to be sent back.
#[component]
pub fn Unfinished(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let preferences = use_preferences();
    let today = use_today();
    let unfinished = use_saved((games, today.day), |store, &(games, today)| {
        launch::unfinished(store, games, today)
    });
    let to_send_back = use_saved((), |store, ()| challenges::waiting(store, Stage::Finished));

    let mut links = Vec::new();
    for game in use_games() {
        let shown_above = game.puzzle.map(|PuzzleInfo { puzzle, .. }| {
            Route::todays(puzzle, preferences.market(Setting::market_of(puzzle)))
        });
        let mut routes = unfinished.iter().filter(|route| game.pages.owns(route));
        let name = (game.name)(&locale);
        links.extend(
            routes
                .find(|&route| Some(route) != shown_above.as_ref())
                .map(|route| {
                    page_link(
                        "button small",
                        route,
                        html! {
                        <>
                        <span class="unseen">{fill(locale.carry_on, &[name])}</span>
                                        <span aria-hidden="true">{name}</span>
                        </>
                        },
                    )
                }),
        );
    }
    links.extend(
        to_send_back
            .first()
            .map(|duel| page_link("button small", &duel.route, locale.duel_send_back)),
    );
    html! {
        if !links.is_empty() {
            <div class="unfinished">
                <p class="title" aria-hidden="true">{locale.puzzle_continue}</p>
                <ul aria-label={locale.left_unfinished}>for link in links { <li>{link}</li> }</ul>
            </div>
        }
    }
}
