//! A quiz played alone. Its ending can be sent to a friend as a duel.

use super::front::QuizProps;
use crate::browser::clock;
use crate::catalogue::Deck;
use crate::games::quiz::save::{QuizAlone, Solo};
use crate::links::{Duel, QuizView, Route};
use crate::text::tally;
use crate::ui::{
    CurrentRound, Ending, Header, figure, page_link, recap, send_duel, use_game, use_locale,
    use_saves,
};
use yew::prelude::*;

#[component]
pub fn PlayAlone(&QuizProps { ref quiz, own }: &QuizProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let place = QuizAlone(quiz.clone());
    let game = use_game(place.clone());
    let fresh_id = use_memo((), |()| clock::seed());
    let solo = game
        .state
        .clone()
        .unwrap_or_else(|| Solo::new(quiz.clone(), *fresh_id));
    let moves = game.moves_from(&solo);
    let play = move |action| moves.emit(action).ok().map(|solo| solo.rounds);
    let (deck, id, rounds) = (Deck::Quiz(quiz.clone()), solo.id, solo.rounds);
    let content = if rounds.current().is_some() {
        html! { <CurrentRound {deck} {id} {rounds} {play} game={Route::of_quiz(quiz, None, QuizView::Play)} /> }
    } else {
        let duel = Duel::of_game(quiz.code(), 0, id, &rounds);
        let actions = html! {
            <>
                <div class="buttons">
                    {send_duel(locale, duel, &locale.isolate(&quiz.title), &rounds)}
                    <button class="button" onclick={saves.on(move |writer, now| place.restart(writer, now.seed))}>{locale.play_again}</button>
                </div>
                {page_link("button primary", &Route::of_quiz(quiz, own, QuizView::Front), locale.quiz_back)}
            </>
        };
        html! {
            <Ending step="quiz" title={locale.game_over} {actions} details={recap(locale, &deck, &rounds)}>
                <dl class="tiles">{figure(locale.score, &tally(&rounds))}</dl>
                <p class="muted">{locale.quiz_authors_prices}</p>
            </Ending>
        }
    };
    html! { <><div class="quiz-header"><Header title={quiz.title.clone()} /></div>{content}</> }
}
