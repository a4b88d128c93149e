//! The day's puzzles, each with its state and its streak.

use crate::catalogue::Puzzle;
use crate::components::links::PageLink;
use crate::hooks::clock::use_today;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::use_saved;
use crate::hooks::settings::use_preferences;
use crate::route::Route;
use crate::saves::{PuzzleState, Setting};
use crate::text::fill;
use yew::prelude::*;

/// Keeps the room of a line that is yet to come.
const BLANK_LINE: &str = "\u{a0}";

#[derive(PartialEq, Properties)]
pub struct PuzzleCardProps {
    pub puzzle: Puzzle,
    /// False while the saves that the streak needs are being read.
    pub has_history: bool,
}

#[component]
pub fn PuzzleCard(
    &PuzzleCardProps {
        puzzle,
        has_history,
    }: &PuzzleCardProps,
) -> Html {
    let locale = use_locale();
    let today = use_today();
    let market = use_preferences().market(Setting::market_of(puzzle));
    let state = *use_saved(
        (puzzle, market, today),
        |store, &(puzzle, market, today)| {
            market.map_or(PuzzleState::Waiting, |market| {
                store.puzzle_state(puzzle, market, today.day)
            })
        },
    );
    let streak = *use_saved(
        has_history.then_some((puzzle, market, today)),
        |store, asked| {
            let (puzzle, market, today) = (*asked)?;
            Some(market.map_or(0, |market| store.puzzle_streak(puzzle, market, today)))
        },
    );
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
            <PageLink class="title covering" to={Route::todays(puzzle, market)}>
                {locale.numbered(name, today.day.puzzle_day())}
            </PageLink>
            <p class="muted">{news}</p>
            <p class="run">{run}</p>
            <span class="call">{action}</span>
        </li>
    }
}
