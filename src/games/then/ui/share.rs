//! The ways in which a Back Then question and its result reach a friend.

use super::sale::Sale;
use crate::browser::address;
use crate::browser::poster::Image;
use crate::catalogue::{Excerpt, Product};
use crate::domain::Question;
use crate::games::then::link::Ask;
use crate::games::then::text::ask_text;
use crate::text::Locale;
use crate::ui::{Offer, Picture, Share};
use yew::prelude::*;

/// Asks a friend a question. `score` is the player's, if any.
fn asking(
    locale: Locale,
    catalogue: &Excerpt,
    product: &Product,
    question: &Question,
    score: Option<i64>,
) -> Offer {
    let link = address::link_to(&Ask::about(catalogue, question, score).route());
    Offer {
        text_label: Some(locale.ask_friend),
        ..Offer::new(ask_text(locale, product, question, &link), link)
    }
}

pub fn ask_a_friend(
    locale: Locale,
    catalogue: &Excerpt,
    product: &Product,
    question: &Question,
) -> Html {
    let offer = asking(locale, catalogue, product, question, None);
    html! { <Share class="small" label={locale.stumped} {offer} /> }
}

pub fn share_sale(sale: &Sale) -> Html {
    let &Sale {
        locale,
        catalogue,
        product,
        ..
    } = sale;
    let offer = asking(
        locale,
        catalogue,
        product,
        &sale.answer.question,
        Some(sale.points()),
    )
    .with_image(
        Image::Receipt(sale.poster()),
        Picture::Product(product.picture(), product.name_on_pack()),
    );
    html! { <Share {offer} /> }
}
