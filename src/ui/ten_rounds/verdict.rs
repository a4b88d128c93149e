//! How one guess did.

use crate::catalogue::Deck;
use crate::domain::{Answer, Grade, Rule};
use crate::text::Locale;
use crate::ui::{entry, real_price, source_line, stamp};
use yew::prelude::*;

pub fn verdict(locale: Locale, deck: &Deck, rule: Rule, answer: &Answer) -> Html {
    let &Answer {
        ref question,
        guess,
        ..
    } = answer;
    let currency = deck.id().currency();
    let points = answer.points(rule);
    let grade = answer.grade();
    let headline = if guess == question.price {
        locale.bullseye
    } else {
        locale.grade(grade)
    };
    let ink = if points == 0 { Grade::Poor } else { grade };
    html! {
        <>
            <div class="headline">
                <div>
                    <p class="title">{headline}</p>
                    <p>{locale.miss(currency, guess, question.price)}</p>
                </div>
                <p>{stamp(ink, true, &locale.points_won(points))}</p>
            </div>
            {entry(locale.you_guessed, &locale.money(currency.of(guess)))}
            {real_price(locale, currency.of(question.price), deck.date_of(question), true)}
            {source_line(locale, deck, question)}
        </>
    }
}
