//! The card on which every game shows its product.

use super::photo::Photo;
use crate::catalogue::{Deck, Excerpt, GADGETS, Item, Product};
use crate::domain::{Market, Question};
use crate::text::Locale;
use crate::ui::{ItemPicture, isolated, use_drawing, use_locale, use_picture};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SpriteProps {
    pub product: &'static Product,
}

/// A product's picture.
#[component]
pub fn Sprite(&SpriteProps { product }: &SpriteProps) -> Html {
    let markup = use_picture(Some(product.picture()));
    let drawing = use_drawing(markup, product.name_on_pack());
    html! {
        <span class="sprite" data-aisle={product.category.code()} aria-hidden="true">
            {drawing}
        </span>
    }
}

/// The name on the shelf itself, where that is not the title already.
pub fn local_name(locale: Locale, market: Market, product: &Product) -> Html {
    html! {
        if let Some(name) = locale.local_name(product) {
            <p class="local" lang={market.language_code()} translate="no">{isolated(locale, name)}</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ProductCardProps {
    pub deck: Deck,
    pub question: Question,
    /// The question after it, whose picture is fetched ahead.
    #[prop_or_default]
    pub next: Option<Question>,
    pub class: Classes,
    /// Leaves the name Product to the region that holds them all.
    #[prop_or_default]
    pub is_one_of_several: bool,
}

/// The region named Product.
#[component]
pub fn ProductCard(
    ProductCardProps {
        deck,
        question,
        next,
        class,
        is_one_of_several,
    }: &ProductCardProps,
) -> Html {
    let locale = use_locale();
    let next_product = next.as_ref().and_then(|next| deck.product(next));
    use_picture(next_product.map(Product::picture));

    let (picture, details) = match (deck, deck.product(question)) {
        (Deck::Classic, _) => (
            photos(question, next.as_ref()),
            html! { <p class="specification">{locale.classic_specification(&question.product)}</p> },
        ),
        (Deck::Shelf(catalogue), Some(product)) => (
            html! { <div class="picture" data-aisle={product.category.code()}><Sprite {product} /></div> },
            details(locale, catalogue, product, question),
        ),
        (Deck::Quiz(quiz, photos), _) => {
            let photo = quiz.place_of(question).and_then(|place| photos.at(place));
            let item = quiz.item(question);
            item.map(|item| own_item(locale, item, photo))
                .unwrap_or_default()
        }
        // A saved game may name a product that only a later release knows.
        (Deck::Shelf(_), None) => Default::default(),
    };
    let is_alone = !is_one_of_several;
    html! {
        <section class={class.clone()} aria-label={is_alone.then_some(locale.product)}>
            {picture}
            <div id={is_alone.then_some("product")} class="label">
                <h2>{isolated(locale, locale.title_of(deck, question))}</h2>
                <div class="details">{details}</div>
            </div>
        </section>
    }
}

/// The picture and the details of an item in a player's quiz.
fn own_item(locale: Locale, item: &Item, photo: Option<String>) -> (Html, Html) {
    (
        html! { <div class="picture"><ItemPicture name={item.picture.clone()} label={item.name.clone()} {photo} /></div> },
        html! { <p class="quantity">{isolated(locale, &item.size)}</p> },
    )
}

/// Keyed, so that the hidden next picture is the very element that the next round shows.
fn photos(current: &Question, next: Option<&Question>) -> Html {
    let photo = |question: &Question| {
        let gadget = GADGETS
            .iter()
            .find(|gadget| gadget.id == question.product)?;
        Some(html! { <Photo key={gadget.id} {gadget} hidden={question != current} /> })
    };
    [Some(current), next]
        .into_iter()
        .flatten()
        .filter_map(photo)
        .collect()
}

/// `xtask/site/daily-cards.js` fills this markup with the texts of other days.
fn details(locale: Locale, catalogue: &Excerpt, product: &Product, question: &Question) -> Html {
    let market = catalogue.market;
    let details = locale.details(catalogue, product, question);
    html! {
        <>
            {local_name(locale, market, product)}
            <p class="quantity">{isolated(locale, &details.quantity)}</p>
            <p class="origin">
                <span class={classes!("date", details.is_old.then_some("old"))}>{details.date}</span>{" "}
                <span class="place">
                    <span class="country">{locale.market(market)}</span>
                    if let Some(shop) = details.shop {
                        {" "}<span class="shop">{shop}</span>
                    }
                </span>
            </p>
        </>
    }
}
