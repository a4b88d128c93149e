//! The reveal that every game shares: the price counts up, a stamp lands, and the cashier remarks.
//! All of it is paint over the true result, so no button and no screen reader waits for it.

use crate::domain::{Grade, Money, Period};
use crate::text::Locale;
use crate::ui::{COUNT_MILLIS, OwnMoney, use_count, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CountUpProps {
    pub price: Money,
    pub counts_up: bool,
    #[prop_or(COUNT_MILLIS)]
    pub millis: f64,
}

/// A price that counts up once, from when it appears. To count another, give it a new `key`.
///
/// The count is an attribute that CSS paints, so a screen reader only ever finds the true price.
#[component]
pub fn CountUp(props: &CountUpProps) -> Html {
    let locale = use_locale();
    let price = props.price;
    let count = use_count(props.counts_up, props.millis).map(|share| {
        let counted = price.minor as f64 * share;
        locale.money(price.currency.of(counted as i64))
    });
    html! { <span class="amount real-price" data-count={count}>{locale.money(price)}</span> }
}

/// A ticket's line "Real price". The date is for the rate of exchange.
pub fn real_price(locale: Locale, price: Money, date: Option<Period>, counts_up: bool) -> Html {
    html! {
        <p class="entry-line total">
            <span>{locale.real_price}</span>{" "}
            <CountUp {price} {counts_up} />
            <OwnMoney money={price} {date} />
        </p>
    }
}

/// The grade chooses the ink. One that `lands` comes down as the count ends.
pub fn stamp(grade: Grade, lands: bool, text: &str) -> Html {
    let ink = match grade {
        Grade::Perfect => Some("full"),
        Grade::Great | Grade::Good | Grade::Fair => None,
        Grade::Poor => Some("none"),
    };
    html! { <span class={classes!("stamp", ink, lands.then_some("lands"))}>{text}</span> }
}
