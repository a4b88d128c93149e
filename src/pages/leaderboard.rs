//! The top tens, and the player's statistics.

use super::achievements::accuracy_panel;
use crate::catalogue::{Catalogue, Category, Need};
use crate::domain::Market;
use crate::links::Route;
use crate::player::{GameSaves, History, Lessons, boards};
use crate::store::delete;
use crate::text::fill;
use crate::ui::{
    Board, Confirm, Header, Rivals, StatisticsPanels, entry, page_link, panel, use_catalogues,
    use_feedback, use_history, use_locale, use_saved, use_saves, when_loaded,
};
use std::cmp::Ordering;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LeaderboardProps {
    pub games: &'static [GameSaves],
    pub statistics: &'static [StatisticsPanels],
}

#[component]
pub fn Leaderboard(&LeaderboardProps { games, statistics }: &LeaderboardProps) -> Html {
    let locale = use_locale();
    let history = use_history(games);
    html! {
        <>
            <Header title={locale.leaderboard} />
            <Boards title={locale.classic} game={Route::Classic} shelves={vec![None]} />
            <Boards title={locale.spree} game={Route::Spree} shelves={Market::ALL.map(Some).to_vec()} />
            <Rivals />
            <h2>{locale.your_statistics}</h2>
            {accuracy_panel(locale, &history)}
            <WhatGuessesSay history={history.clone()} />
            <>{for statistics.iter().map(|panels| panels(locale, &history))}</>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct BoardsProps {
    title: &'static str,
    game: Route,
    shelves: Vec<Option<Market>>,
}

/// A game's boards that have a score, or else a way to get one.
#[component]
fn Boards(
    BoardsProps {
        title,
        game,
        shelves,
    }: &BoardsProps,
) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let filled = use_saved(shelves.clone(), |store, shelves| {
        let has_scores = |shelf: &Option<Market>| !boards::board(store, *shelf).is_empty();
        shelves
            .iter()
            .copied()
            .filter(has_scores)
            .collect::<Vec<_>>()
    });
    let clear = |shelf| {
        let (saves, feedback) = (saves.clone(), feedback.clone());
        Callback::from(move |_| {
            if !saves.manage(|store| delete(store, &boards::key(shelf).name)) {
                feedback.toast(locale.board_not_cleared);
            }
        })
    };
    html! {
            if filled.is_empty() {
                {panel(title, html! {
    <>
    <p class="muted">{locale.no_scores}</p>
                    {page_link("button", game, locale.play)}
    </>
    })}
            } else {
                for &shelf in filled.iter() {
                    <div key={shelf.map_or("", Market::code)} class="panel">
                        <Board {shelf} />
                        <Confirm label={locale.clear_board} title={locale.clear_board_title} text={locale.clear_board_text} on_confirm={clear(shelf)} />
                    </div>
                }
            }
        }
}

#[derive(PartialEq, Properties)]
struct WhatGuessesSayProps {
    history: Rc<History>,
}

#[component]
fn WhatGuessesSay(WhatGuessesSayProps { history }: &WhatGuessesSayProps) -> Html {
    let locale = use_locale();
    let mut markets = Market::ALL.to_vec();
    markets.retain(|&market| !history.guesses_in(market).is_empty());
    let catalogues = use_catalogues(&markets, Need::Everything);
    let aisle = |(category, mean): (Category, i64)| {
        fill(
            locale.aisle_mean,
            &[locale.category(category), &mean.to_string()],
        )
    };
    let findings = |catalogues: Vec<&Catalogue>| {
        let lessons = Lessons::of(history, &catalogues);
        let tendency = lessons.tendency().map(|side| match side {
            Ordering::Less => locale.tends_low,
            Ordering::Equal => locale.tends_neither,
            Ordering::Greater => locale.tends_high,
        });
        html! {
            <>
                if let Some([best, worst]) = lessons.best_and_worst() {
                    {entry(locale.best_at, &aisle(best))}
                    {entry(locale.worst_at, &aisle(worst))}
                } else {
                    <p class="muted">{locale.lessons_wait}</p>
                }
                if let Some(tendency) = tendency {
                    <p>{fill(tendency, &[&locale.number(lessons.too_high), &locale.number(lessons.too_low)])}</p>
                }
            </>
        }
    };
    html! {
        <div class="panel">
            <h3>{locale.lessons}</h3>
            {when_loaded(catalogues, findings)}
        </div>
    }
}
