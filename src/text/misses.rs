//! How far off a guess was. Rounding never makes a miss look as if it had met a rule.

use super::{Locale, fill};
use crate::domain::{
    Currency, Minor, Rule, divide_rounded, factor_hundredths, is_within, miss_tenths,
};
use std::cmp::Ordering;

/// The percentages at which Classic's and Daily's verdicts change.
const LIMITS: [i64; 5] = [5, 10, 15, 20, 30];

impl Locale {
    /// "25.1% too high"
    pub(crate) fn miss(self, guess: Minor, price: Minor) -> String {
        let mut tenths = miss_tenths(guess, price);
        let percent = tenths / 10;
        if tenths % 10 == 0 && LIMITS.contains(&percent) && !is_within(percent, guess, price) {
            tenths += 1;
        }
        self.off_by(guess, price, &self.percent_tenths(tenths))
    }

    /// "1.50× too high"
    pub(crate) fn times_off(self, guess: Minor, price: Minor) -> String {
        let rounds_to_four = divide_rounded(factor_hundredths(guess, price), 10) == 40;
        // Four times off scores nothing.
        let size = if rounds_to_four && Rule::Ratio.points(guess, price) > 0 {
            fill(self.times_form, &[&self.decimal(39, 1)])
        } else {
            self.times(guess, price)
        };
        self.off_by(guess, price, &size)
    }

    /// The miss in the measure that `rule` scores by, or in money where that would round to nothing.
    pub(crate) fn miss_by(
        self,
        rule: Rule,
        currency: Currency,
        guess: Minor,
        price: Minor,
    ) -> String {
        match rule {
            Rule::Bands if miss_tenths(guess, price) > 0 => self.miss(guess, price),
            Rule::Ratio if factor_hundredths(guess, price) > 100 => self.times_off(guess, price),
            _ => {
                let gap = currency.of((guess - price).abs());
                self.off_by(guess, price, &self.small_change(gap))
            }
        }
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

    fn off_by(self, guess: Minor, price: Minor, size: &str) -> String {
        match guess.cmp(&price) {
            Ordering::Less => fill(self.too_low_by, &[size]),
            Ordering::Equal => self.exactly_right.to_owned(),
            Ordering::Greater => fill(self.too_high_by, &[size]),
        }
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
    fn a_miss_is_told_in_a_measure_that_shows_it() {
        for (rule, guess, price, expected) in [
            (Rule::Bands, 200_000, 159_900, "25.1% too high"),
            (Rule::Bands, 42_000, 34_999, "20.1% too high"),
            (Rule::Bands, 12_000, 10_000, "20.0% too high"),
            (Rule::Bands, 35_000, 34_999, "1¢ too high"),
            (Rule::Bands, 34_999, 34_999, "Exactly right"),
            (Rule::Ratio, 100, 150, "1.50× too low"),
            (Rule::Ratio, 999, 1000, "1¢ too low"),
            (Rule::Ratio, 2_995_000, 3_000_000, "$50.00 too low"),
            (Rule::Ratio, 396, 100, "3.9× too high"),
            (Rule::Ratio, 400, 100, "4× too high"),
            (Rule::Ratio, 10_473, 1000, "10× too high"),
        ] {
            assert_eq!(
                english().miss_by(rule, Currency::Dollar, guess, price),
                expected
            );
        }
        assert_eq!(
            Locale::of(Language::Turkish).miss(200_000, 159_900),
            "%25,1 yüksek"
        );
    }

    #[test]
    fn the_percentage_shown_is_within_a_limit_only_when_the_guess_is() {
        let mut dice = Dice::new(5);
        for _ in 0..5000 {
            let price = 1000 + dice.below(200_000) as i64;
            let limit = *dice.pick(&[5, 10, 15, 20, 30]).unwrap();
            let guess = price + price * limit / 100 + dice.below(9) as i64 - 4;
            let text = english().miss(guess, price);
            let shown: f64 = text.split('%').next().unwrap().parse().unwrap();
            assert_eq!(
                shown <= limit as f64,
                is_within(limit, guess, price),
                "{text}"
            );
        }
    }
}
