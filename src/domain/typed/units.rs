//! Tells a typed price's number from the signs and words around it.

use super::spelling;
use crate::domain::{Currency, sort_by_key};
use std::cmp::Reverse;
use std::sync::LazyLock;

/// A sign or word for one currency, or for its coins. Currencies may share a spelling.
struct Unit {
    spelling: String,
    currency: Currency,
    is_coin: bool,
}

/// The longest first, so that `us$` is found before `$`.
static UNITS: LazyLock<Vec<Unit>> = LazyLock::new(|| {
    let mut units = Vec::new();
    for currency in Currency::ALL {
        let unit = |word: &str, is_coin| Unit {
            spelling: spelling::plain(word),
            currency,
            is_coin,
        };
        let signs = [currency.sign(), currency.sign_abroad(), currency.code()];
        units.extend(signs.iter().map(|sign| unit(sign, false)));
        units.extend(currency.typed_as().iter().map(|word| unit(word, false)));
        units.extend(currency.coins().iter().map(|word| unit(word, true)));
    }
    sort_by_key(&mut units, |unit| Reverse(unit.spelling.len()));
    units
});

pub(super) struct Typed<'a> {
    /// What is left between the units. It need not be a number.
    pub number: &'a str,
    pub is_negative: bool,
    units: Vec<&'static Unit>,
}

impl<'a> Typed<'a> {
    /// `text` is in [`spelling::plain`] form.
    pub fn split(text: &'a str) -> Self {
        let mut typed = Self {
            number: text.trim(),
            is_negative: false,
            units: Vec::new(),
        };
        typed.take_minus();
        typed.take_unit(|text, unit| text.strip_prefix(&unit.spelling).filter(|_| !unit.is_coin));
        typed.take_minus();
        typed.take_unit(|text, unit| text.strip_suffix(&unit.spelling));
        // "12,-" is twelve and no cents.
        for no_cents in [",-", ".-"] {
            typed.number = typed.number.strip_suffix(no_cents).unwrap_or(typed.number);
        }
        typed
    }

    fn take_minus(&mut self) {
        if let Some(rest) = self.number.strip_prefix('-') {
            self.number = rest.trim();
            self.is_negative = true;
        }
    }

    fn take_unit(&mut self, strip: fn(&'a str, &Unit) -> Option<&'a str>) {
        for unit in UNITS.iter() {
            if let Some(rest) = strip(self.number, unit) {
                self.number = rest.trim();
                self.units.push(unit);
                return;
            }
        }
    }

    /// True for `85p`. In `£1.50p` the sign has already named the unit.
    pub fn is_in_coins(&self) -> bool {
        matches!(self.units.as_slice(), [only] if only.is_coin)
    }

    pub fn names_another_currency_than(&self, currency: Currency) -> bool {
        let is_own = |typed: &Unit| {
            let mut own = UNITS.iter().filter(|unit| unit.currency == currency);
            own.any(|unit| unit.spelling == typed.spelling)
        };
        // "help" ends as "35p" does, and names no money at all.
        let is_price = !self.number.chars().any(char::is_alphabetic);
        let has_other_unit = is_price && !self.units.iter().all(|unit| is_own(unit));
        let has_unknown_sign = self
            .number
            .chars()
            .any(|character| is_currency_sign(character) && !currency.sign().contains(character));
        has_other_unit || has_unknown_sign
    }
}

/// Also those of currencies that no market has.
fn is_currency_sign(character: char) -> bool {
    matches!(character, '$' | '£' | '¥' | '฿' | '\u{20a0}'..='\u{20c0}')
}
