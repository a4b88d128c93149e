//! What can be done with a quiz. A shared link leads here, so it shows no price.

use super::file::SendFile;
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
    Header, ItemPicture, Offer, Share, emoji, isolated, navigation, page_link, use_feedback,
    use_game, use_is_saving, use_locale, use_photo_ids, use_photos, use_saved, use_saves,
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
    let photo_ids = use_photo_ids(Some(quiz.clone()), own);
    let photos = use_photos(&photo_ids[..photo_ids.len().min(PICTURES_SHOWN)]);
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
    let host = |picture, label: &'static str, to: Route| {
        let choice = choice.code();
        let onclick = saves.on(move |writer, _| {
            PartyQuiz::SETTING.set(writer, &choice);
            navigation::open(&to);
        });
        html! { <button class="button" {onclick}>{emoji(picture)}{label}</button> }
    };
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
                    for (place, item) in quiz.items.iter().enumerate().take(PICTURES_SHOWN) {
                        <ItemPicture name={item.picture.clone()} label={item.name.clone()} photo={photos.at(place)} />
                    }
                </div>
                <h2>{isolated(locale, &quiz.title)}</h2>
                <p class="title">{quiz_summary(locale, quiz.items.len(), quiz.currency)}</p>
                <p class="muted">{locale.quiz_authors_prices}</p>
                if has_list {
                    <p class="tip warning">{locale.quiz_list_waits}</p>
                }
            </div>
            <div class="ways-to-host">
                {host("🎉", locale.quiz_in_party, Route::NewParty)}
                {host("📲", locale.room_open, Route::NewRoom)}
                {host("📽️", locale.slideshow, Route::NewSlideshow)}
                {page_link("button", &Route::of_quiz(quiz, own, QuizView::Print), html! { <>{emoji("🖨️")}{locale.quiz_print}</> })}
            </div>
            <div class="buttons quiz-more">
                // The editor shows every price, so no second tap on Keep may lead there.
                if let Some(id) = own {
                    {page_link("button", &Route::EditQuiz(id), locale.quiz_edit)}
                } else if is_kept {
                    <p class="quiz-kept" role="status">{if is_saving { locale.quiz_kept } else { locale.not_saved_yet }}</p>
                } else {
                    <button class="button" onclick={keep}>{locale.quiz_keep}</button>
                }
                <Share offer={Offer::new(text, link).with_more(html! { <SendFile quiz={quiz.clone()} {photo_ids} /> })} />
                <button class="button" onclick={duel}>{locale.quiz_as_duel}</button>
            </div>
            <button class="button primary" data-enter="" onclick={start}>
                {if stage == Some(Stage::UnderWay) { locale.quiz_go_on } else { locale.start }}
            </button>
        </>
    }
}
