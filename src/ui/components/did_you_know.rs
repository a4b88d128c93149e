//! A fact about a price that has risen.

use crate::catalogue::Catalogue;
use crate::domain::Dice;
use crate::links::Route;
use crate::text::fill;
use crate::ui::{Sprite, page_link, panel, use_locale, use_spoilers, use_today};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DidYouKnowProps {
    pub catalogue: &'static Catalogue,
}

/// The same fact all day.
#[component]
pub fn DidYouKnow(&DidYouKnowProps { catalogue }: &DidYouKnowProps) -> Html {
    let locale = use_locale();
    let market = catalogue.market;
    let spoilers = use_spoilers(Some(catalogue));
    let mut dice = Dice::new(use_today().day.number() as u64);
    let Some((product, first, latest)) = catalogue.did_you_know(spoilers.hidden(), &mut dice)
    else {
        return Html::default();
    };
    let text = fill(
        locale.did_you_know_text,
        &[
            &locale.join(
                &[
                    product.name.get(locale.language),
                    product.quantity.get(locale.language),
                ],
                ", ",
            ),
            &locale.price(market, first.amount),
            &locale.period(first.period),
            &locale.price(market, latest.amount),
            &locale.period(latest.period),
            &locale.times(first.amount, latest.amount),
        ],
    );
    panel(
        locale.did_you_know,
        html! {
        <>
        <div class="fact"><Sprite {product} /><p>{text}</p></div>
                    {page_link("button small", &Route::Product(market, product.id.to_owned()), locale.price_history)}
        </>
        },
    )
}
