//! Where a price came from.

use crate::catalogue::{Deck, Source};
use crate::domain::Question;
use crate::text::Locale;
use crate::ui::web_link;
use yew::prelude::*;

/// With the source's kind, for whoever came to look it up.
pub fn source_link(locale: Locale, source: &Source) -> Html {
    html! {
        <>
            {web_link("", source.link, locale.publisher(source))}{" "}
            <span class="kind">{locale.kind(source.kind)}</span>
        </>
    }
}

pub fn cited(locale: Locale, source: &Source) -> Html {
    let link = web_link("", source.link, locale.publisher(source));
    html! { <p class="source">{format!("{}: ", locale.source)}{link}</p> }
}

/// A quiz's prices are marked as its author's. Classic's have no source.
pub fn source_line(locale: Locale, deck: &Deck, question: &Question) -> Html {
    let product = deck.product(question);
    match product.and_then(|product| product.price_near(question.period)) {
        Some(price) => cited(locale, price.source),
        None if matches!(deck, Deck::Quiz(..)) => {
            html! { <p class="source">{locale.authors_price}</p> }
        }
        None => Html::default(),
    }
}
