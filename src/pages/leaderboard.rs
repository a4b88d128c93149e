//! The top tens, and the player's statistics.

use super::growth::{self, AccuracyByWeek};
use super::listing::Statistics;
use crate::catalogue::packed::Need;
use crate::catalogue::{Catalogue, Category, Lessons};
use crate::components::board::Board;
use crate::components::dialog::Confirm;
use crate::components::figures::Entry;
use crate::components::header::Header;
use crate::components::links::PageLink;
use crate::components::message::when_loaded;
use crate::components::panel::Panel;
use crate::components::rivals::Rivals;
use crate::game::market::Market;
use crate::hooks::catalogue::use_catalogues;
use crate::hooks::clock::use_today;
use crate::hooks::feedback::use_feedback;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::{use_saved, use_saves};
use crate::route::Route;
use crate::saves::History;
use crate::text::fill;
use std::cmp::Ordering;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LeaderboardProps {
    pub games: &'static [Statistics],
}

#[component]
pub fn Leaderboard(&LeaderboardProps { games }: &LeaderboardProps) -> Html {
    let locale = use_locale();
    let today = use_today();
    let history = use_saved(today, |store, &today| store.history(today));
    html! {
        <>
            <Header title={locale.leaderboard} />
            <Boards title={locale.classic} game={Route::Classic} shelves={vec![None]} />
            <Boards title={locale.spree} game={Route::Spree} shelves={Market::ALL.map(Some).to_vec()} />
            <Rivals />
            <h2>{locale.your_statistics}</h2>
            <AccuracyByWeek />
            {growth::signposts(locale)}
            <WhatGuessesSay history={history.clone()} />
            <>{for games.iter().map(|panels| panels(locale, &history))}</>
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
        let has_scores = |shelf: &Option<Market>| !store.board(*shelf).is_empty();
        shelves
            .iter()
            .copied()
            .filter(has_scores)
            .collect::<Vec<_>>()
    });
    let clear = |shelf| {
        let feedback = feedback.clone();
        saves.on(move |store, _| {
            if !store.clear_board(shelf) {
                feedback.toast(locale.board_not_cleared);
            }
        })
    };
    html! {
        if filled.is_empty() {
            <Panel title={*title}>
                <p class="muted">{locale.no_scores}</p>
                <PageLink class="button" to={game.clone()}>{locale.play}</PageLink>
            </Panel>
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
    let markets: Vec<Market> = history.guesses.iter().map(|&(market, _)| market).collect();
    let catalogues = use_catalogues(&markets, Need::Everything);
    let aisle = |(category, mean): (Category, i64)| {
        fill(
            locale.aisle_mean,
            &[locale.category(category), &mean.to_string()],
        )
    };
    let findings = |catalogues: Vec<&Catalogue>| {
        let answers = history
            .guesses
            .iter()
            .map(|(_, answers)| answers.as_slice());
        let lessons = Lessons::of(&catalogues.into_iter().zip(answers).collect::<Vec<_>>());
        let tendency = lessons.tendency().map(|side| match side {
            Ordering::Less => locale.tends_low,
            Ordering::Equal => locale.tends_neither,
            Ordering::Greater => locale.tends_high,
        });
        html! {
            <>
                if let Some([best, worst]) = lessons.best_and_worst() {
                    <Entry label={locale.best_at} amount={aisle(best)} />
                    <Entry label={locale.worst_at} amount={aisle(worst)} />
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
