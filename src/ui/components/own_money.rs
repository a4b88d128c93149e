//! About what a foreign price comes to in the player's own money.

use crate::domain::{Money, Period};
use crate::text::fill;
use crate::ui::{use_exchange, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OwnMoneyProps {
    pub money: Money,
    pub date: Option<Period>,
}

/// "≈ €4.10", or nothing where there is no rate.
#[component]
pub fn OwnMoney(&OwnMoneyProps { money, date }: &OwnMoneyProps) -> Html {
    let locale = use_locale();
    let exchange = use_exchange(money.currency, date);
    html! {
        if let Some((own, month)) = exchange.and_then(|exchange| exchange.convert(money)) {
            <span class="own-money" title={fill(locale.rate_note, &[&locale.period(month)])}>
                {format!(" {}", locale.about(own))}
            </span>
        }
    }
}
