//! Picks a year: by sliding, by steps, by the arrow keys or by typing it.

use crate::ui::{enter_button, use_locale, use_step_focus};
use std::ops::RangeInclusive;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
struct Pick {
    year: i32,
    first: i32,
    last: i32,
    /// The last four digits typed.
    typed: i32,
    /// The slider speaks for itself. After a step button, something else has to.
    is_announced: bool,
}

enum Change {
    Slide(i32),
    Step(i32),
    Digit(i32),
}

impl Reducible for Pick {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut pick = *self;
        pick.is_announced = matches!(change, Change::Step(_));
        match change {
            Change::Slide(year) => pick.year = year,
            Change::Step(years) => pick.year = (pick.year + years).clamp(pick.first, pick.last),
            Change::Digit(digit) => {
                pick.typed = (pick.typed * 10 + digit) % 10_000;
                if (pick.first..=pick.last).contains(&pick.typed) {
                    pick.year = pick.typed;
                }
            }
        }
        pick.into()
    }
}

#[derive(PartialEq, Properties)]
pub struct YearSliderProps {
    pub step: AttrValue,
    pub years: RangeInclusive<i32>,
    pub on_guess: Callback<i32>,
}

/// It starts in the middle for every question. Time runs left to right, as on the charts.
#[component]
pub fn YearSlider(props: &YearSliderProps) -> Html {
    let locale = use_locale();
    let node = use_step_focus(&props.step);
    let (first, last) = props.years.clone().into_inner();
    let pick = use_reducer_eq(|| Pick {
        year: first.midpoint(last),
        first,
        last,
        typed: 0,
        is_announced: false,
    });
    let year = pick.year;
    let dispatcher = pick.dispatcher();
    let change = Callback::from(move |change| dispatcher.dispatch(change));
    let oninput = change.filter_reform(|event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        slider.value().parse().ok().map(Change::Slide)
    });
    let onkeypress =
        change.filter_reform(|key: KeyboardEvent| key.key().parse().ok().map(Change::Digit));
    let step_button = |label: &'static str, sign: &'static str, years| {
        let onclick = change.reform(move |_| Change::Step(years));
        html! { <button class="button" aria-label={label} title={label} data-repeats="" {onclick}>{sign}</button> }
    };
    html! {
        <div class="year-slider">
            <div class="year-steps" dir="ltr">
                {step_button(locale.year_earlier, "−", -1)}
                <span class="year-shown" aria-hidden="true">{year}</span>
                {step_button(locale.year_later, "+", 1)}
            </div>
            <div dir="ltr">
                <input
                    ref={node}
                    type="range"
                    min={first.to_string()}
                    max={last.to_string()}
                    value={year.to_string()}
                    aria-label={locale.year_slider}
                    aria-valuetext={year.to_string()}
                    aria-describedby="product"
                    data-step={&props.step}
                    data-digits=""
                    oninput={move |event| { oninput.emit(event); }}
                    onkeypress={move |key| { onkeypress.emit(key); }}
                />
                <div class="years" aria-hidden="true"><span>{first}</span><span>{last}</span></div>
            </div>
            <p class="unseen" role="status">{pick.is_announced.then_some(year)}</p>
            {enter_button(locale.guess, props.on_guess.reform(move |_| year))}
        </div>
    }
}
