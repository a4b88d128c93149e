//! How far off a guess was. Rounding never makes a miss look as if it had met a rule.

use super::{Locale, fill};
use crate::domain::{
    Currency, Minor, Rule, divide_rounded, factor_hundredths, is_under_double, is_within,
    miss_tenths,
};
use std::cmp::Ordering;

/// The percentages at which a score, a verdict or the praise changes.
const LIMITS: [i64; 5] = [5, 10, 15, 20, 30];

impl Locale {
    /// "5¢ under", "15% low" or "3× too high".
    pub(crate) fn miss(self, currency: Currency, guess: Minor, price: Minor) -> String {
        let percent = divide_rounded((guess - price).abs() * 100, price);
        let (low, high, size) = if guess == price {
            return self.exactly_right.to_owned();
        } else if !is_under_double(guess, price) {
            (
                self.too_low_by,
                self.too_high_by,
                self.times_off(guess, price),
            )
        } else if percent > 1 {
            (
                self.low_by,
                self.high_by,
                self.percent_off(percent, guess, price),
            )
        } else {
            let gap = currency.of((guess - price).abs());
            (self.under_by, self.over_by, self.small_change(gap))
        };
        fill(if guess < price { low } else { high }, &[&size])
    }

    /// A whole number, unless that is a limit which the guess has missed.
    /// "$7.48 under", for a game that goes by money.
    pub(crate) fn miss_in_money(self, currency: Currency, guess: Minor, price: Minor) -> String {
        let gap = self.money(currency.of((guess - price).abs()));
        match guess.cmp(&price) {
            Ordering::Less => fill(self.under_by, &[&gap]),
            Ordering::Equal => self.exactly_right.to_owned(),
            Ordering::Greater => fill(self.over_by, &[&gap]),
        }
    }

    fn percent_off(self, percent: i64, guess: Minor, price: Minor) -> String {
        if LIMITS.contains(&percent) && !is_within(percent, guess, price) {
            self.percent_tenths(miss_tenths(guess, price).max(percent * 10 + 1))
        } else {
            self.percent(percent.min(99))
        }
    }

    fn times_off(self, guess: Minor, price: Minor) -> String {
        let rounds_to_four = divide_rounded(factor_hundredths(guess, price), 10) == 40;
        // Four times off scores nothing.
        if rounds_to_four && Rule::Ratio.points(guess, price) > 0 {
            fill(self.times_form, &[&self.decimal(39, 1)])
        } else {
            self.times(guess, price)
        }
    }

    /// "2.4%" or "37%"
    pub(crate) fn rough_percent(self, tenths: i64) -> String {
        fill(self.percent_form, &[&self.roughly(tenths)])
    }

    pub(crate) fn times(self, one: Minor, other: Minor) -> String {
        let hundredths = factor_hundredths(one, other);
        let (high, low) = (one.max(other), one.min(other));
        let factor = match hundredths {
            ..200 => self.decimal(hundredths, 2),
            200..995 => self.roughly(divide_rounded(high * 10, low)),
            _ => self.number(divide_rounded(high, low)),
        };
        fill(self.times_form, &[&factor])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{Dice, Language};

    fn english() -> Locale {
        Locale::of(Language::English)
    }

    #[test]
    fn a_miss_is_told_as_people_say_it() {
        for (guess, price, expected) in [
            (34_999, 34_999, "Exactly right"),
            (35_000, 34_999, "1¢ over"),
            (494, 499, "5¢ under"),
            (2_995_000, 3_000_000, "$50.00 under"),
            (850, 1000, "15% low"),
            (200_000, 159_900, "25% high"),
            (42_000, 34_999, "20.1% high"),
            (12_000, 10_000, "20% high"),
            (1999, 1000, "99% high"),
            (500, 1000, "2× too low"),
            (396, 100, "3.9× too high"),
            (400, 100, "4× too high"),
            (10_473, 1000, "10× too high"),
        ] {
            assert_eq!(english().miss(Currency::Dollar, guess, price), expected);
        }
        let turkish = Locale::of(Language::Turkish).miss(Currency::Lira, 200_000, 159_900);
        assert_eq!(turkish, "%25 yüksek");
    }

    #[test]
    fn the_percentage_shown_is_within_a_limit_only_when_the_guess_is() {
        let mut dice = Dice::new(5);
        for _ in 0..5000 {
            let price = 1000 + dice.below(200_000) as i64;
            let limit = *dice.pick(&[5, 10, 15, 20, 30]).unwrap();
            let guess = price + price * limit / 100 + dice.below(9) as i64 - 4;
            let text = english().miss(Currency::Dollar, guess, price);
            let shown: f64 = text.split('%').next().unwrap().parse().unwrap();
            assert_eq!(
                shown <= limit as f64,
                is_within(limit, guess, price),
                "{text}"
            );
        }
    }
}
