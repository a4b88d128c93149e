//! The day's puzzles: what each asks, and how the player has done in any country.

use crate::catalogue::{Deck, Need, Puzzle};
use crate::domain::{Market, Question};
use crate::links::{Date, Dated, Route};
use crate::player::{PuzzleInfo, PuzzleState, Setting};
use crate::text::{Locale, fill};
use crate::ui::{
    Sprite, flag, isolated, page_link, use_is_painted, use_locale, use_preferences,
    use_puzzle_catalogue, use_saved, use_today,
};
use yew::prelude::*;

const YEARS_ON_A_RECEIPT: usize = 5;

#[derive(PartialEq, Properties)]
pub struct PuzzleCardProps {
    pub info: PuzzleInfo,
}

#[component]
pub fn PuzzleCard(&PuzzleCardProps { info }: &PuzzleCardProps) -> Html {
    let locale = use_locale();
    let puzzle = info.puzzle;
    let day = use_today().day.puzzle_day();
    let setting = Setting::market_of(puzzle);
    let own = use_preferences().market(setting);
    // Daily's files come with the page. The receipt's are larger, and can wait for a frame.
    let is_due = use_is_painted() || puzzle == Puzzle::Daily;
    let states = use_saved((info, setting, day), |store, &(info, setting, day)| {
        let state = |&market: &Market| (market, info.state(store, market, day));
        setting.markets().iter().map(state).collect::<Vec<_>>()
    });

    let own_state = states.iter().find(|(market, _)| Some(*market) == own);
    let state = own_state.map_or(PuzzleState::Waiting, |&(_, state)| state);
    let abroad = states
        .iter()
        .filter(|&&(market, state)| Some(market) != own && state != PuzzleState::Waiting);
    let (class, name, tagline) = match puzzle {
        Puzzle::Daily => ("product-card", locale.daily, locale.daily_tagline),
        Puzzle::Receipt => ("roll-card", locale.daily_receipt, locale.receipt_tagline),
    };
    let call = match state {
        PuzzleState::Waiting => Some(locale.play),
        PuzzleState::Begun { .. } => Some(locale.puzzle_continue),
        _ => None,
    };
    html! {
        <li class={classes!("puzzle", class, call.map(|_| "open"))}>
            {page_link("title covering", &Route::todays(puzzle, own), locale.numbered(name, day))}
            if let Some(market) = own.filter(|_| is_due) {
                <Exhibit {info} dated={Dated { puzzle, market, day, address: Date::TODAY }} />
            } else {
                {exhibit(locale, puzzle, None)}
            }
            <div class="standing">
                {match own.filter(|_| state != PuzzleState::Waiting) {
                    Some(market) => html! { <p>{result(locale, market, state)}</p> },
                    None => html! { <p class="muted">{tagline}</p> },
                }}
                if let Some(call) = call {
                    <span class="call">{call}</span>
                }
            </div>
            for &(market, state) in abroad {
                {page_link("abroad", &Route::todays(puzzle, Some(market)), result(locale, market, state))}
            }
        </li>
    }
}

fn result(locale: Locale, market: Market, state: PuzzleState) -> Html {
    let news = match state {
        PuzzleState::Waiting => String::new(),
        PuzzleState::Begun { made, most } => fill(
            locale.puzzle_progress,
            &[&made.to_string(), &most.to_string()],
        ),
        PuzzleState::Won { guesses } => locale.plural(locale.won_in, guesses),
        PuzzleState::Lost => locale.puzzle_missed.to_owned(),
        PuzzleState::Scored(score) => locale.left_to_right(format!("{score}/500")),
    };
    html! { <>{flag(market)}<span><strong>{news}</strong>{" "}<span class="muted">{locale.market(market)}</span></span></> }
}

#[derive(PartialEq, Properties)]
struct ExhibitProps {
    info: PuzzleInfo,
    dated: Dated,
}

#[component]
fn Exhibit(&ExhibitProps { info, dated }: &ExhibitProps) -> Html {
    let locale = use_locale();
    let need = match dated.puzzle {
        Puzzle::Daily => Need::Daily,
        Puzzle::Receipt => Need::Histories,
    };
    let catalogue = use_puzzle_catalogue(info, dated, need).ready();
    let begun = use_saved((info, dated), |store, &(info, dated)| {
        Some((info.progress)(store, dated.market, dated.day)?.questions)
    });
    let asked = catalogue.map(|lazy| {
        let scheduled = || lazy.excerpt.questions_on(dated.puzzle, dated.day);
        (
            Deck::Shelf(lazy.excerpt),
            (*begun).clone().unwrap_or_else(scheduled),
        )
    });
    exhibit(locale, dated.puzzle, asked)
}

/// It has the same size before the questions are known.
fn exhibit(locale: Locale, puzzle: Puzzle, asked: Option<(Deck, Vec<Question>)>) -> Html {
    if puzzle == Puzzle::Receipt {
        let year = |index: usize| Some(asked.as_ref()?.1.get(index)?.period.year().to_string());
        return html! {
            <p class="five-years">
                for index in 0..YEARS_ON_A_RECEIPT {
                    <span>{year(index).unwrap_or_else(|| "····".to_owned())}{" "}</span>
                }
            </p>
        };
    }
    let product = asked.and_then(|(deck, questions)| deck.product(questions.first()?));
    html! {
        <div class="exhibit">
            <div class="picture" data-aisle={product.map(|it| it.category.code())}>
                if let Some(product) = product {
                    <Sprite {product} />
                } else {
                    <span class="mystery" aria-hidden="true">{"?"}</span>
                }
            </div>
            <p class="name">{product.map(|it| isolated(locale, it.name.get(locale.language)))}</p>
        </div>
    }
}
