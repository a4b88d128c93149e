//! Daily's six rows.

use crate::domain::Market;
use crate::games::daily::rules::{Band, Game, MAX_GUESSES, Verdict, limits};
use crate::text::{Locale, fill};
use crate::ui::{Glyph, icon};
use std::cmp::Ordering;
use yew::prelude::*;

/// The rules fill the rows until there is a guess.
pub fn guesses(locale: Locale, market: Market, game: &Game, is_relaxed: bool) -> Html {
    let (green, yellow) = limits(is_relaxed);
    html! {
        <div class="guesses">
            <div class="slots" aria-hidden="true">
                for turn in 1..=MAX_GUESSES {
                    <span key={turn}>{turn}</span>
                }
            </div>
            // The keys make the new row the one that is animated and announced.
            <ol aria-label={locale.guesses} aria-live="polite">
                for (turn, &guess) in (1_usize..).zip(&game.guesses) {
                    {row(locale, turn, &locale.price(market, guess), game.verdict(guess))}
                }
            </ol>
            if game.guesses.is_empty() {
                <p class="tip">{fill(locale.daily_rules, &[&locale.percent(green), &locale.percent(yellow)])}</p>
            }
        </div>
    }
}

fn row(locale: Locale, turn: usize, amount: &str, verdict: Verdict) -> Html {
    let (class, words, glyph) = match (verdict.band, verdict.side) {
        (Band::Green, _) => ("green", locale.got_it, Glyph::CHECK),
        (Band::Yellow, Ordering::Greater) => ("yellow", locale.close_too_high, Glyph::DOWN),
        (Band::Yellow, _) => ("yellow", locale.close_too_low, Glyph::UP),
        (Band::Red, Ordering::Greater) => ("red", locale.too_high, Glyph::DOWN),
        (Band::Red, _) => ("red", locale.too_low, Glyph::UP),
    };
    html! {
        <li key={turn} {class}>
            <span class="unseen">{format!("{turn}/{MAX_GUESSES}: ")}</span>
            <span class="amount">{amount}</span>{" "}
            <span class="verdict">{words}</span>
            {icon(glyph)}
        </li>
    }
}
