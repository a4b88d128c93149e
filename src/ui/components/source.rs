//! Where a price came from.

use crate::catalogue::{Deck, Source};
use crate::domain::Question;
use crate::text::Locale;
use crate::ui::web_link;
use yew::prelude::*;

pub fn source_link(locale: Locale, source: &Source) -> Html {
    html! {
        <>
            {web_link("", source.link, source.publisher)}{" "}
            <span class="kind">{locale.kind(source.kind)}</span>
        </>
    }
}

pub fn cited(locale: Locale, source: &Source) -> Html {
    html! { <p class="source">{format!("{}: ", locale.source)}{source_link(locale, source)}</p> }
}

/// A quiz's prices are marked as its author's. Classic's have no source.
pub fn source_line(locale: Locale, deck: &Deck, question: &Question) -> Html {
    let product = deck.product(question);
    match product.and_then(|product| product.price_near(question.period)) {
        Some(price) => cited(locale, price.source),
        None if matches!(deck, Deck::Quiz(_)) => {
            html! { <p class="source">{locale.authors_price}</p> }
        }
        None => Html::default(),
    }
}
