//! The way on from an ending.

use crate::catalogue::Puzzle;
use crate::links::Route;
use crate::player::Setting;
use crate::text::fill;
use crate::ui::{
    emoji, navigation, on_link, signpost_content, use_address, use_games, use_locale,
    use_preferences, use_puzzles, use_saved, use_today,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WhatToPlayProps {
    #[prop_or_default]
    pub is_main: bool,
}

/// A link to the next thing to play: a puzzle that is waiting today, else the game that follows
/// this one in the list.
#[component]
pub fn WhatToPlay(&WhatToPlayProps { is_main }: &WhatToPlayProps) -> Html {
    let locale = use_locale();
    let games = use_games();
    let here = Route::parse(&use_address());
    let position = games.iter().position(|game| game.pages.owns(&here));
    let mut puzzles = use_puzzles();
    puzzles.retain(|&puzzle| Some(puzzle) != position.and_then(|position| games[position].puzzle));
    let preferences = use_preferences();
    let today = use_today();
    let waiting = use_saved(
        (puzzles, preferences, today.day),
        |store, (puzzles, preferences, today)| {
            puzzles.iter().find_map(|info| {
                let market = preferences.market(Setting::market_of(info.puzzle));
                info.is_waiting(store, market, *today)
                    .then_some((info.puzzle, market))
            })
        },
    );

    let up_next = |name| fill(locale.up_next, &[name]);
    let (before, after) = games.split_at(position.map_or(0, |position| position + 1));
    let suggested = after.iter().chain(before).find(|game| game.is_suggested);
    let (to, picture, title, text) = match (*waiting, suggested) {
        (Some((puzzle @ Puzzle::Daily, market)), _) => (
            Route::todays(puzzle, market),
            "🎯",
            up_next(locale.daily),
            locale.daily_tagline,
        ),
        (Some((puzzle @ Puzzle::Receipt, market)), _) => (
            Route::todays(puzzle, market),
            "🧾",
            up_next(locale.daily_receipt),
            locale.receipt_tagline,
        ),
        (None, Some(game)) => (
            game.home.clone(),
            game.picture,
            up_next((game.name)(&locale)),
            (game.tagline)(&locale),
        ),
        (None, None) => return Html::default(),
    };
    let onclick = on_link(navigation::open_from_today, to.to_string());
    html! {
        if is_main {
            <a href={to.to_string()} class="button primary" {onclick}>{title}</a>
        } else {
            <a href={to.to_string()} class="signpost what-to-play" {onclick}>{signpost_content(locale, emoji(picture), &title, text)}</a>
        }
    }
}
