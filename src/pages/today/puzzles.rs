//! The day's puzzles, each with its state and its streak.

use crate::catalogue::Puzzle;
use crate::links::Route;
use crate::player::{GameSaves, History, PuzzleInfo, PuzzleState, Setting};
use crate::text::fill;
use crate::ui::{page_link, use_locale, use_preferences, use_saved, use_today};
use std::rc::Rc;
use yew::prelude::*;

/// Keeps the room of a line that is yet to come.
const BLANK_LINE: &str = "\u{a0}";

#[derive(PartialEq, Properties)]
pub struct PuzzleCardProps {
    pub info: PuzzleInfo,
    pub saves: GameSaves,
    /// None while it is being read.
    pub history: Option<Rc<History>>,
}

#[component]
pub fn PuzzleCard(
    &PuzzleCardProps {
        info,
        saves,
        ref history,
    }: &PuzzleCardProps,
) -> Html {
    let locale = use_locale();
    let today = use_today();
    let puzzle = info.puzzle;
    let market = use_preferences().market(Setting::market_of(puzzle));
    let state = *use_saved(
        (info, market, today.day.puzzle_day()),
        |store, &(info, market, day)| {
            market.map_or(PuzzleState::Waiting, |market| {
                info.state(store, market, day)
            })
        },
    );
    let streak = history
        .as_ref()
        .map(|history| market.map_or(0, |market| (saves.streak)(history, market)));
    let run = match streak {
        None => BLANK_LINE.to_owned(),
        Some(0) => locale.no_streak.to_owned(),
        Some(days) => locale.plural(locale.days_in_a_row, days),
    };

    let (class, name, tagline) = match puzzle {
        Puzzle::Daily => ("tag-card", locale.daily, locale.daily_tagline),
        Puzzle::Receipt => ("roll-card", locale.daily_receipt, locale.receipt_tagline),
    };
    let (mark, news) = match state {
        PuzzleState::Waiting => ("?".to_owned(), tagline.to_owned()),
        PuzzleState::Begun { made, most } => (
            format!("{made}/{most}"),
            fill(
                locale.puzzle_progress,
                &[&made.to_string(), &most.to_string()],
            ),
        ),
        PuzzleState::Won { guesses } => ("✓".to_owned(), locale.plural(locale.won_in, guesses)),
        PuzzleState::Lost => ("✕".to_owned(), locale.puzzle_missed.to_owned()),
        PuzzleState::Scored(score) => (
            "✓".to_owned(),
            fill(locale.receipt_finished, &[&score.to_string()]),
        ),
    };
    let (stage, action) = match state {
        PuzzleState::Waiting => ("open", locale.play),
        PuzzleState::Begun { .. } => ("open", locale.puzzle_continue),
        _ => ("done", locale.puzzle_done),
    };
    html! {
        <li class={classes!("puzzle", class, stage)}>
            <span class="exhibit" aria-hidden="true"><span dir="ltr">{mark}</span></span>
            {page_link("title covering", &Route::todays(puzzle, market), locale.numbered(name, today.day.puzzle_day()))}
            <p class="muted">{news}</p>
            <p class="run">{run}</p>
            <span class="call">{action}</span>
        </li>
    }
}
