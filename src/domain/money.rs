//! Amounts of money, always as whole minor units.

use super::Currency;

/// Cents, pence, agorot or kuruş.
pub type Minor = i64;

/// 99,999,999.99.
pub const MAX_AMOUNT: Minor = 9_999_999_999;

/// Below this, one coin is more than 5% of the price, so no game asks about it.
pub const MIN_ASKED: Minor = 20;

impl Currency {
    pub(crate) fn of(self, minor: Minor) -> Money {
        Money {
            minor,
            currency: self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Money {
    pub minor: Minor,
    pub currency: Currency,
}

pub fn is_amount(minor: Minor) -> bool {
    (1..=MAX_AMOUNT).contains(&minor)
}

/// Division of non-negative numbers that rounds a half up.
pub fn divide_rounded(dividend: i64, divisor: i64) -> i64 {
    (dividend + divisor / 2) / divisor
}

/// Reads a plain decimal such as `12.9` as a count of `10^-places`. It never rounds.
pub fn parse_fixed(text: &str, places: usize) -> Option<i64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if whole.is_empty() {
        return None;
    }
    let padding = std::iter::repeat_n(b'0', places.checked_sub(fraction.len())?);
    whole
        .bytes()
        .chain(fraction.bytes())
        .chain(padding)
        .try_fold(0_i64, |value, byte| {
            byte.is_ascii_digit().then_some(())?;
            value.checked_mul(10)?.checked_add(i64::from(byte - b'0'))
        })
}

/// Reads a run of ASCII digits, and nothing else.
pub fn parse_whole(text: &str) -> Option<i64> {
    parse_fixed(text, 0).filter(|_| !text.ends_with('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fixed_point_text_is_read_exactly_or_not_at_all() {
        for (text, expected) in [
            ("12.9", Some(1290)),
            ("0.05", Some(5)),
            ("7", Some(700)),
            ("1.234", None),
            ("", None),
            (".5", None),
            ("-1", None),
            ("1.2.3", None),
            ("99999999999999999999", None),
        ] {
            assert_eq!(parse_fixed(text, 2), expected, "{text}");
        }
        assert_eq!(["12", "12.", "+1"].map(parse_whole), [Some(12), None, None]);
    }

    #[test]
    fn a_half_rounds_up() {
        assert_eq!([14, 15, 16].map(|n| divide_rounded(n, 10)), [1, 2, 2]);
    }
}
