//! The games that are left unfinished.

use crate::links::Route;
use crate::player::{PuzzleInfo, Setting, challenges, launch};
use crate::store::Stage;
use crate::text::fill;
use crate::ui::{
    GamesProps, page_link, use_games, use_locale, use_preferences, use_saved, use_today,
};
use yew::prelude::*;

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
        if let Some(route) = routes.find(|&route| Some(route) != shown_above.as_ref()) {
            let label = html! {
                <>
                    <span class="unseen">{fill(locale.carry_on, &[name])}</span>
                    <span aria-hidden="true">{name}</span>
                </>
            };
            links.push(page_link("button small", route, label));
        }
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
