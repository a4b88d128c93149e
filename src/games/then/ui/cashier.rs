//! What the cashier says. A line stays through a reload, and is not said twice running.

use crate::catalogue::{Excerpt, Remark};
use crate::domain::{Answer, Dice, Grade, Minor, Question, Rule};
use crate::ui::{Mood, cashier_bubble, use_locale};
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// The line said last. Whoever outlives the cashier from one question to the next keeps it.
pub type LastSaid = Rc<Cell<Option<&'static Remark>>>;

#[derive(Clone, PartialEq)]
pub enum Occasion {
    Hint(Question),
    Result(Answer),
}

#[derive(PartialEq, Properties)]
pub struct CashierProps {
    pub catalogue: &'static Excerpt,
    pub occasion: Occasion,
    pub last_said: LastSaid,
}

#[component]
pub fn Cashier(props: &CashierProps) -> Html {
    let locale = use_locale();
    let catalogue = props.catalogue;
    let previous = props.last_said.get();
    let remark = *use_memo(
        (props.occasion.clone(), locale),
        |(occasion, _)| match occasion {
            Occasion::Hint(question) => {
                catalogue.hint_remark_in(locale.language, previous, &mut dice(question, 0))
            }
            Occasion::Result(
                answer @ Answer {
                    question, guess, ..
                },
            ) => {
                let grade = Grade::of(answer.points_before_hint(Rule::Ratio));
                catalogue.remark_in(
                    locale.language,
                    question,
                    grade,
                    previous,
                    &mut dice(question, *guess),
                )
            }
        },
    );
    let last_said = props.last_said.clone();
    use_effect_with(remark, move |&remark| last_said.set(remark));
    let mood = match &props.occasion {
        Occasion::Hint(_) => Mood::Sly,
        Occasion::Result(answer) => Mood::after(Grade::of(answer.points_before_hint(Rule::Ratio))),
    };
    html! {
        if let Some(remark) = remark {
            {cashier_bubble(locale, mood, remark.text.get(locale.language))}
        }
    }
}

fn dice(question: &Question, guess: Minor) -> Dice {
    let letters = question.product.bytes().map(i64::from);
    let parts = letters.chain([question.period.number(), guess]);
    Dice::new(parts.fold(0, |seed: u64, part| {
        seed.wrapping_mul(131).wrapping_add(part as u64)
    }))
}
