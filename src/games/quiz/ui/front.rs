//! What can be done with a quiz. A shared link leads here, so it shows no price.

use crate::browser::address;
use crate::catalogue::Quiz;
use crate::games::quiz::save::{QuizAlone, add, is_kept};
use crate::games::quiz::text::quiz_summary;
use crate::links::{QuizView, Route};
use crate::player::quizzes;
use crate::player::quizzes::{Draft, PartyQuiz};
use crate::store::{Record, SavedGame, Stage};
use crate::text::fill;
use crate::ui::{
    Header, ItemPicture, Offer, Share, isolated, navigation, page_link, use_feedback, use_game,
    use_is_saving, use_locale, use_saved, use_saves,
};
use yew::prelude::*;

const PICTURES_SHOWN: usize = 6;

#[derive(PartialEq, Properties)]
pub struct QuizProps {
    pub quiz: Quiz,
    /// Its id, where the player came to it as its author.
    pub own: Option<u32>,
}

#[component]
pub fn Front(&QuizProps { ref quiz, own }: &QuizProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let is_saving = use_is_saving();
    let is_kept = *use_saved(quiz.clone(), is_kept);
    let has_list = *use_saved(own, |store, own| {
        own.and_then(|id| store.get(&quizzes::key(id)))
            .is_some_and(|draft| !draft.pasted.trim().is_empty())
    });
    let stage = use_game(QuizAlone(quiz.clone()))
        .state
        .map(|solo| solo.stage());
    let to_play = Route::of_quiz(quiz, own, QuizView::Play);

    let start = {
        let (place, to_play) = (QuizAlone(quiz.clone()), to_play.clone());
        saves.on(move |writer, now| {
            if !place.is_under_way(writer) {
                place.restart(writer, now.seed);
            }
            navigation::open(&to_play);
        })
    };
    let choice = own.map_or_else(|| PartyQuiz::Sent(quiz.code().to_owned()), PartyQuiz::Own);
    let party = saves.on(move |writer, _| {
        PartyQuiz::SETTING.set(writer, &choice.code());
        navigation::open(&Route::NewParty);
    });
    // A duel is sent from the ending of the challenger's own game.
    let duel = move |_| {
        if stage != Some(Stage::Finished) {
            feedback.toast(locale.quiz_duel_how);
        }
        navigation::open(&to_play);
    };
    let draft = Draft::of(quiz);
    let keep = saves.on(move |writer, now| add(writer, &draft, now.seed));
    let link = address::link_to(&Route::of_quiz(quiz, None, QuizView::Front));
    let text = format!(
        "{}\n{link}",
        fill(locale.quiz_invitation, &[&locale.isolate(&quiz.title)])
    );
    html! {
        <>
            <Header title={locale.quizzes} />
            <div class="quiz-cover">
                <div class="quiz-pictures">
                    for item in quiz.items.iter().take(PICTURES_SHOWN) {
                        <ItemPicture name={item.picture.clone()} label={item.name.clone()} />
                    }
                </div>
                <h2>{isolated(locale, &quiz.title)}</h2>
                <p class="title">{quiz_summary(locale, quiz.items.len(), quiz.currency)}</p>
                <p class="muted">{locale.quiz_authors_prices}</p>
                if has_list {
                    <p class="tip warning">{locale.quiz_list_waits}</p>
                }
            </div>
            <div class="buttons">
                {page_link("button", &Route::of_quiz(quiz, own, QuizView::Print), locale.quiz_print)}
                // The editor shows every price, so no second tap on Keep may lead there.
                if let Some(id) = own {
                    {page_link("button", &Route::EditQuiz(id), locale.quiz_edit)}
                } else if is_kept {
                    <p class="quiz-kept" role="status">{if is_saving { locale.quiz_kept } else { locale.not_saved_yet }}</p>
                } else {
                    <button class="button" onclick={keep}>{locale.quiz_keep}</button>
                }
            </div>
            <Share offer={Offer::new(text, link)} />
            <div class="buttons">
                <button class="button" onclick={party}>{locale.quiz_in_party}</button>
                <button class="button" onclick={duel}>{locale.quiz_as_duel}</button>
            </div>
            <button class="button primary" data-enter="" onclick={start}>
                {if stage == Some(Stage::UnderWay) { locale.quiz_go_on } else { locale.start }}
            </button>
        </>
    }
}
