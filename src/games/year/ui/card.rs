//! The product with its price and no date. Once answered, it shows the year on its chart.

use crate::catalogue::{Excerpt, Price};
use crate::domain::{Chart, Period, Question, WIDTH};
use crate::ui::{Sprite, isolated, local_name, price_chart, use_locale, use_picture, use_spoilers};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct YearCardProps {
    pub catalogue: &'static Excerpt,
    pub question: Question,
    pub guess: Option<i32>,
    /// The question after it, whose picture is fetched ahead.
    pub next: Option<Question>,
}

#[component]
pub fn YearCard(props: &YearCardProps) -> Html {
    let (catalogue, question) = (props.catalogue, &props.question);
    let locale = use_locale();
    let spoilers = use_spoilers(Some(catalogue));
    let next = props.next.as_ref();
    use_picture(next.and_then(|next| Some(catalogue.product(&next.product)?.picture())));
    let Some(product) = catalogue.product(&question.product) else {
        return Html::default();
    };
    let price = locale.price(catalogue.market, question.price);
    html! {
        <section class="card undated" aria-label={locale.product}>
            <div class="window">
                <div class="picture" data-aisle={product.category.code()}><Sprite {product} /></div>
                if let Some(guess) = props.guess {
                    {chart(spoilers.history(product), question, &price, guess)}
                }
            </div>
            <div id="product" class="label">
                <h2>{isolated(locale, product.name.get(locale.language))}</h2>
                {local_name(locale, catalogue.market, product)}
                <p class="specification">{isolated(locale, &locale.quantity(product, product.price_near(question.period)))}</p>
                // The chart's key takes over from the tag.
                <p class={if props.guess.is_some() { "unseen" } else { "year-price" }}>{&price}</p>
            </div>
        </section>
    }
}

/// The guess is a cross at the price's own height. One from beyond the record sits on the edge.
fn chart(history: &[Price], question: &Question, price: &str, guess: i32) -> Html {
    let points = history.iter().map(|price| (price.period, price.amount));
    let chart = Chart::new(points.collect(), None);
    let guessed = Period::new(guess, question.period.month());
    let guess_x = guessed.map(|period| chart.place(period, question.price).0.clamp(0, WIDTH));
    let marked = chart.marked(question.period, question.price, Some(question.price));
    html! {
        <div class="answer-chart">
            {price_chart(&marked, guess_x)}
            <div class="key" dir="ltr" aria-hidden="true">
                <span class="mark">{format!("● {}: ", question.period.year())}<bdi>{price}</bdi></span>
                <span class="cross">{format!("✕ {guess}")}</span>
            </div>
        </div>
    }
}
