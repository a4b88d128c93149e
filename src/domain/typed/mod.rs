//! Reads a price as people write it. `tests/cases/typed-prices.tsv` is the specification.

mod number;
mod spelling;
mod units;

pub use spelling::is_invisible;

use super::Currency;
use super::language::Marks;
use super::money::{MAX_AMOUNT, Minor};
use units::Typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    NotAPrice,
    /// `1.599` in English: a thousand and more, or a slip in the cents?
    Ambiguous,
    TooManyDecimals,
    NotAboveZero,
    TooLarge,
}

/// Why a guess was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misread {
    Refused(Refusal),
    /// `35p` or `£50` in a game of dollars.
    OtherCurrency,
}

/// In hundredths, of whichever market's currency the text names.
pub fn read_price(typed: &str, marks: Marks) -> Result<Minor, Refusal> {
    let text = spelling::plain(typed);
    amount(&Typed::split(&text), marks, 2)
}

/// In the minor units of `currency`, which is the only one that the text may name.
pub fn read_guess(typed: &str, marks: Marks, currency: Currency) -> Result<Minor, Misread> {
    let text = spelling::plain(typed);
    let typed = Typed::split(&text);
    if typed.names_another_currency_than(currency) {
        return Err(Misread::OtherCurrency);
    }
    amount(&typed, marks, currency.decimals()).map_err(Misread::Refused)
}

fn amount(typed: &Typed, marks: Marks, decimals: usize) -> Result<Minor, Refusal> {
    if typed.number.is_empty() {
        let is_more_than_a_sign = typed.is_negative || typed.is_in_coins();
        return Err(if is_more_than_a_sign {
            Refusal::NotAPrice
        } else {
            Refusal::Empty
        });
    }

    let mut amount = number::read(typed.number, marks, decimals)?;
    if typed.is_in_coins() {
        let one_coin = 10_i64.pow(decimals as u32);
        if amount % one_coin != 0 {
            return Err(Refusal::TooManyDecimals);
        }
        amount /= one_coin;
    }
    if typed.is_negative || amount == 0 {
        Err(Refusal::NotAboveZero)
    } else if amount > MAX_AMOUNT {
        Err(Refusal::TooLarge)
    } else {
        Ok(amount)
    }
}

#[cfg(test)]
mod tests;
