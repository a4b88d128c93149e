//! Every game with its best, and those left unfinished. Both are drawn from the list of games.

use crate::components::links::PageLink;
use crate::hooks::clock::use_today;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::use_saved;
use crate::hooks::settings::use_preferences;
use crate::pages::listing::use_games;
use crate::route::Route;
use crate::saves::Setting;
use crate::text::fill;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ShelfProps {
    /// False while the saves that the bests need are being read.
    pub has_history: bool,
}

#[component]
pub fn Shelf(&ShelfProps { has_history }: &ShelfProps) -> Html {
    let locale = use_locale();
    let games = use_games();
    let today = use_today();
    let bests = use_saved(
        (games, locale, today, has_history),
        |store, &(games, locale, today, has_history)| {
            let bests = games
                .iter()
                .map(|game| has_history.then(|| (game.best)(store, locale, today))?);
            bests.collect::<Vec<_>>()
        },
    );
    html! {
        <ul class="game-shelf" aria-label={locale.all_games}>
            for (game, best) in games.iter().zip(bests.iter()) {
                <li key={game.home.to_string()}>
                    <span class="emoji" aria-hidden="true">{game.emoji}</span>
                    <PageLink class="title covering" to={game.home.clone()}>{(game.name)(&locale)}</PageLink>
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

/// One link for each game that has something unfinished, besides the puzzles shown above.
#[component]
pub fn Unfinished() -> Html {
    let locale = use_locale();
    let games = use_games();
    let preferences = use_preferences();
    let today = use_today().day;
    let unfinished = use_saved((games, today), |store, &(games, today)| {
        let of_each = games.iter().map(|game| (game.unfinished)(store, today));
        of_each.collect::<Vec<_>>()
    });

    let mut links = Vec::new();
    for (game, routes) in games.iter().zip(unfinished.iter()) {
        let shown_above = game
            .puzzle
            .map(|puzzle| Route::todays(puzzle, preferences.market(Setting::market_of(puzzle))));
        let Some(route) = routes
            .iter()
            .find(|&route| Some(route) != shown_above.as_ref())
        else {
            continue;
        };
        let name = (game.name)(&locale);
        links.push(html! {
            <li key={name}>
                <PageLink class="button small" to={route.clone()}>
                    <span class="unseen">{fill(locale.carry_on, &[name])}</span>
                    <span aria-hidden="true">{name}</span>
                </PageLink>
            </li>
        });
    }
    html! {
        if !links.is_empty() {
            <div class="unfinished">
                <p class="title" aria-hidden="true">{locale.puzzle_continue}</p>
                <ul aria-label={locale.left_unfinished}>{links}</ul>
            </div>
        }
    }
}
