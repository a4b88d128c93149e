//! A round's product, or the showcase's three.

use crate::catalogue::Deck;
use crate::games::party::rules::round::Round;
use crate::text::Locale;
use crate::ui::ProductCard;
use yew::prelude::*;

/// `class` is that of a single product's card.
pub fn products(locale: Locale, deck: &Deck, round: &Round, class: &'static str) -> Html {
    if let [question] = round.questions.as_slice() {
        return html! { <ProductCard {class} deck={deck.clone()} question={question.clone()} /> };
    }
    html! {
        <section id="product" class="showcase" aria-label={locale.product}>
            for question in &round.questions {
                <ProductCard key={question.product.as_str()} class="panel bought" deck={deck.clone()} question={question.clone()} is_one_of_several=true />
            }
        </section>
    }
}
