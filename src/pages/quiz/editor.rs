//! Where a quiz is written. Every edit is saved at once.

use super::item_row::ItemRow;
use super::paste::Paste;
use super::pickers::{PicturePicker, ShelfPicker};
use crate::catalogue::packed::Need;
use crate::components::buttons::Tool;
use crate::components::dialog::{Dialog, use_lazy_dialog};
use crate::components::fields::{Alternative, Select, TextField};
use crate::components::header::Header;
use crate::components::icon::Glyph;
use crate::game::market::Market;
use crate::game::money::Currency;
use crate::game::name::clip_to;
use crate::game::quiz::list::Target;
use crate::game::quiz::{Draft, DraftItem, Edit, MOST_ITEMS, NAME_LENGTH};
use crate::hooks::catalogue::use_catalogues;
use crate::hooks::locale::use_locale;
use crate::hooks::navigation::{use_back, use_navigation};
use crate::hooks::saves::{use_saved, use_saves};
use crate::hooks::settings::use_preferences;
use crate::route::{QuizView, Route};
use std::rc::Rc;
use yew::prelude::*;

/// Moves to an address of the quiz's own, so that a reload finds what was typed.
#[component]
pub fn NewQuiz() -> Html {
    let saves = use_saves();
    let navigation = use_navigation();
    use_effect_with((), move |()| {
        let id = saves.write(|store, now| store.unused_quiz_id(now.seed));
        navigation.replace(&Route::EditQuiz(id));
    });
    html! { <div aria-busy="true" /> }
}

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    /// Nothing is stored under it until the first edit.
    pub id: u32,
}

#[component]
pub fn Editor(&EditorProps { id }: &EditorProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let navigation = use_navigation();
    let back = use_back(Route::Quizzes);
    let own_currency = use_preferences().currency().unwrap_or(Currency::Dollar);
    let stored = use_saved(id, |store, &id| store.quiz(id));
    // They only suggest pictures, so the editor does not wait for them.
    let catalogues = Rc::new(
        use_catalogues(&Market::ALL, Need::Everything)
            .ready()
            .unwrap_or_default(),
    );
    let shelves = use_lazy_dialog();
    let pictures = use_lazy_dialog();
    let pictured = use_state(|| 0);
    let added = use_state(|| None::<usize>);
    let pasted = use_state(AttrValue::default);

    let blank = Draft::blank(id, own_currency);
    let draft = (*stored).clone().unwrap_or_else(|| blank.clone());
    let currency = draft.currency;
    let on_edit = use_callback((saves, blank), |edit: Edit, (saves, blank)| {
        saves.write(|store, _| store.edit_quiz(blank, edit));
    });
    let on_picture = use_callback((), {
        let (pictured, open) = (pictured.setter(), pictures.open.clone());
        move |(place, click): (usize, MouseEvent), ()| {
            pictured.set(place);
            open.emit(click);
        }
    });

    let on_title =
        on_edit.reform(|title: AttrValue| Edit::Title(clip_to(&title, NAME_LENGTH).to_owned()));
    let on_currency = on_edit.reform(move |code: AttrValue| {
        Edit::Currency(Currency::from_code(&code).unwrap_or(currency))
    });
    let currencies =
        Currency::ALL.map(|currency| Alternative::new(currency.code(), locale.currency(currency)));
    let add_blank = {
        let (added, place) = (added.setter(), draft.items.len());
        on_edit.reform(move |_| {
            added.set(Some(place));
            Edit::AddBlank
        })
    };
    let add_product = on_edit.reform(|item: DraftItem| Edit::Add(vec![item]));
    let picture_place = *pictured;
    let set_picture = on_edit.reform(move |picture| Edit::Picture(picture_place, picture));
    let finish = {
        let draft = draft.clone();
        move |_| match draft.quiz() {
            Some(quiz) => navigation.replace(&Route::Quiz(Ok(quiz), QuizView::Front)),
            None => navigation.replace(&Route::Quizzes),
        }
    };
    let target = Target {
        marks: locale.marks(),
        currency,
        may_change_currency: !draft.has_prices(),
        room: draft.room(),
    };
    let shelf = Market::SHELVES
        .into_iter()
        .find(|market| market.currency() == currency);
    html! {
        <>
            <Header title={locale.quizzes} subtitle={locale.quiz_editing}>
                <Tool glyph={Glyph::CLOSE} label={locale.close} onclick={back} />
            </Header>
            <div class="quiz-facts">
                <TextField id="quiz-title" label={locale.quiz_title} value={draft.title.clone()} on_edit={on_title} />
                <Select id="quiz-currency" label={locale.quiz_currency} alternatives={currencies.to_vec()} value={currency.code()} on_pick={on_currency} />
            </div>
            <div class="stack">
                for (place, item) in draft.items.iter().enumerate() {
                    <ItemRow
                        key={place}
                        {place}
                        item={item.clone()}
                        {currency}
                        catalogues={catalogues.clone()}
                        takes_focus={*added == Some(place)}
                        on_edit={&on_edit}
                        on_picture={&on_picture}
                    />
                }
            </div>
            if draft.items.len() < MOST_ITEMS {
                <div class="buttons">
                    <button class="button" onclick={add_blank}>{locale.quiz_add_item}</button>
                    if shelf.is_some() {
                        <button class="button" onclick={&shelves.open}>{locale.quiz_from_shelves}</button>
                    }
                </div>
            } else {
                <p class="muted">{locale.quiz_is_full()}</p>
            }
            <Paste text={(*pasted).clone()} on_text={move |text| pasted.set(text)} {target} catalogues={catalogues.clone()} on_edit={&on_edit} />
            <div class="onward stack">
                if let Some(lack) = draft.lack() {
                    <p class="muted quiz-lack" role="status">{locale.quiz_lack(lack)}</p>
                } else {
                    <button class="button primary" onclick={finish}>{locale.quiz_done}</button>
                }
            </div>
            if let Some(market) = shelf.filter(|_| shelves.is_open) {
                <Dialog handle={shelves.handle.clone()} title={locale.quiz_from_shelves} onclose={shelves.onclose}>
                    <ShelfPicker {market} on_pick={shelves.handle.closing(&add_product)} />
                    <button class="button" onclick={shelves.handle.closer()}>{locale.close}</button>
                </Dialog>
            }
            if pictures.is_open {
                <Dialog handle={pictures.handle.clone()} title={locale.quiz_pictures} onclose={pictures.onclose}>
                    <PicturePicker {catalogues} on_pick={pictures.handle.closing(&set_picture)} />
                    <button class="button" onclick={pictures.handle.closer()}>{locale.close}</button>
                </Dialog>
            }
        </>
    }
}
