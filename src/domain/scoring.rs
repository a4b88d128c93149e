//! How a guess is measured against a price.

use super::{Minor, divide_rounded, sort_by_key};

pub const FULL_MARKS: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Classic: exact, within 10% or within 20%.
    Bands,
    /// Back Then and Shopping Spree: twice too high costs the same as twice too low.
    Ratio,
}

impl Rule {
    pub fn points(self, guess: Minor, price: Minor) -> i64 {
        match self {
            Self::Bands if guess == price => FULL_MARKS,
            Self::Bands if is_within(10, guess, price) => 50,
            Self::Bands if is_within(20, guess, price) => 20,
            Self::Bands => 0,
            Self::Ratio if guess.max(price) * 100 <= guess.min(price) * 105 => FULL_MARKS,
            Self::Ratio => {
                let factor = guess.max(price) as f64 / guess.min(price) as f64;
                let points = 100.0 * (1.0 - (factor / 1.05).ln() / (4.0 / 1.05_f64).ln());
                (points.round() as i64).max(0)
            }
        }
    }
}

pub fn is_within(percent: i64, guess: Minor, price: Minor) -> bool {
    (guess - price).abs() * 100 <= percent * price
}

/// Neither amount is twice the other, or more.
pub fn is_under_double(one: Minor, other: Minor) -> bool {
    one.max(other) < 2 * one.min(other)
}

/// The middle one, or the mean of the middle two.
pub fn median(mut values: Vec<i64>) -> Option<i64> {
    sort_by_key(&mut values, |&value| value);
    let upper = values.get(values.len() / 2)?;
    Some(divide_rounded(values[(values.len() - 1) / 2] + upper, 2))
}

/// The miss as a share of the price, in tenths of a percent.
pub fn miss_tenths(guess: Minor, price: Minor) -> i64 {
    divide_rounded((guess - price).abs() * 1000, price)
}

/// How many times the larger amount holds the smaller, in hundredths.
pub fn factor_hundredths(one: Minor, other: Minor) -> i64 {
    divide_rounded(one.max(other) * 100, one.min(other))
}

/// 100% less the miss, floored at 0, in millionths of a percent so that averaging loses nothing.
pub fn accuracy_millionths(guess: Minor, price: Minor) -> i64 {
    divide_rounded((price - (guess - price).abs()).max(0) * 100_000_000, price)
}

/// A hint costs a fifth of the score.
pub fn after_hint(points: i64) -> i64 {
    divide_rounded(points * 4, 5)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Perfect,
    Great,
    Good,
    Fair,
    Poor,
}

impl Grade {
    /// The praise for a guess. It follows the miss, whatever a game's rule pays for that.
    pub fn of_guess(guess: Minor, price: Minor) -> Self {
        let is_within = |percent| is_within(percent, guess, price);
        if is_within(5) {
            Self::Perfect
        } else if is_within(10) {
            Self::Great
        } else if is_within(30) {
            Self::Good
        } else if is_under_double(guess, price) {
            Self::Fair
        } else {
            Self::Poor
        }
    }

    /// For a score out of 100.
    pub fn of(points: i64) -> Self {
        match points {
            FULL_MARKS.. => Self::Perfect,
            85.. => Self::Great,
            60.. => Self::Good,
            30.. => Self::Fair,
            _ => Self::Poor,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Perfect => "perfect",
            Self::Great => "great",
            Self::Good => "good",
            Self::Fair => "fair",
            Self::Poor => "poor",
        }
    }

    pub fn square(self) -> &'static str {
        match self {
            Self::Perfect | Self::Great => "🟩",
            Self::Good => "🟨",
            Self::Fair => "🟧",
            Self::Poor => "🟥",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{Dice, MAX_AMOUNT};

    #[test]
    fn bands_include_their_limits() {
        for (guess, points) in [
            (159_900, 100),
            (159_901, 50),
            (175_890, 50),
            (143_910, 50),
            (175_891, 20),
            (143_909, 20),
            (191_880, 20),
            (127_920, 20),
            (191_881, 0),
            (127_919, 0),
            (MAX_AMOUNT, 0),
        ] {
            assert_eq!(Rule::Bands.points(guess, 159_900), points, "{guess}");
        }
    }

    #[test]
    fn praise_follows_the_miss() {
        for (guesses, grade) in [
            ([1000, 950, 1050], Grade::Perfect),
            ([949, 900, 1100], Grade::Great),
            ([1101, 700, 1300], Grade::Good),
            ([699, 501, 1999], Grade::Fair),
            ([500, 2000, MAX_AMOUNT], Grade::Poor),
        ] {
            assert_eq!(guesses.map(|it| Grade::of_guess(it, 1000)), [grade; 3]);
        }
    }

    #[test]
    fn one_wild_value_does_not_move_the_median() {
        let medians = [vec![], vec![7], vec![9000, 1, 4], vec![10, 9000, 20, 0]].map(median);
        assert_eq!(medians, [None, Some(7), Some(4), Some(15)]);
    }

    #[test]
    fn the_miss_is_a_share_of_the_real_price() {
        assert_eq!(
            [200_000, 100].map(|guess| miss_tenths(guess, 159_900)),
            [251, 999]
        );
        assert_eq!(accuracy_millionths(MAX_AMOUNT, 1), 0);
        assert_eq!(accuracy_millionths(MAX_AMOUNT, MAX_AMOUNT), 100_000_000);
    }

    #[test]
    fn ratio_scores_match_the_rule() {
        for (guess, points) in [
            (1000, 100),
            (1050, 100),
            (1060, 99),
            (1500, 73),
            (2000, 52),
            (4000, 0),
            (9000, 0),
        ] {
            assert_eq!(Rule::Ratio.points(guess, 1000), points, "{guess}");
        }
        assert_eq!([100, 73, 52, 1, 0].map(after_hint), [80, 58, 42, 1, 0]);
    }

    #[test]
    fn ratio_scoring_is_symmetric_and_never_rises_with_a_worse_guess() {
        let mut dice = Dice::new(1);
        for _ in 0..20_000 {
            let mut amount = |limit| dice.below(limit) as i64 + 1;
            let price = amount(1_000_000);
            let (high, low) = (price + amount(3 * price as usize), amount(price as usize));
            let points = |guess| Rule::Ratio.points(guess, price);
            assert_eq!(points(high), Rule::Ratio.points(price, high));
            assert!(points(high + amount(1000)) <= points(high));
            assert!(points(amount(low as usize)) <= points(low));
            assert!((0..=100).contains(&points(low)));
        }
    }

    #[test]
    fn squares_change_at_85_60_and_30() {
        let squares = [100, 85, 84, 60, 59, 30, 29].map(|points| Grade::of(points).square());
        assert_eq!(squares.concat(), "🟩🟩🟨🟨🟧🟧🟥");
    }
}
