//! About what a foreign price comes to in the player's own money.

use crate::catalogue::Rates;
use crate::domain::{Currency, Money, Period};
use crate::ui::{use_file, use_preferences};
use yew::prelude::*;

#[derive(Clone, Copy)]
pub struct Exchange {
    rates: &'static Rates,
    to: Currency,
    date: Period,
}

impl Exchange {
    /// With the month of the rate.
    pub fn convert(self, money: Money) -> Option<(Money, Period)> {
        self.rates.convert(money, self.to, self.date)
    }
}

/// `None` for the player's own currency, for a price with no date, and until the rates are here.
#[hook]
pub fn use_exchange(from: Currency, date: Option<Period>) -> Option<Exchange> {
    let to = use_preferences().currency().filter(|&own| own != from);
    let name = to.and(date).map(|_| "rates".to_owned());
    let rates = use_file(name, |text| Rates::read(&text));
    Some(Exchange {
        rates: rates.ready()?,
        to: to?,
        date: date?,
    })
}
