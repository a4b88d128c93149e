//! Answer sheets and a host's key. `style/quiz/print.css` lays them out for paper.

use super::front::QuizProps;
use crate::browser::page;
use crate::catalogue::{Item, Photos, Quiz};
use crate::domain::{HouseRules, Minor};
use crate::links::{QuizView, Route};
use crate::text::Locale;
use crate::ui::{
    Alternative, Glyph, Header, ItemPicture, Select, house_rule_switches, isolated, navigation,
    tool, use_locale, use_photo_ids, use_photos, use_preferences,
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
    let rules = use_preferences().settings.house_rules();
    let photo_ids = use_photo_ids(Some(quiz.clone()), own);
    let photos = use_photos(&photo_ids);
    let paper = |kind| paper(locale, quiz, &photos, rules, kind);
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
                {house_rule_switches(locale, true)}
            </div>
            <div class="quiz-papers">
                <>{for (0..*sheets).map(|_| paper(Paper::AnswerSheet))}</>
                if *with_key {
                    {paper(Paper::Key)}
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

fn paper(locale: Locale, quiz: &Quiz, photos: &Photos, rules: HouseRules, kind: Paper) -> Html {
    let is_key = kind == Paper::Key;
    let is_roomy = quiz.items.len() <= MOST_ROOMY_ROWS;
    let heading = if is_key {
        locale.price
    } else {
        locale.your_guess
    };
    let items: Vec<(usize, &Item)> = quiz.items.iter().enumerate().collect();
    let rows_of = |round: &[(usize, &Item)]| {
        let is_showcase = round.len() > 1;
        let money = |minor: Minor| locale.money(quiz.currency.of(minor));
        let rowspan = round.len().to_string();
        let answer = html! {
            <>
                <td class="answer" rowspan={rowspan.clone()}>
                    if is_showcase {
                        <small>{locale.party_double}</small>
                    }
                    if is_key {
                        {money(round.iter().map(|(_, item)| item.price).sum())}
                    }
                </td>
                if !is_key {
                    <td class="points" {rowspan} />
                }
            </>
        };
        let row = |(row, &(place, item)): (usize, &(usize, &Item))| {
            html! {
                <tr key={place}>
                    <td class="number">{place + 1}</td>
                    <td class="image"><ItemPicture name={item.picture.clone()} label={item.name.clone()} photo={photos.at(place)} /></td>
                    <td>
                        <bdi class="title" dir={locale.direction_of(&item.name)}>{&item.name}</bdi>{" "}{isolated(locale, &item.size)}
                        if is_key && is_showcase {
                            {" "}<span class="amount">{money(item.price)}</span>
                        }
                    </td>
                    if row == 0 {
                        {answer.clone()}
                    }
                </tr>
            }
        };
        html! { <tbody>{for round.iter().enumerate().map(row)}</tbody> }
    };
    html! {
        <article class={classes!("quiz-paper", is_key.then_some("host-key"), is_roomy.then_some("roomy"))}>
            <h2>{isolated(locale, &quiz.title)}</h2>
            <p class="house-rules">{locale.house_rules(rules)}</p>
            if is_key {
                <p class="title">{locale.quiz_key}</p>
            } else {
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
                <>{for rules.rounds(&items).into_iter().map(rows_of)}</>
                if !is_key {
                    <tbody class="sum">
                        <tr><td colspan="4">{locale.quiz_sheet_total}</td><td class="points" /></tr>
                    </tbody>
                }
            </table>
        </article>
    }
}
