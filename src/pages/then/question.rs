//! One Back Then question: its card and its field, and then its receipt.

use super::cashier::LastSaid;
use super::hint::Hint;
use super::share::AskAFriend;
use super::till::Till;
use crate::catalogue::{Catalogue, Deck};
use crate::components::bad_link::BadLink;
use crate::components::price_field::{PriceField, accept_any};
use crate::components::product::ProductCard;
use crate::components::round::Round;
use crate::game::confetti;
use crate::game::rounds::{Action, Phase, Rounds};
use crate::game::scoring::{Grade, Rule};
use crate::hooks::feedback::use_feedback;
use crate::hooks::reveal::use_reveal;
use crate::hooks::saves::use_saves;
use crate::route::{LinkFault, Route};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ThenQuestionProps {
    pub catalogue: &'static Catalogue,
    pub rounds: Rounds,
    /// Makes a move, and gives the new state if the move was taken.
    pub play: Callback<Action, Option<Rounds>>,
    /// Where a launch from the home screen comes back to.
    pub game: Route,
    /// The score of the friend who sent the question.
    #[prop_or_default]
    pub rival: Option<i64>,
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
    let saves = use_saves();
    let feedback = use_feedback();
    let reveal = use_reveal();
    let last_on_hint = use_memo((), |()| Default::default());
    let last_on_result = use_memo((), |()| Default::default());
    // Only a guess made here and now is printed: a receipt that is reopened is simply there.
    let is_printing = use_state_eq(|| false);

    let Some(question) = rounds.current() else {
        return Html::default();
    };
    let Some(product) = catalogue.product(&question.product) else {
        return html! { <BadLink fault={LinkFault::Newer} /> };
    };

    let act = {
        let (play, game, is_printing) =
            (props.play.clone(), props.game.clone(), is_printing.setter());
        Callback::from(move |action| {
            let moved = play.emit(action);
            let answer = moved.as_ref().and_then(Rounds::showing);
            is_printing.set(answer.is_some());
            let Some(answer) = answer else { return };
            let grade = Grade::of(answer.points_before_hint(Rule::Ratio));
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
            <Till
                {catalogue}
                {product}
                answer={answer.clone()}
                {rival}
                last_said={LastSaid::clone(&last_on_result)}
                is_printing={*is_printing}
                on_skip={move |_| stop_printing.set(false)}
                on_next={act.reform(|()| Action::Next)}
            />
        };
    }

    let dock = html! {
        <PriceField
            step={format!("{} {}", question.product, question.period)}
            currency={catalogue.market.currency()}
            date={question.period}
            on_guess={accept_any(act.reform(Action::Guess))}
        />
    };
    html! {
        <Round is_mid_game={rounds.is_begun()} {dock}>
            {props.children.clone()}
            <ProductCard class="card past" deck={Deck::Shelf(catalogue)} question={question.clone()} next={rounds.ahead().first().cloned()} />
            <div class="helps">
                <Hint
                    {catalogue}
                    {product}
                    question={question.clone()}
                    is_taken={matches!(rounds.phase(), Phase::Asking { hinted: true, .. })}
                    on_take={act.reform(|_| Action::Hint)}
                    last_said={LastSaid::clone(&last_on_hint)}
                />
                <div class="with-qr">
                    <AskAFriend {catalogue} {product} question={question.clone()} score={None} />
                </div>
            </div>
        </Round>
    }
}
