//! "Paste a list": shows how each line was read, and asks what it cannot tell, before any is added.

mod field;
mod file;
mod preview;
mod questions;

use crate::catalogue::Catalogue;
use crate::games::quiz::list;
use crate::games::quiz::list::{Answers, List, ListRefusal, Target};
use crate::games::quiz::rules::Edit;
use crate::games::quiz::suggest::suggest_picture;
use crate::games::quiz::text::list_refusal;
use crate::player::quizzes::DraftItem;
use crate::ui::{Refusal, use_feedback, use_locale};
use field::{ListField, Offer};
use file::ChooseFile;
use preview::preview;
use questions::{bare_numbers, column_roles};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PasteProps {
    pub text: AttrValue,
    pub on_text: Callback<AttrValue>,
    pub target: Target,
    pub catalogues: Rc<Vec<&'static Catalogue>>,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn Paste(props: &PasteProps) -> Html {
    let locale = use_locale();
    let feedback = use_feedback();
    let answers = use_state_eq(Answers::default);
    let refusal = use_state_eq(|| None::<ListRefusal>);
    let read = use_memo(
        (props.text.clone(), props.target, *answers),
        |(text, target, answers)| list::read(text, *target, *answers).map(Rc::new),
    );

    let on_offer = {
        let (answers, refusal) = (answers.clone(), refusal.setter());
        let (before, on_text) = (props.text.clone(), props.on_text.clone());
        Callback::from(move |offer: Offer| {
            refusal.set(offer.as_ref().err().copied());
            if let Ok(text) = offer {
                answers.set(answers.after_edit(&before, &text));
                on_text.emit(text);
            }
        })
    };
    let on_columns = {
        let answers = answers.clone();
        move |columns| {
            answers.set(Answers {
                columns: Some(columns),
                ..*answers
            });
        }
    };
    let on_bare_numbers = {
        let answers = answers.clone();
        move |are_prices| {
            answers.set(Answers {
                bare_numbers_are_prices: Some(are_prices),
                ..*answers
            });
        }
    };
    let add = |list: &Rc<List>| {
        let (list, target, catalogues) = (list.clone(), props.target, props.catalogues.clone());
        let (on_edit, on_text) = (props.on_edit.clone(), props.on_text.clone());
        let (answers, refusal) = (answers.setter(), refusal.setter());
        move |_| {
            let pictured = list.items().map(|item| DraftItem {
                picture: suggest_picture(&catalogues, &item.name, locale.language),
                ..item.clone().into()
            });
            on_edit.emit(Edit::Currency(list.currency, target.marks));
            on_edit.emit(Edit::Add(pictured.collect()));
            let (text, still_answered) = list.left_over(target);
            on_text.emit(text.into());
            answers.set(still_answered);
            refusal.set(None);
            feedback.toast(locale.list_added);
        }
    };

    let list = read.as_ref().as_ref();
    html! {
        <section class="panel">
            <ListField text={&props.text} on_offer={&on_offer} />
            if let Some(refusal) = refusal.or(list.err().copied()) {
                <Refusal cause={list_refusal(locale, refusal)} />
            }
            if let Some(list) = list.ok().filter(|list| !list.lines.is_empty()) {
                if let Some(table) = &list.table {
                    {column_roles(locale, table, Callback::from(on_columns))}
                }
                if let Some(example) = &list.question {
                    {bare_numbers(locale, example, answers.bare_numbers_are_prices, Callback::from(on_bare_numbers))}
                }
                {preview(locale, list, props.target.currency)}
                if list.items().next().is_some() {
                    <button class="button primary" onclick={add(list)}>{locale.list_add}</button>
                }
            } else if list.is_ok() {
                <p class="muted">{locale.list_hint}</p>
                <ChooseFile target={props.target} {on_offer} />
            }
        </section>
    }
}
