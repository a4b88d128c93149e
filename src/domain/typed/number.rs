//! Reads the number in a typed price, whichever marks it uses.

use super::Refusal;
use crate::domain::{MAX_AMOUNT, Marks};

/// In units of `10^-decimals`. A number too long to hold comes back as one that is merely too large.
pub(super) fn read(text: &str, marks: Marks, decimals: usize) -> Result<i64, Refusal> {
    let (whole, mut fraction) = split_at_decimal_mark(text, marks, decimals)?;
    let is_only_a_mark = whole.is_empty() && fraction.is_empty();
    if is_only_a_mark || !is_digits(fraction) || !is_well_grouped(whole) {
        return Err(Refusal::NotAPrice);
    }
    // Habit adds ".00" even where there are no cents.
    if decimals == 0 {
        fraction = fraction.trim_end_matches('0');
    }
    if fraction.len() > decimals {
        return Err(Refusal::TooManyDecimals);
    }
    let scale = |places: usize| 10_i64.pow(places as u32);
    Ok(value(whole) * scale(decimals) + value(fraction) * scale(decimals - fraction.len()))
}

/// The value of the digits in `text`, which stops growing once it is too large.
fn value(text: &str) -> i64 {
    let mut value = 0;
    for digit in text.chars().filter_map(|character| character.to_digit(10)) {
        value = (value * 10 + i64::from(digit)).min(MAX_AMOUNT + 1);
    }
    value
}

fn split_at_decimal_mark(
    text: &str,
    marks: Marks,
    decimals: usize,
) -> Result<(&str, &str), Refusal> {
    if let Some(parts) = split_at_raised_comma(text, marks) {
        return Ok(parts);
    }
    let Some(mark) = text.chars().rfind(|mark| matches!(mark, '.' | ',')) else {
        return Ok((text, ""));
    };
    let (whole, fraction) = text.rsplit_once(mark).unwrap_or((text, ""));
    if whole.contains(mark) {
        return Ok((text, ""));
    }
    let could_group = fraction.len() == 3 && is_digits(fraction) && is_first_group(whole);
    if !could_group {
        return Ok((whole, fraction));
    }
    match decimals {
        _ if mark == marks.group => Ok((text, "")),
        0 => Ok((text, "")),
        3 => Ok((whole, fraction)),
        _ => Err(Refusal::Ambiguous),
    }
}

/// Those who write a decimal comma may raise it: `4'10`. Before three digits it groups thousands.
fn split_at_raised_comma(text: &str, marks: Marks) -> Option<(&str, &str)> {
    let (whole, fraction) = text.rsplit_once('\'')?;
    let is_cents = matches!(fraction.len(), 1 | 2) && is_digits(fraction);
    (is_cents && marks.decimal == ',').then_some((whole, fraction))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_first_group(text: &str) -> bool {
    (1..=3).contains(&text.len()) && is_digits(text) && !text.starts_with('0')
}

/// Plain digits, or threes with one kind of mark between them (or India's 1,25,000).
fn is_well_grouped(whole: &str) -> bool {
    let Some(mark) = whole.chars().find(|character| !character.is_ascii_digit()) else {
        return true;
    };
    let groups: Vec<&str> = whole.split(mark).collect();
    let [first, middle @ .., last] = groups.as_slice() else {
        return false;
    };
    let is_group = |group: &str, width| group.len() == width && is_digits(group);
    let is_in_threes = middle.iter().all(|group| is_group(group, 3));
    let is_indian = mark == ',' && first.len() < 3 && middle.iter().all(|group| is_group(group, 2));
    matches!(mark, '.' | ',' | ' ' | '\'')
        && is_first_group(first)
        && (is_in_threes || is_indian)
        && is_group(last, 3)
}
