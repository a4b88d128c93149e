//! One question of Which Year, and then its answer.

use super::card::YearCard;
use super::slider::YearSlider;
use crate::catalogue::{Deck, Excerpt, Occasion};
use crate::domain::{Grade, Question, confetti};
use crate::games::year::rules::{Action, Answer, Game, Phase, QUESTIONS};
use crate::games::year::save::YearIn;
use crate::links::Route;
use crate::text::fill;
use crate::ui::{
    COUNT_MILLIS, Mood, Outcome, Pace, Play, cashier_bubble, cashier_says, enter_button, entry,
    figure, round, source_line, stamp, use_count, use_feedback, use_locale, use_reveal, use_saves,
};
use std::cmp::Ordering;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct YearRoundProps {
    pub catalogue: &'static Excerpt,
    pub game: Game,
    pub play: Play<YearIn>,
}

#[component]
pub fn YearRound(props: &YearRoundProps) -> Html {
    let (catalogue, game) = (props.catalogue, &props.game);
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let reveal = use_reveal();
    let (question, answer) = match game.phase() {
        Phase::Asking(question) => (question, None),
        Phase::Showing(answer) => (answer.question, Some(answer)),
        Phase::Over => return Html::default(),
    };

    let play = props.play.clone();
    let act = Callback::from(move |action| {
        let Ok(game) = play.emit(action) else { return };
        match game.phase() {
            Phase::Asking(_) => {}
            Phase::Showing(answer) => {
                reveal.emit(answer.grade());
                if answer.grade() == Grade::Perfect {
                    feedback.throw_confetti(confetti::FOR_EXACT);
                }
                saves.note_played(&Route::Year(Some(catalogue.market)));
            }
            Phase::Over => feedback.throw_confetti(confetti::FOR_FINISH),
        }
    });
    let step = format!("{} {} {}", game.id, game.index(), question.product);
    let dock = match answer {
        Some(Answer { guess, .. }) => html! {
            <div class="outcome">
                <Outcome class="ticket" step={format!("{step} result")}>
                    <Verdict {catalogue} question={question.clone()} {guess} />
                </Outcome>
                {enter_button(locale.next, act.reform(|_| Action::Next))}
            </div>
        },
        None => html! {
            <><YearSlider key={step.clone()} step={step.clone()} years={game.years()} on_guess={act.reform(Action::Guess)} /></>
        },
    };
    let price = locale.price(catalogue.market, question.price);
    let stage = html! {
        <>
            <dl class="status">
                {figure(locale.question, &format!("{}/{QUESTIONS}", game.index() + 1))}
                {figure(locale.score, &game.score().to_string())}
            </dl>
            <YearCard
                {catalogue}
                question={question.clone()}
                guess={answer.map(|answer| answer.guess)}
                next={game.questions().get(game.index() + 1).cloned()}
            />
            if let Some(answer) = answer {
                {cashier_says(Occasion::PastPrice(answer.grade(), catalogue.market, question.clone()), (game.id as usize).wrapping_add(game.index()))}
            } else {
                {cashier_bubble(locale, Mood::Sly, &fill(locale.year_question, &[&price]))}
            }
        </>
    };
    round(game.is_begun(), Pace::Quick, stage, dock)
}

#[derive(PartialEq, Properties)]
struct VerdictProps {
    catalogue: &'static Excerpt,
    question: Question,
    guess: i32,
}

/// The real year counts its way there from the guess.
#[component]
fn Verdict(props: &VerdictProps) -> Html {
    let locale = use_locale();
    let (question, guess) = (&props.question, props.guess);
    let answer = Answer { question, guess };
    let count = use_count(true, COUNT_MILLIS).map(|share| {
        let years = f64::from(answer.year() - guess) * share;
        (guess + years.round() as i32).to_string()
    });
    let headline = match guess.cmp(&answer.year()) {
        Ordering::Less => locale.plural(locale.years_early, answer.years_off() as usize),
        Ordering::Equal => locale.year_exact.to_owned(),
        Ordering::Greater => locale.plural(locale.years_late, answer.years_off() as usize),
    };
    html! {
        <>
            <div class="headline">
                <p class="title">{headline}</p>
                <p>{stamp(answer.grade(), true, &locale.points_won(answer.points()))}</p>
            </div>
            {entry(locale.you_guessed, &guess.to_string())}
            <p class="entry-line total">
                <span>{locale.real_year}</span>{" "}
                <span class="amount real-price" data-count={count}>{answer.year()}</span>
            </p>
            {source_line(locale, &Deck::Shelf(props.catalogue), question)}
        </>
    }
}
