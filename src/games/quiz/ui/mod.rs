//! The list of quizzes, the editor, and the pages of one quiz.

mod editor;
mod file;
mod front;
mod item_row;
mod library;
mod paste;
mod photo;
mod pickers;
mod play;
mod print;

use crate::catalogue::{Quiz, QuizFault};
use crate::links::{LinkFault, QuizAddress, QuizView, Route};
use crate::player::{History, quizzes};
use crate::text::Locale;
use crate::ui::{
    BadLink, Header, full_screen, message, page_link, scrolling, use_locale, use_saved,
};
use editor::{Editor, NewQuiz};
use front::Front;
use library::Library;
use play::PlayAlone;
use print::Print;
use yew::prelude::*;

pub fn page(route: Route) -> Html {
    match route {
        Route::NewQuiz => scrolling(html! { <NewQuiz /> }),
        Route::EditQuiz(id) => scrolling(html! { <Editor {id} /> }),
        Route::Quiz(address) if address.view == QuizView::Play => {
            full_screen(html! { <QuizPage {address} /> })
        }
        Route::Quiz(address) => scrolling(html! { <QuizPage {address} /> }),
        _ => scrolling(html! { <Library /> }),
    }
}

/// An author's prices stay out of the statistics.
pub fn statistics(_: Locale, _: &History) -> Html {
    Html::default()
}

#[derive(PartialEq, Properties)]
struct QuizPageProps {
    address: QuizAddress,
}

/// An author's own quiz is always shown as it is now.
#[component]
fn QuizPage(QuizPageProps { address }: &QuizPageProps) -> Html {
    let locale = use_locale();
    let found = use_saved(address.clone(), |store, address| {
        match address.own.and_then(|id| store.get(&quizzes::key(id))) {
            Some(draft) => (draft.quiz().map(Ok), Some(draft.id)),
            None => (Some(Quiz::from_code(&address.code)), None),
        }
    });
    let (quiz, own) = (*found).clone();
    let onward = page_link("button", &Route::Quizzes, locale.quizzes);
    let refusal = match (quiz, address.view) {
        (Some(Ok(quiz)), QuizView::Front) => return html! { <Front {quiz} {own} /> },
        (Some(Ok(quiz)), QuizView::Play) => return html! { <PlayAlone {quiz} {own} /> },
        (Some(Ok(quiz)), QuizView::Print) => return html! { <Print {quiz} {own} /> },
        (Some(Err(QuizFault::Damaged)), _) => {
            html! { <BadLink fault={LinkFault::Damaged}>{onward}</BadLink> }
        }
        (Some(Err(QuizFault::Newer)), _) => {
            html! { <BadLink fault={LinkFault::Newer}>{onward}</BadLink> }
        }
        (Some(Err(QuizFault::TooLarge)), _) => message(
            "🐘",
            locale.quiz_too_large_title,
            locale.quiz_too_large_text,
            onward,
        ),
        (None, _) => {
            let edit = page_link(
                "button primary",
                &own.map_or(Route::Quizzes, Route::EditQuiz),
                locale.quiz_edit,
            );
            message(
                "📝",
                locale.quiz_unfinished,
                locale.quiz_unfinished_text,
                edit,
            )
        }
    };
    html! { <><Header title={locale.quizzes} />{refusal}</> }
}
