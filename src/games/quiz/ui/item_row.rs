//! One item in the editor.

use crate::browser::focus;
use crate::catalogue::{Catalogue, NAME_LENGTH, SIZE_LENGTH};
use crate::domain::{Currency, clip_to, read_guess};
use crate::games::quiz::rules::{Edit, typed_price};
use crate::games::quiz::suggest::suggest_picture;
use crate::games::quiz::text::price_fault;
use crate::player::quizzes::{DraftItem, TypedPrice};
use crate::text::fill;
use crate::ui::{FieldKind, Glyph, ItemPicture, text_field, tool, use_locale};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ItemRowProps {
    pub place: usize,
    pub item: DraftItem,
    /// The address of a small copy of its photo.
    pub thumbnail: Option<String>,
    pub currency: Currency,
    pub catalogues: Rc<Vec<&'static Catalogue>>,
    /// True for a row that was just added.
    pub takes_focus: bool,
    pub on_edit: Callback<Edit>,
    pub on_picture: Callback<(usize, MouseEvent)>,
}

#[component]
pub fn ItemRow(props: &ItemRowProps) -> Html {
    let locale = use_locale();
    let ItemRowProps { item, on_edit, .. } = props;
    let (place, currency) = (props.place, props.currency);
    let number = (place + 1).to_string();
    let id = |field: &str| format!("item-{number}-{field}");
    // Only the amount is saved, and "6." must not become "6.00" under the thumb.
    let typed = use_mut_ref(String::new);
    use_effect_with((props.takes_focus, id("name")), |(takes_focus, id)| {
        if *takes_focus {
            focus::field(id);
        }
    });

    let catalogues = props.catalogues.clone();
    let on_name = on_edit.reform(move |name: AttrValue| {
        let name = clip_to(&name, NAME_LENGTH);
        Edit::Name(
            place,
            name.to_owned(),
            suggest_picture(&catalogues, name, locale.language),
        )
    });
    let on_size = on_edit
        .reform(move |size: AttrValue| Edit::Size(place, clip_to(&size, SIZE_LENGTH).to_owned()));
    let on_price = {
        let (typed, on_edit) = (typed.clone(), on_edit.clone());
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            typed.replace(text.clone());
            on_edit.emit(Edit::Price(
                place,
                typed_price(&text, locale.marks(), currency),
            ));
        }
    };
    let typed = typed.borrow().clone();
    let (price, misread) = match &item.price {
        price @ TypedPrice::Read(_) if *price == typed_price(&typed, locale.marks(), currency) => {
            (typed, None)
        }
        TypedPrice::Read(amount) => (locale.decimal(*amount, currency.decimals()), None),
        TypedPrice::Unread(text) if text.is_empty() => (String::new(), None),
        TypedPrice::Unread(text) => (
            text.clone(),
            read_guess(text, locale.marks(), currency).err(),
        ),
    };
    html! {
        <div class="quiz-item" role="group" aria-label={fill(locale.quiz_item, &[&number])}>
            <button class="quiz-picture" onclick={props.on_picture.reform(move |click| (place, click))}>
                // Not an `aria-label`, which would have to repeat the lettering on a pack.
                <span class="unseen">{fill(locale.quiz_picture_of, &[&number])}</span>
                <ItemPicture name={item.picture.clone()} label={item.name.clone()} photo={props.thumbnail.clone()} />
            </button>
            {text_field(FieldKind::Text, &id("name"), &fill(locale.quiz_item, &[&number]), &item.name, on_name)}
            <div class="quiz-figures">
                <div class="labelled">
                    <label for={id("price")}>{format!("{} ({})", locale.price, currency.sign())}</label>
                    <input
                        id={id("price")}
                        dir="ltr"
                        inputmode="decimal"
                        autocomplete="off"
                        maxlength="30"
                        aria-invalid={misread.map(|_| "true")}
                        aria-describedby={misread.map(|_| id("fault"))}
                        value={price}
                        oninput={on_price}
                    />
                </div>
                {text_field(FieldKind::Text, &id("size"), locale.quiz_size, &item.size, on_size)}
            </div>
            {tool(Glyph::CLOSE, &fill(locale.quiz_remove_item, &[&number]), on_edit.reform(move |_| Edit::Remove(place)))}
            if let Some(misread) = misread {
                <p id={id("fault")} class="quiz-fault">{price_fault(locale, misread, currency)}</p>
            }
        </div>
    }
}
