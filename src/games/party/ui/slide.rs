//! One thing at a time, as large as the screen, and the buttons that turn it.

use super::products::{products, showcase_rule};
use crate::catalogue::Deck;
use crate::domain::Question;
use crate::games::party::slideshow::Turn;
use crate::games::party::text::item_of;
use crate::text::Locale;
use crate::ui::StepHeading;
use yew::prelude::*;

/// A tap anywhere on it goes on.
pub fn slide(content: Html, turn: &Callback<Turn>) -> Html {
    html! {
        <div class="slide">
            {content}
            // A button, so that the guard against a double tap covers it. Keys have the pager.
            <button class="whole-slide" tabindex="-1" aria-hidden="true" onclick={turn.reform(|_| Turn::Next)} />
        </div>
    }
}

/// A round's product under its number. With its `price`, that takes the focus instead.
pub fn item(
    locale: Locale,
    deck: &Deck,
    rounds: &[Vec<Question>],
    round: usize,
    price: Option<Html>,
) -> Html {
    let title = item_of(locale, round, rounds);
    html! {
        <>
            <div class="stage">
                if price.is_some() {
                    <h2>{title}</h2>
                } else {
                    <StepHeading step={format!("item {round}")} {title} />
                }
                {showcase_rule(locale, &rounds[round])}
                {products(locale, deck, &rounds[round], "card")}
            </div>
            {price}
        </>
    }
}

/// Without `next`, this is the last slide.
pub fn pager(
    locale: Locale,
    has_back: bool,
    next: Option<&'static str>,
    turn: &Callback<Turn>,
) -> Html {
    let (back_keys, next_keys) = if locale.language.direction() == "rtl" {
        ("ArrowRight ArrowUp PageUp", "ArrowLeft ArrowDown PageDown")
    } else {
        ("ArrowLeft ArrowUp PageUp", "ArrowRight ArrowDown PageDown")
    };
    html! {
        <div class="buttons pager">
            if has_back {
                <button class="button" data-arrow={back_keys} onclick={turn.reform(|_| Turn::Back)}>{locale.back}</button>
            }
            if let Some(label) = next {
                <button class="button primary" data-enter="" data-arrow={next_keys} onclick={turn.reform(|_| Turn::Next)}>{label}</button>
            }
        </div>
    }
}
