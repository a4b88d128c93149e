//! The field in which every game takes a guess.

use super::keypad::{Stroke, keypad};
use crate::browser::touch;
use crate::domain::{Currency, Minor, Period, read_guess};
use crate::ui::{Refusal, use_exchange, use_locale, use_preferences, use_step_focus};
use std::rc::Rc;
use web_sys::{HtmlInputElement, SelectionMode};
use yew::prelude::*;

/// Takes a guess, or answers with the cause for refusing it.
type OnGuess = Callback<Minor, Result<(), &'static str>>;

/// `step` names the question: at each new one the field starts empty, and takes the focus. The guess
/// is also shown in the player's own money, at the rate of the price's `date`.
pub fn price_field(
    step: String,
    currency: Currency,
    date: Option<Period>,
    on_guess: OnGuess,
) -> Html {
    html! { <PriceField key={step.clone()} step={step.clone()} {currency} {date} {on_guess} /> }
}

/// For a game that refuses no price.
pub fn accept_any(take: Callback<Minor>) -> OnGuess {
    Callback::from(move |guess| {
        take.emit(guess);
        Ok(())
    })
}

/// The text itself stays in the `<input>`, where the caret and an input method need it.
#[derive(Default)]
struct Typing {
    typed: String,
    refusal: Option<AttrValue>,
    attempts: u32,
}

enum Edit {
    Typed(String),
    Refused(AttrValue),
}

impl Reducible for Typing {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        Rc::new(match edit {
            Edit::Typed(typed) => Self {
                typed,
                refusal: None,
                attempts: self.attempts,
            },
            Edit::Refused(cause) => Self {
                typed: self.typed.clone(),
                refusal: Some(cause),
                attempts: self.attempts + 1,
            },
        })
    }
}

#[derive(PartialEq, Properties)]
struct PriceFieldProps {
    step: AttrValue,
    currency: Currency,
    date: Option<Period>,
    on_guess: OnGuess,
}

#[component]
fn PriceField(props: &PriceFieldProps) -> Html {
    let locale = use_locale();
    let has_keypad = use_preferences().appearance.has_keypad;
    let exchange = use_exchange(props.currency, props.date);
    let input = use_step_focus(&props.step);
    let typing = use_reducer(Typing::default);
    let currency = props.currency;

    let oninput = {
        let typing = typing.dispatcher();
        move |event: InputEvent| {
            typing.dispatch(Edit::Typed(
                event.target_unchecked_into::<HtmlInputElement>().value(),
            ));
        }
    };
    let on_stroke = use_callback(
        (input.clone(), typing.dispatcher()),
        |stroke, (input, typing)| {
            if let Some(input) = input.cast() {
                strike(&input, stroke);
                typing.dispatch(Edit::Typed(input.value()));
            }
        },
    );
    let submit = {
        let (input, typing, on_guess) =
            (input.clone(), typing.dispatcher(), props.on_guess.clone());
        move |_| {
            let Some(input) = input.cast::<HtmlInputElement>() else {
                return;
            };
            let outcome = match read_guess(&input.value(), locale.marks(), currency) {
                Ok(guess) => on_guess.emit(guess).map_err(AttrValue::from),
                Err(misread) => Err(locale.refusal(misread, currency).into()),
            };
            match outcome {
                Ok(()) => {
                    input.set_value("");
                    typing.dispatch(Edit::Typed(String::new()));
                }
                Err(cause) => typing.dispatch(Edit::Refused(cause)),
            }
            keep_focus(&input);
        }
    };
    let ontouchend = has_keypad.then_some(|event| touch::click_on_lift(&event).unwrap_or_default());

    let amount = read_guess(&typing.typed, locale.marks(), currency)
        .ok()
        .map(|minor| currency.of(minor));
    let reading = amount.map(|amount| locale.money(amount));
    let at_home = amount.and_then(|amount| exchange?.convert(amount));
    html! {
        <div class={classes!("entry", has_keypad.then_some("with-keypad"))} dir="ltr">
            <div class={classes!("price-tag", (!locale.puts_sign_first()).then_some("sign-last"))}>
                <label for="guess">{locale.your_guess}</label>
                <span id="sign" translate="no">{currency.sign()}</span>
                <input
                    ref={input}
                    id="guess"
                    type="text"
                    autocomplete="off"
                    spellcheck="false"
                    enterkeyhint="go"
                    inputmode={if has_keypad { "none" } else { "decimal" }}
                    aria-describedby="product sign reading refusal"
                    aria-invalid={typing.refusal.as_ref().map(|_| "true")}
                    data-step={&props.step}
                    data-digits=""
                    {oninput}
                />
                <span id="reading" translate="no">{reading}</span>
                if let Some((money, _)) = at_home {
                    <span class="own-money" translate="no">{locale.about(money)}</span>
                }
            </div>
            if has_keypad {
                {keypad(locale, currency.decimals() > 0, &on_stroke)}
            }
            <button class="button primary enter" data-enter="" onclick={submit} {ontouchend}>{locale.guess}</button>
            if let Some(cause) = &typing.refusal {
                <div key={typing.attempts} class="bubble" dir={locale.language.direction()}><Refusal {cause} /></div>
            }
        </div>
    }
}

/// Types at the caret, as a keyboard would.
fn strike(input: &HtmlInputElement, stroke: Stroke) {
    let start = input.selection_start().ok().flatten().unwrap_or(0);
    let end = input.selection_end().ok().flatten().unwrap_or(0);
    let (text, start) = match stroke {
        Stroke::Type(character) => (character.to_string(), start),
        Stroke::Delete if start == end => (String::new(), start.saturating_sub(1)),
        Stroke::Delete => (String::new(), start),
    };
    input
        .set_range_text_with_start_and_end_and_selection_mode(&text, start, end, SelectionMode::End)
        .ok();
    keep_focus(input);
}

/// Focusing forces a layout, even where it changes nothing.
fn keep_focus(input: &HtmlInputElement) {
    if input.matches(":focus") != Ok(true) {
        input.focus().ok();
    }
}
