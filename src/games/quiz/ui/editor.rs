//! Where a quiz is written. Every edit is saved at once.

use super::item_row::ItemRow;
use super::paste::Paste;
use super::photo::PhotoChoice;
use super::pickers::{PicturePicker, ShelfPicker};
use crate::catalogue::{MOST_ITEMS, NAME_LENGTH, Need};
use crate::domain::{Currency, Market, clip_to};
use crate::games::quiz::list::Target;
use crate::games::quiz::rules::{Edit, has_prices, lack, room};
use crate::games::quiz::save::{edit, unused_id};
use crate::games::quiz::text::{quiz_is_full, quiz_lack};
use crate::links::{QuizView, Route};
use crate::player::quizzes;
use crate::player::quizzes::{Draft, DraftItem};
use crate::text::Locale;
use crate::ui::{
    Alternative, FieldKind, Glyph, Header, LazyDialog, Select, dialog, navigation, release_photos,
    text_field, tool, use_catalogues, use_is_saving, use_lazy_dialog, use_locale, use_preferences,
    use_saved, use_saves, use_thumbnails,
};
use std::rc::Rc;
use yew::prelude::*;

/// Moves to an address of the quiz's own, so that a reload finds what was typed.
#[component]
pub fn NewQuiz() -> Html {
    let saves = use_saves();
    use_effect_with((), move |()| {
        let id = saves.write(|writer, now| unused_id(writer, now.seed));
        navigation::replace(&Route::EditQuiz(id));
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
    let is_saving = use_is_saving();
    let own_currency = use_preferences().currency().unwrap_or(Currency::Dollar);
    let stored = use_saved(id, |store, &id| store.get(&quizzes::key(id)));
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
    // If storage loses the quiz, it stays on screen, and the next edit stores it again.
    let shown = use_mut_ref(|| Draft::blank(id, own_currency));
    if let Some(draft) = &*stored {
        shown.replace(draft.clone());
    }

    let draft = shown.borrow().clone();
    let currency = draft.currency;
    let thumbnails = use_thumbnails(&Vec::from_iter(draft.items.iter().map(|item| item.photo)));
    let is_lost = stored.is_none() && draft != Draft::blank(id, currency);
    let save = use_callback(saves, move |change, saves| {
        let seen = shown.borrow().clone();
        saves.write(|writer, _| edit(writer, &seen, change));
        let edited = saves.read(|store| store.get(&quizzes::key(seen.id)));
        let still_used = edited.as_ref().unwrap_or(&seen).photo_ids();
        release_photos(saves, &(&seen.photo_ids() - &still_used));
    });
    let on_edit = use_callback(save.clone(), |change, save| save.emit(Some(change)));
    let before_leaving = move || {
        if is_lost {
            save.emit(None);
        }
    };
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
        Edit::Currency(
            Currency::from_code(&code).unwrap_or(currency),
            locale.marks(),
        )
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
    let set_photo = on_edit.reform(move |photo| Edit::Photo(picture_place, photo));
    let photo = draft.items.get(picture_place).and_then(|item| item.photo);
    let finish = {
        let front = draft
            .quiz()
            .map(|quiz| Route::of_quiz(&quiz, Some(id), QuizView::Front));
        let before_leaving = before_leaving.clone();
        move |_| {
            before_leaving();
            navigation::replace(front.as_ref().unwrap_or(&Route::Quizzes));
        }
    };
    let back = Callback::from(move |_| {
        before_leaving();
        navigation::back(&Route::Quizzes);
    });
    let on_text = on_edit.reform(|text: AttrValue| Edit::Pasted(text.to_string()));
    let target = Target {
        marks: locale.marks(),
        currency,
        may_change_currency: !has_prices(&draft),
        room: room(&draft),
    };
    let shelf = Market::SHELVES
        .into_iter()
        .find(|market| market.currency() == currency);
    html! {
        <>
            <Header title={locale.quizzes} subtitle={if is_saving && !is_lost { locale.quiz_editing } else { locale.not_saved_yet }}>
                {tool(Glyph::CLOSE, locale.close, back)}
            </Header>
            <div class="quiz-facts">
                {text_field(FieldKind::Text, "quiz-title", locale.quiz_title, &draft.title, on_title)}
                <Select id="quiz-currency" label={locale.quiz_currency} alternatives={currencies.to_vec()} value={currency.code()} on_pick={on_currency} />
            </div>
            <div class="stack">
                for (place, item) in draft.items.iter().enumerate() {
                    <ItemRow
                        key={place}
                        {place}
                        item={item.clone()}
                        thumbnail={thumbnails.at(place)}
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
                <p class="muted">{quiz_is_full(locale)}</p>
            }
            <Paste text={draft.pasted.clone()} {on_text} {target} catalogues={catalogues.clone()} on_edit={&on_edit} />
            <div class="onward stack">
                if let Some(lack) = lack(&draft) {
                    <p class="muted quiz-lack" role="status">{quiz_lack(locale, lack)}</p>
                } else {
                    <button class="button primary" onclick={finish}>{locale.quiz_done}</button>
                }
            </div>
            if let Some(market) = shelf.filter(|_| shelves.is_open) {
                {picker(locale, shelves.clone(), locale.quiz_from_shelves, html! {
                    <ShelfPicker {market} on_pick={shelves.handle.closing(&add_product)} />
                })}
            }
            if pictures.is_open {
                {picker(locale, pictures.clone(), locale.quiz_pictures, html! {
                    <>
                        <PhotoChoice current={photo} on_change={pictures.handle.closing(&set_photo)} />
                        <PicturePicker {catalogues} on_pick={pictures.handle.closing(&set_picture)} />
                    </>
                })}
            }
        </>
    }
}

fn picker(locale: Locale, picker: LazyDialog, title: &'static str, choices: Html) -> Html {
    let close =
        html! { <button class="button" onclick={picker.handle.closer()}>{locale.close}</button> };
    dialog(
        &picker.handle,
        title,
        Some(picker.onclose),
        html! { <>{choices}{close}</> },
    )
}
