//! What the editor's dialogs hold: our pictures, and our products.

use crate::catalogue::Catalogue;
use crate::catalogue::packed::Need;
use crate::catalogue::suggest::find_pictures;
use crate::components::fields::TextField;
use crate::components::item_picture::ItemPicture;
use crate::components::message::when_loaded;
use crate::components::product::Sprite;
use crate::game::market::Market;
use crate::game::quiz::{DraftItem, Item, is_emoji};
use crate::hooks::catalogue::use_catalogue;
use crate::hooks::game::use_gate;
use crate::hooks::locale::use_locale;
use std::rc::Rc;
use yew::prelude::*;

const MOST_PICTURES: usize = 60;
const MOST_PRODUCTS: usize = 20;
/// Offered before anything is typed.
const FIRST_PICTURES: [&str; 15] = [
    "🎁", "🍼", "🧸", "👕", "👟", "📚", "📱", "🚗", "🏠", "🎂", "🍞", "🥛", "🍷", "⚽", "🧴",
];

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
        "" => FIRST_PICTURES.map(unnamed).to_vec(),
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
    let choice = |(picture, label): &(String, String)| {
        let picked = picture.clone();
        html! {
            <button key={picture.as_str()} class="quiz-picture" aria-label={label.clone()} onclick={on_pick.reform(move |_| picked.clone())}>
                <ItemPicture name={picture.clone()} />
            </button>
        }
    };
    let search = query.setter();
    html! {
        <>
            <TextField id="picture-search" label={locale.quiz_picture_search} value={&*query} on_edit={move |text| search.set(text)} />
            if pictures.is_empty() {
                <p class="quiz-choices" role="status">{locale.quiz_nothing_found}</p>
            } else {
                <div class="quiz-choices pictures">{for pictures.iter().map(choice)}</div>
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
    let gate = use_gate(catalogue);
    let query = use_state(AttrValue::default);
    let mut choices = Vec::new();
    for (product, price) in catalogue
        .offer(&query, locale.language, &gate)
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
                <span><bdi class="title">{item.name}</bdi>{" "}<bdi class="muted">{item.size}</bdi></span>
            </button>
        });
    }
    let search = query.setter();
    html! {
        <>
            <TextField id="shelf-search" kind="search" label={locale.search} value={&*query} on_edit={move |text| search.set(text)} />
            if choices.is_empty() {
                <p class="quiz-choices" role="status">{locale.quiz_nothing_found}</p>
            } else {
                <div class="quiz-choices">{choices}</div>
            }
        </>
    }
}
