//! The round that is being played, or its result.

use crate::catalogue::Deck;
use crate::domain::{Action, Phase, Rounds, Rule, confetti};
use crate::links::Route;
use crate::ui::{
    Outcome, Pace, ProductCard, accept_any, cashier_says, enter_button, figure, price_field, round,
    use_feedback, use_locale, use_reveal, use_saves, verdict,
};
use yew::prelude::*;

/// A friend's game in a duel, as far as the player may see it.
#[derive(Clone, PartialEq)]
pub struct Rival {
    /// Takes the place of the score and the accuracy.
    pub standing: Html,
    /// Their guess at this question.
    pub guess: Html,
    pub total: i64,
}

#[derive(PartialEq, Properties)]
pub struct CurrentRoundProps {
    pub deck: Deck,
    /// Of the game.
    pub id: u32,
    pub rounds: Rounds,
    /// Makes a move, and answers with the new rounds unless it was refused.
    pub play: Callback<Action, Option<Rounds>>,
    /// The address that leads back to it.
    pub game: Route,
    /// Shown in the first round.
    #[prop_or_default]
    pub tip: Html,
    #[prop_or_default]
    pub rival: Option<Rival>,
}

#[component]
pub fn CurrentRound(props: &CurrentRoundProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let reveal = use_reveal();
    let CurrentRoundProps {
        deck,
        rounds,
        rival,
        ..
    } = props;
    let Some(question) = rounds.current() else {
        return Html::default();
    };

    let (play, game) = (props.play.clone(), props.game.clone());
    let to_beat = rival.as_ref().map(|rival| rival.total);
    let act = Callback::from(move |action| {
        let Some(rounds) = play.emit(action) else {
            return;
        };
        match rounds.phase() {
            Phase::Showing(answer) => {
                reveal.emit(answer.grade());
                feedback.throw_confetti(confetti::earned_by(answer));
                saves.note_played(&game);
            }
            Phase::Over if Some(rounds.score()) > to_beat => {
                feedback.throw_confetti(confetti::FOR_FINISH)
            }
            Phase::Asking { .. } | Phase::Over => {}
        }
    });
    let step = format!("{} {}", props.id, rounds.index());
    let dock = match rounds.showing() {
        Some(answer) => html! {
            <div class="outcome">
                <Outcome class="ticket" step={format!("{step} result")}>
                    {verdict(locale, deck, rounds.rule(), answer)}
                    {rival.as_ref().map(|rival| rival.guess.clone())}
                </Outcome>
                {enter_button(locale.next, act.reform(|_| Action::Next))}
            </div>
        },
        None => price_field(
            step,
            deck.id().currency(),
            deck.date_of(question),
            accept_any(act.reform(Action::Guess)),
        ),
    };
    let accuracy = rounds
        .accuracy_tenths()
        .map(|tenths| locale.percent_tenths(tenths));
    let remark = rounds.showing().map(|answer| {
        let turn = (props.id as usize).wrapping_add(rounds.index());
        cashier_says(deck.occasion(answer.grade(), question), turn)
    });
    let stage = html! {
        <>
            <dl class="status">
                {figure(locale.round, &format!("{}/{}", rounds.index() + 1, rounds.total()))}
                if let Some(rival) = rival {
                    {rival.standing.clone()}
                } else {
                    {figure(locale.score, &rounds.score().to_string())}
                    // It would contradict a score that goes by ratio.
                    if rounds.rule() == Rule::Bands {
                        {figure(locale.accuracy, accuracy.as_deref().unwrap_or("–"))}
                    }
                }
            </dl>
            <div class="leaning-in">{remark}</div>
            <ProductCard class="card" deck={deck.clone()} question={question.clone()} next={rounds.ahead().first().cloned()} />
            if rounds.index() == 0 {
                {props.tip.clone()}
            }
        </>
    };
    round(rounds.is_begun(), Pace::Quick, stage, dock)
}
