//! A quiz played alone. Its ending can be sent to a friend as a duel.

use super::file::SendFile;
use super::front::QuizProps;
use crate::browser::poster::Image;
use crate::browser::{address, clock};
use crate::catalogue::{Deck, Occasion};
use crate::domain::Title;
use crate::games::quiz::INFO;
use crate::games::quiz::save::{QuizAlone, Solo};
use crate::links::{Duel, QuizView, Route};
use crate::text::{squares, tally};
use crate::ui::{
    CurrentRound, Ending, Header, MainAction, Offer, Picture, duel_offer, figure, page_link,
    poster_of, recap, typical_miss, use_game, use_locale, use_photo_ids, use_photos, use_saves,
};
use yew::prelude::*;

#[component]
pub fn PlayAlone(&QuizProps { ref quiz, own }: &QuizProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let place = QuizAlone(quiz.clone());
    let game = use_game(place.clone());
    let photo_ids = use_photo_ids(Some(quiz.clone()), own);
    let photos = use_photos(&photo_ids);
    let fresh_id = use_memo((), |()| clock::seed());
    let solo = game
        .state
        .clone()
        .unwrap_or_else(|| Solo::new(quiz.clone(), *fresh_id));
    let moves = game.moves_from(&solo);
    let play = move |action| moves.emit(action).ok().map(|solo| solo.rounds);
    let (deck, id, rounds) = (Deck::Quiz(quiz.clone(), photos), solo.id, solo.rounds);
    let content = if rounds.current().is_some() {
        html! { <CurrentRound {deck} {id} {rounds} {play} game={Route::of_quiz(quiz, None, QuizView::Play)} /> }
    } else {
        let duel = Duel::of_game(&deck, 0, id, &rounds);
        let title = locale.isolate(&quiz.title);
        let link = address::link_to(&Route::of_quiz(quiz, None, QuizView::Front));
        let text = locale.result_message(
            &format!("{title} {}", tally(&rounds)),
            &[squares(&rounds).concat()],
            &link,
        );
        let poster = poster_of(locale, title.clone(), locale.quizzes, &rounds);
        let offer = Offer::new(text, link)
            .with_image(Image::Result(poster), Picture::Game(INFO.picture))
            .with_challenge(Some(duel_offer(locale, duel, &title, &rounds)))
            .with_more(html! {
                if photo_ids.iter().any(Option::is_some) {
                    <SendFile quiz={quiz.clone()} {photo_ids} />
                }
            });
        let main = MainAction::Own(page_link(
            "button primary",
            &Route::of_quiz(quiz, own, QuizView::Front),
            locale.quiz_back,
        ));
        let more = html! {
            <button class="button" onclick={saves.on(move |writer, now| place.restart(writer, now.seed))}>{locale.play_again}</button>
        };
        let remark = (Occasion::Result(rounds.grade()), id as usize);
        html! {
            <Ending step="quiz" title={locale.ending_title(Title::of_rounds(&rounds))} {remark} {main} {offer} {more} details={recap(locale, &deck, &rounds)}>
                <dl class="tiles">
                    {figure(locale.score, &tally(&rounds))}
                    {figure(locale.typical_miss, &typical_miss(locale, &rounds))}
                </dl>
                <p class="muted">{locale.quiz_authors_prices}</p>
            </Ending>
        }
    };
    html! { <><div class="quiz-header"><Header title={quiz.title.clone()} /></div>{content}</> }
}
