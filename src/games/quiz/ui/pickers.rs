//! What the editor's dialogs hold: our pictures, and our products.

use crate::catalogue::picture::FIRST_IN_PICKER;
use crate::catalogue::{Catalogue, Item, Need, is_emoji};
use crate::domain::Market;
use crate::games::quiz::suggest::{find_pictures, offer};
use crate::player::quizzes::DraftItem;
use crate::ui::{
    FieldKind, ItemPicture, Sprite, text_field, use_catalogue, use_locale, use_spoilers,
    when_loaded,
};
use std::rc::Rc;
use yew::prelude::*;

const MOST_PICTURES: usize = 60;
const MOST_PRODUCTS: usize = 20;

#[derive(PartialEq, Properties)]
pub struct PicturePickerProps {
    pub catalogues: Rc<Vec<&'static Catalogue>>,
    pub on_pick: Callback<String>,
}

#[component]
pub fn PicturePicker(
    PicturePickerProps {
        catalogues,
        on_pick,
    }: &PicturePickerProps,
) -> Html {
    let locale = use_locale();
    let query = use_state(AttrValue::default);
    let unnamed = |emoji: &str| (emoji.to_owned(), emoji.to_owned());
    let pictures: Vec<(String, String)> = match query.trim() {
        "" => FIRST_IN_PICKER.map(unnamed).to_vec(),
        emoji if is_emoji(emoji) => vec![unnamed(emoji)],
        words => find_pictures(catalogues, words, locale.language, MOST_PICTURES)
            .into_iter()
            .map(|product| {
                (
                    product.picture(),
                    product.name.get(locale.language).to_owned(),
                )
            })
            .collect(),
    };
    let button = |(picture, label): &(String, String)| {
        let picked = picture.clone();
        html! {
            <button key={picture.as_str()} class="quiz-picture" aria-label={label.clone()} onclick={on_pick.reform(move |_| picked.clone())}>
                <ItemPicture name={picture.clone()} label={label.clone()} />
            </button>
        }
    };
    let search = query.setter();
    html! {
        <>
            {text_field(FieldKind::Text, "picture-search", locale.quiz_picture_search, &query, Callback::from(move |text| search.set(text)))}
            if pictures.is_empty() {
                <p class="quiz-choices" role="status">{locale.quiz_nothing_found}</p>
            } else {
                <div class="quiz-choices pictures">{for pictures.iter().map(button)}</div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShelfPickerProps {
    pub market: Market,
    pub on_pick: Callback<DraftItem>,
}

#[component]
pub fn ShelfPicker(ShelfPickerProps { market, on_pick }: &ShelfPickerProps) -> Html {
    let catalogue = use_catalogue(*market, Need::Everything);
    when_loaded(
        catalogue,
        |catalogue| html! { <Shelf {catalogue} {on_pick} /> },
    )
}

#[derive(PartialEq, Properties)]
struct ShelfProps {
    catalogue: &'static Catalogue,
    on_pick: Callback<DraftItem>,
}

#[component]
fn Shelf(
    &ShelfProps {
        catalogue,
        ref on_pick,
    }: &ShelfProps,
) -> Html {
    let locale = use_locale();
    let spoilers = use_spoilers(Some(catalogue));
    let query = use_state(AttrValue::default);
    let mut choices = Vec::new();
    for (product, price) in offer(catalogue, &query, locale.language, &spoilers)
        .into_iter()
        .take(MOST_PRODUCTS)
    {
        let item = Item {
            name: product.name.get(locale.language).to_owned(),
            price: price.amount,
            size: locale.quantity(product, Some(price)),
            picture: product.picture(),
        };
        let picked = DraftItem::from(item.clone());
        choices.push(html! {
            <button key={product.id} class="signpost" onclick={on_pick.reform(move |_| picked.clone())}>
                <Sprite {product} />
                <span><bdi class="title" dir={locale.direction_of(&item.name)}>{&item.name}</bdi>{" "}<bdi class="muted" dir={locale.direction_of(&item.size)}>{&item.size}</bdi></span>
            </button>
        });
    }
    let search = query.setter();
    html! {
        <>
            {text_field(FieldKind::Search, "shelf-search", locale.search, &query, Callback::from(move |text| search.set(text)))}
            if choices.is_empty() {
                <p class="quiz-choices" role="status">{locale.quiz_nothing_found}</p>
            } else {
                <div class="quiz-choices">{choices}</div>
            }
        </>
    }
}
