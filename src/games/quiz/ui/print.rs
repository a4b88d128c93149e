//! Answer sheets and a host's key. `style/quiz/print.css` lays them out for paper.

use super::front::QuizProps;
use crate::browser::page;
use crate::catalogue::Quiz;
use crate::links::{QuizView, Route};
use crate::text::Locale;
use crate::ui::{
    Alternative, Glyph, Header, ItemPicture, Select, isolated, navigation, tool, use_locale,
};
use yew::prelude::*;

const SHEET_COUNTS: [&str; 13] = [
    "0", "1", "2", "3", "4", "5", "6", "8", "10", "12", "15", "20", "30",
];
/// With more, the rows close up so that 25 fit a page.
const MOST_ROOMY_ROWS: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Paper {
    AnswerSheet,
    Key,
}

#[component]
pub fn Print(&QuizProps { ref quiz, own }: &QuizProps) -> Html {
    let locale = use_locale();
    let front = Route::of_quiz(quiz, own, QuizView::Front);
    let back = Callback::from(move |_| navigation::back(&front));
    let sheets = use_state(|| 1_usize);
    // Whoever was sent the quiz may be about to play it.
    let with_key = use_state(|| own.is_some());

    let counts = SHEET_COUNTS.map(|count| Alternative::new(count, count));
    let set_sheets = sheets.setter();
    let on_pick = move |count: AttrValue| set_sheets.set(count.parse().unwrap_or(1));
    let toggle_key = {
        let with_key = with_key.clone();
        move |_| with_key.set(!*with_key)
    };
    html! {
        <>
            <Header title={locale.quiz_print}>
                {tool(Glyph::CLOSE, locale.close, back)}
            </Header>
            <div class="panel">
                <Select id="sheets" label={locale.quiz_sheets} alternatives={counts.to_vec()} value={sheets.to_string()} {on_pick} />
                <label class="switch">
                    <span>
                        <span class="title">{locale.quiz_key}</span>{" "}
                        <span class="muted">{locale.quiz_key_text}</span>
                    </span>
                    <input type="checkbox" role="switch" checked={*with_key} onchange={toggle_key} />
                </label>
            </div>
            <div class="quiz-papers">
                <>{for (0..*sheets).map(|_| paper(locale, quiz, Paper::AnswerSheet))}</>
                if *with_key {
                    {paper(locale, quiz, Paper::Key)}
                }
            </div>
            if *sheets > 0 || *with_key {
                <div class="onward stack">
                    <button class="button primary" onclick={|_| page::print()}>{locale.quiz_print}</button>
                </div>
            }
        </>
    }
}

fn paper(locale: Locale, quiz: &Quiz, kind: Paper) -> Html {
    let is_key = kind == Paper::Key;
    let is_roomy = quiz.items.len() <= MOST_ROOMY_ROWS;
    let amount = |minor| match kind {
        Paper::Key => locale.money(quiz.currency.of(minor)),
        Paper::AnswerSheet => String::new(),
    };
    let heading = if is_key {
        locale.price
    } else {
        locale.your_guess
    };
    html! {
        <article class={classes!("quiz-paper", is_key.then_some("host-key"), is_roomy.then_some("roomy"))}>
            <h2>{isolated(locale, &quiz.title)}</h2>
            if is_key {
                <p class="title">{locale.quiz_key}</p>
                <p>{locale.authors_price}</p>
            } else {
                <p>{locale.quiz_sheet_rule}</p>
                <p class="signature">{locale.quiz_sheet_name}</p>
            }
            <table>
                <thead>
                    <tr>
                        <th colspan="3">{locale.product}</th>
                        <th>{format!("{heading} ({})", quiz.currency.sign())}</th>
                        if !is_key {
                            <th>{locale.score}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (number, item) in (1_usize..).zip(&quiz.items) {
                        <tr key={number}>
                            <td class="number">{number}</td>
                            <td class="image"><ItemPicture name={item.picture.clone()} label={item.name.clone()} /></td>
                            <td><bdi class="title" dir={locale.direction_of(&item.name)}>{&item.name}</bdi>{" "}{isolated(locale, &item.size)}</td>
                            <td class="answer">{amount(item.price)}</td>
                            if !is_key {
                                <td class="points" />
                            }
                        </tr>
                    }
                    <tr>
                        <td colspan="3" class="sum">{locale.quiz_sheet_total}</td>
                        <td class="answer">{amount(quiz.items.iter().map(|item| item.price).sum())}</td>
                        if !is_key {
                            <td class="points" />
                        }
                    </tr>
                </tbody>
            </table>
        </article>
    }
}
