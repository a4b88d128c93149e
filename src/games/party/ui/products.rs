//! A round's product, or the showcase's three.

use crate::catalogue::Deck;
use crate::domain::{Period, Question};
use crate::text::Locale;
use crate::ui::ProductCard;
use yew::prelude::*;

/// `class` is that of a single product's card.
pub fn products(locale: Locale, deck: &Deck, questions: &[Question], class: &'static str) -> Html {
    if let [question] = questions {
        return html! { <ProductCard {class} deck={deck.clone()} question={question.clone()} /> };
    }
    html! {
        <section id="product" class="showcase" aria-label={locale.product}>
            for question in questions {
                <ProductCard key={question.product.as_str()} class="panel bought" deck={deck.clone()} question={question.clone()} is_one_of_several=true />
            }
        </section>
    }
}

/// A showcase's products may have three dates, and so no one rate of exchange.
pub fn date_of(deck: &Deck, questions: &[Question]) -> Option<Period> {
    match questions {
        [question] => deck.date_of(question),
        _ => None,
    }
}

/// The showcase says its own rule, as it begins.
pub fn showcase_rule(locale: Locale, questions: &[Question]) -> Html {
    html! {
        if questions.len() > 1 {
            <p class="rule-line double">{locale.party_double}</p>
        }
    }
}
