//! A player's own quizzes: the list, the editor, and the pages of one quiz.

mod editor;
mod front;
mod item_row;
mod library;
mod paste;
mod pickers;
mod play;
mod print;

pub use editor::{Editor, NewQuiz};
pub use library::Library;

use super::listing::{Listing, Statistics};
use crate::components::bad_link::BadLink;
use crate::components::header::Header;
use crate::components::links::PageLink;
use crate::components::message::Message;
use crate::game::quiz::{Quiz, QuizFault};
use crate::hooks::locale::use_locale;
use crate::route::{LinkFault, QuizView, Route};
use yew::prelude::*;

pub const LISTING: Listing = Listing {
    name: |words| words.quizzes,
    tagline: |words| words.quizzes_tagline,
    rules: |words| words.quizzes_rules,
    emoji: "📝",
    tab: None,
    home: Route::Quizzes,
    owns: |route| {
        matches!(
            route,
            Route::Quizzes | Route::NewQuiz | Route::EditQuiz(_) | Route::Quiz(..)
        )
    },
    puzzle: None,
    is_suggested: false,
    best: |store, locale, _| {
        let count = store.quizzes().len();
        (count > 0).then(|| locale.plural(locale.quiz_count, count))
    },
    unfinished: |store, _| {
        let quizzes = store.unfinished_quizzes().into_iter();
        quizzes
            .map(|quiz| Route::Quiz(Ok(quiz), QuizView::Play))
            .collect()
    },
    // An author's prices stay out of the statistics.
};

pub const STATISTICS: Statistics = |_, _| Html::default();

pub fn quiz_page(link: Result<&'static Quiz, QuizFault>, view: QuizView) -> Html {
    match (link, view) {
        (Ok(quiz), QuizView::Front) => html! { <front::Front {quiz} /> },
        (Ok(quiz), QuizView::Play) => html! { <play::Play {quiz} /> },
        (Ok(quiz), QuizView::Print) => html! { <print::Print {quiz} /> },
        (Err(fault), _) => html! { <BadQuiz {fault} /> },
    }
}

#[derive(PartialEq, Properties)]
struct BadQuizProps {
    fault: QuizFault,
}

#[component]
fn BadQuiz(BadQuizProps { fault }: &BadQuizProps) -> Html {
    let locale = use_locale();
    let onward = html! { <PageLink class="button" to={Route::Quizzes}>{locale.quizzes}</PageLink> };
    let message = match fault {
        QuizFault::Damaged => html! { <BadLink fault={LinkFault::Damaged}>{onward}</BadLink> },
        QuizFault::Newer => html! { <BadLink fault={LinkFault::Newer}>{onward}</BadLink> },
        QuizFault::TooLarge => html! {
            <Message emoji="🐘" title={locale.quiz_too_large_title} text={locale.quiz_too_large_text}>{onward}</Message>
        },
    };
    html! { <><Header title={locale.quizzes} />{message}</> }
}
