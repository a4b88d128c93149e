//! Numbers and money.

use super::{Locale, fill};
use crate::domain::{
    Currency, MAX_AMOUNT, Market, Minor, Misread, Money, Refusal, divide_rounded, miss_tenths,
};

impl Locale {
    /// Writes a count of `10^-places`, such as cents.
    pub(crate) fn decimal(self, value: i64, places: usize) -> String {
        let digits = format!("{:01$}", value.unsigned_abs(), places + 1);
        let mut text = String::from(if value < 0 { "−" } else { "" });
        for (index, digit) in digits.chars().enumerate() {
            let left = digits.len() - index;
            if left == places {
                text.push(self.marks().decimal);
            } else if index > 0 && left > places && (left - places).is_multiple_of(3) {
                text.push(self.marks().group);
            }
            text.push(digit);
        }
        text
    }

    pub(crate) fn number(self, value: i64) -> String {
        self.decimal(value, 0)
    }

    /// With its one decimal only where that still matters.
    pub(crate) fn roughly(self, tenths: i64) -> String {
        if tenths >= 100 || tenths % 10 == 0 {
            self.number(divide_rounded(tenths, 10))
        } else {
            self.decimal(tenths, 1)
        }
    }

    pub(crate) fn money(self, money: Money) -> String {
        self.signed(money, money.currency.sign())
    }

    /// "≈ CA$4.10", beside an amount in another currency.
    pub(crate) fn about(self, money: Money) -> String {
        let amount = self.signed(money, money.currency.sign_abroad());
        fill(self.about_money, &[&amount])
    }

    fn signed(self, money: Money, sign: &str) -> String {
        let amount = self.decimal(money.minor, money.currency.decimals());
        fill(self.form_of_money(), &[sign, &amount])
    }

    fn form_of_money(self) -> &'static str {
        let swapped_form = self.language.swapped_money_form();
        let form = swapped_form.filter(|_| self.swaps_marks);
        form.unwrap_or(self.money_form)
    }

    /// As in "$4.99", and not "4,99 €".
    pub(crate) fn puts_sign_first(self) -> bool {
        !self.form_of_money().ends_with("{0}")
    }

    /// "1¢" for less than one unit, else as any amount.
    pub(super) fn small_change(self, money: Money) -> String {
        let unit = 10_i64.pow(money.currency.decimals() as u32);
        match money.currency.coin_sign() {
            Some(sign) if money.minor < unit => format!("{}{sign}", money.minor),
            _ => self.money(money),
        }
    }

    pub(crate) fn price(self, market: Market, amount: Minor) -> String {
        self.money(market.currency().of(amount))
    }

    pub(crate) fn score_of(self, points: i64) -> String {
        fill(self.points, &[&self.number(points)])
    }

    /// "+50 pts"
    pub(crate) fn points_won(self, points: i64) -> String {
        fill(self.points, &[&self.left_to_right(format!("+{points}"))])
    }

    /// "USD ($)"
    pub(crate) fn currency(self, currency: Currency) -> String {
        self.left_to_right(format!("{} ({})", currency.code(), currency.sign()))
    }

    /// Why a typed price was not taken.
    pub(crate) fn refusal(self, misread: Misread, currency: Currency) -> String {
        let Misread::Refused(cause) = misread else {
            return fill(self.refusal_other_currency, &[&self.currency(currency)]);
        };
        match (cause, currency.decimals()) {
            (Refusal::Empty, _) => self.refusal_empty.to_owned(),
            (Refusal::NotAPrice, _) => self.refusal_not_a_price.to_owned(),
            (Refusal::Ambiguous, _) => self.refusal_ambiguous.to_owned(),
            (Refusal::NotAboveZero, _) => self.refusal_not_above_zero.to_owned(),
            (Refusal::TooManyDecimals, 0) => self.refusal_no_decimals.to_owned(),
            (Refusal::TooManyDecimals, most) => fill(self.refusal_decimals, &[&most.to_string()]),
            (Refusal::TooLarge, decimals) => {
                let limit = (MAX_AMOUNT + 1) / 10_i64.pow(decimals as u32);
                fill(self.refusal_too_large, &[&self.number(limit)])
            }
        }
    }

    pub(crate) fn percent(self, whole: i64) -> String {
        fill(self.percent_form, &[&self.number(whole)])
    }

    pub(crate) fn percent_tenths(self, tenths: i64) -> String {
        fill(self.percent_form, &[&self.decimal(tenths, 1)])
    }

    /// The change from one price to a later one, with its sign.
    pub(crate) fn change(self, from: Minor, to: Minor) -> String {
        let tenths = miss_tenths(to, from);
        let size = if tenths < 1000 {
            self.percent_tenths(tenths)
        } else {
            self.percent(divide_rounded(tenths, 10))
        };
        let sign = if to < from { "−" } else { "+" };
        self.left_to_right(format!("{sign}{size}"))
    }

    /// Keeps a sign or a slash on its own side of a number, in a line that runs right to left.
    pub(crate) fn left_to_right(self, figures: String) -> String {
        if self.language.is_right_to_left() {
            format!("\u{2066}{figures}\u{2069}")
        } else {
            figures
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Language::{English, Turkish};

    #[track_caller]
    fn check(write: impl Fn(Locale) -> String, expected: [&str; 2]) {
        assert_eq!([English, Turkish].map(Locale::of).map(write), expected);
    }

    #[test]
    fn numbers_follow_the_language() {
        check(|l| l.price(Market::Us, 159_900), ["$1,599.00", "$1.599,00"]);
        check(|l| l.price(Market::Tr, 5), ["₺0.05", "₺0,05"]);
        check(|l| l.number(123_456_789), ["123,456,789", "123.456.789"]);
        check(|l| l.change(100, 2550), ["+2,450%", "+%2.450"]);
        check(|l| l.change(100, 95), ["−5.0%", "−%5,0"]);
        check(
            |l| l.about(Currency::Dollar.of(410)),
            ["≈\u{a0}US$4.10", "≈\u{a0}US$4,10"],
        );
    }
}
