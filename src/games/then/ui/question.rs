//! One Back Then question: its card and its field, and then its receipt.

use super::hint::Hint;
use super::share::ask_a_friend;
use super::till::Till;
use crate::catalogue::{Catalogue, Deck, Excerpt};
use crate::domain::{Action, Grade, Phase, Rounds, confetti};
use crate::links::{LinkFault, Route};
use crate::ui::{
    BadLink, Covered, Pace, ProductCard, accept_any, price_field, round, use_feedback, use_locale,
    use_reveal, use_saves,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ThenQuestionProps {
    pub catalogue: &'static Excerpt,
    /// For the receipt, which offers other products of the same year.
    pub whole: Option<&'static Catalogue>,
    pub rounds: Rounds,
    /// Makes a move, and gives the new state if the move was taken.
    pub play: Callback<Action, Option<Rounds>>,
    /// Where a launch from the home screen comes back to.
    pub game: Route,
    /// The score of the friend who sent the question.
    #[prop_or_default]
    pub rival: Option<i64>,
    /// The answer would give away one of today's puzzles.
    #[prop_or_default]
    pub is_spoiler: bool,
    /// Shown above the question.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ThenQuestion(props: &ThenQuestionProps) -> Html {
    let &ThenQuestionProps {
        catalogue,
        ref rounds,
        rival,
        ..
    } = props;
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let reveal = use_reveal();
    // Only a guess made here and now is printed: a receipt that is reopened is simply there.
    let is_printing = use_state_eq(|| false);
    // Whoever has guessed here was warned before.
    let has_guessed = use_mut_ref(|| false);

    let Some(question) = rounds.current() else {
        return Html::default();
    };
    let Some(product) = catalogue.product(&question.product) else {
        return html! { <BadLink fault={LinkFault::Newer} /> };
    };

    let act = {
        let (play, game, is_printing) =
            (props.play.clone(), props.game.clone(), is_printing.setter());
        let has_guessed = has_guessed.clone();
        Callback::from(move |action| {
            let moved = play.emit(action);
            let answer = moved.as_ref().and_then(Rounds::showing);
            is_printing.set(answer.is_some());
            let Some(answer) = answer else { return };
            has_guessed.replace(true);
            let grade = answer.grade();
            reveal.emit(grade);
            if grade == Grade::Perfect {
                feedback.throw_confetti(confetti::FOR_EXACT);
            }
            saves.note_played(&game);
        })
    };

    if let Some(answer) = rounds.showing() {
        let stop_printing = is_printing.setter();
        return html! {
            <Covered is_spoiler={props.is_spoiler && !*has_guessed.borrow()}>
            <Till
                {catalogue}
                whole={props.whole}
                {product}
                answer={answer.clone()}
                {rival}
                is_printing={*is_printing}
                on_skip={move |_| stop_printing.set(false)}
                on_next={act.reform(|()| Action::Next)}
            />
            </Covered>
        };
    }

    let step = format!("{} {}", question.product, question.period);
    let dock = price_field(
        step,
        catalogue.market.currency(),
        Some(question.period),
        accept_any(act.reform(Action::Guess)),
    );
    let stage = html! {
        <>
            {props.children.clone()}
            if props.is_spoiler {
                <p class="tip warning">{locale.spoiler_warning}</p>
            }
            <ProductCard class="card past" deck={Deck::Shelf(catalogue)} question={question.clone()} next={rounds.ahead().first().cloned()} />
            <div class="helps">
                <Hint
                    {catalogue}
                    {product}
                    question={question.clone()}
                    is_taken={matches!(rounds.phase(), Phase::Asking { hinted: true, .. })}
                    on_take={act.reform(|_| Action::Hint)}
                />
                {ask_a_friend(locale, catalogue, product, question)}
            </div>
        </>
    };
    round(rounds.is_begun(), Pace::Quick, stage, dock)
}
