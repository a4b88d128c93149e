//! The quizzes that the player keeps.

use super::file::OpenFile;
use crate::games::quiz::save::add;
use crate::games::quiz::text::quiz_summary;
use crate::links::{QuizView, Route};
use crate::player::quizzes;
use crate::player::quizzes::Draft;
use crate::store::delete;
use crate::text::fill;
use crate::ui::{
    Confirm, Header, ItemPicture, message, page_link, release_photos, signpost, use_feedback,
    use_locale, use_saved, use_saves, use_thumbnails,
};
use yew::prelude::*;

#[component]
pub fn Library() -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let drafts = use_saved((), |store, ()| quizzes::all(store));
    let first_photo = |draft: &Draft| draft.items.first()?.photo;
    let photos = use_thumbnails(&Vec::from_iter(drafts.iter().map(first_photo)));

    let card = |(place, draft): (usize, &Draft)| {
        let (id, photo_ids) = (draft.id, draft.photo_ids());
        let title = locale.quiz_name(&draft.title);
        let (to, text) = match draft.quiz() {
            Some(quiz) => (
                Route::of_quiz(&quiz, Some(id), QuizView::Front),
                quiz_summary(locale, quiz.items.len(), quiz.currency),
            ),
            None => (Route::EditQuiz(id), locale.quiz_unfinished.to_owned()),
        };
        let copy = Draft {
            title: fill(locale.quiz_copy_title, &[&title]),
            ..draft.clone()
        };
        let on_copy = saves.on(move |writer, now| add(writer, &copy, now.seed));
        let (saves, feedback) = (saves.clone(), feedback.clone());
        let on_delete = Callback::from(move |_| {
            if saves.manage(|store| delete(store, &quizzes::key(id).name)) {
                release_photos(&saves, &photo_ids);
            } else {
                feedback.toast(locale.quiz_not_deleted);
            }
        });
        let first = draft.items.first();
        let (picture, label) = first
            .map(|item| (item.picture.clone(), item.name.clone()))
            .unwrap_or_default();
        html! {
            <div key={id} class="quiz-card" role="group" aria-label={title.clone()}>
                {signpost(locale, &to, html! { <ItemPicture name={picture} {label} photo={photos.at(place)} /> }, &title, &text)}
                <div class="quiz-actions">
                    {page_link("button quiet", &Route::EditQuiz(id), locale.quiz_edit)}
                    <button class="button quiet" onclick={on_copy}>{locale.copy}</button>
                    <Confirm label={locale.delete} title={locale.quiz_delete_title} text={locale.quiz_delete_text} on_confirm={on_delete} />
                </div>
            </div>
        }
    };
    html! {
        <>
            <Header title={locale.quizzes} />
            if drafts.is_empty() {
                {message("📝", locale.quizzes_none, locale.quizzes_rules, Html::default())}
            } else {
                <div class="stack">{for drafts.iter().enumerate().map(card)}</div>
            }
            <div class="onward stack">
                <OpenFile />
                {page_link("button primary", &Route::NewQuiz, locale.quiz_new)}
            </div>
        </>
    }
}
