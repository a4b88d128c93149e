//! Daily's guesses, and the prices that they leave possible.

use crate::domain::{Market, Minor};
use crate::games::daily::rules::{Band, Game, MAX_GUESSES, Verdict};
use crate::games::daily::text;
use crate::text::Locale;
use crate::ui::{Glyph, icon};
use std::cmp::Ordering;
use yew::prelude::*;

/// The bar's narrowest band, in percent of its width.
const LEAST_WIDTH: f64 = 1.5;

/// It is there while it is empty, so that the first row is announced too.
pub fn guesses(locale: Locale, market: Market, game: &Game) -> Html {
    html! {
        // The keys make the new row the one that is animated and announced.
        <ol class="guesses" aria-label={locale.guesses} aria-live="polite">
            for (turn, &guess) in (1_usize..).zip(&game.guesses) {
                {row(locale, turn, &locale.price(market, guess), game.verdict(guess))}
            }
        </ol>
    }
}

/// The first guess stands in the middle and any price has a place, so the scale tells nothing.
pub fn price_bar(locale: Locale, market: Market, game: &Game) -> Html {
    let Some(&first) = game.guesses.first() else {
        return Html::default();
    };
    let place = |price: Minor| 100.0 * price as f64 / (price + first) as f64;
    let percent = |share: f64| format!("{}%", (share * 10.0).round() / 10.0);
    let possible = game.possible_prices();
    let start = place(*possible.start()).min(100.0 - LEAST_WIDTH);
    let width = (place(*possible.end()) - start).max(LEAST_WIDTH);
    html! {
        <div class="price-bar">
            <p>
                <strong>{text::possible(locale, market, &possible)}</strong>{" "}
                <span>{locale.plural(locale.guesses_left, MAX_GUESSES - game.guesses.len())}</span>
            </p>
            <svg aria-hidden="true">
                <rect x={percent(start)} width={percent(width)} height="100%" rx="3" />
            </svg>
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
