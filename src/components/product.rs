//! The card on which every game shows its product.

use super::layout::{each, group, heading, isolated, line, nothing, paragraph, span, when};
use crate::browser::shell;
use crate::catalogue::{Catalogue, Product, picture};
use crate::game::question::Question;
use crate::text::Locale;
use yew::prelude::*;

pub fn sprite(product: &Product) -> Html {
    let name = product.picture();
    let href =
        [&shell::file(&format!("pictures/{}", picture::sheet(&name))), "#", &picture::symbol_id(&name)]
            .concat();
    html! { <svg class="sprite" viewBox="0 0 36 36" aria-hidden="true"><@{"use"} {href} /></svg> }
}

pub fn card(locale: Locale, class: &'static str, picture: Html, name: &str, details: &[Html]) -> Html {
    html! {
        <section {class} aria-label={locale.product}>
            {picture}
            <div id="product" class="label">{heading(name)}{group("details", details)}</div>
        </section>
    }
}

/// A saved game may name a product that only a later release knows.
pub fn name_of<'a>(locale: Locale, catalogue: &Catalogue, question: &'a Question) -> &'a str {
    catalogue.product(&question.product).map_or(&question.product, |product| product.name.get(locale.0))
}

pub fn local_name(product: &Product) -> Html {
    when(
        !product.local_name.is_empty(),
        || html! { <p class="local" lang="he">{isolated("", product.local_name)}</p> },
    )
}

/// A real product, with where and when its price was taken. An old date stands out.
pub fn question_card(
    locale: Locale,
    class: &'static str,
    catalogue: &Catalogue,
    question: &Question,
) -> Html {
    let name = name_of(locale, catalogue, question);
    let Some(product) = catalogue.product(&question.product) else {
        return card(locale, class, nothing(), name, &[]);
    };
    let price = product.price_near(question.period);
    let is_old = question.period.year() < catalogue.newest_year() - 1;
    let date = span(if is_old { "date old" } else { "date" }, &locale.period(question.period));
    let details = &[
        local_name(product),
        line("quantity", &locale.quantity(product, price)),
        paragraph("origin", &[date, " ".into(), span("place", locale.places[catalogue.market as usize])]),
    ];
    card(locale, class, group("picture", &[sprite(product)]), name, details)
}

/// Has the browser fetch and read a picture's sheet before it is needed.
pub fn preload(catalogue: &Catalogue, question: Option<&Question>) -> Html {
    let product = question.and_then(|question| catalogue.product(&question.product));
    group("preload", &[each(product.map(sprite))])
}
