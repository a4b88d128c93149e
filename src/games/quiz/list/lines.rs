//! Reads typed lines, such as `3. Nappies, 44 pack – £6.50`.

use super::amount::{has_cents, is_signed};
use super::numbering::without_numbering;
use super::plain::{has_digit, has_letter, is_blank};
use super::price::{self, is_boundary, trimmed};
use super::{Cause, Found, Line, Reading, magnitude, measure};

/// Punctuation that sets a price apart. A comma or a bracket may as well hold a count.
const SEPARATORS: [char; 11] = [':', ';', '=', '|', '@', '-', '–', '—', '…', '→', '\t'];

pub fn read(text: &str) -> Vec<Line<Found>> {
    let typed: Vec<(usize, &str)> = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !is_blank(line))
        .collect();
    let bodies = without_numbering(typed.iter().map(|(_, line)| line.trim()).collect());
    let line = |(&(number, text), body): (&(usize, &str), &str)| Line {
        number,
        text: text.to_owned(),
        reading: read_line(body),
    };
    typed.iter().zip(bodies).map(line).collect()
}

/// Looks at no other line, so that a line is read alike in any company.
pub fn read_line(line: &str) -> Reading<Found> {
    let found = price::find(line).and_then(|price| {
        cut_out(
            &line[..price.start],
            &line[price.clone()],
            &line[price.end..],
        )
    });
    match found {
        Ok(found) => Reading::Item(found),
        Err(Cause::NoPrice) if line.ends_with(':') => Reading::Heading,
        Err(cause) => Reading::Fault(cause),
    }
}

/// What is left around the price is the name, and perhaps a size.
fn cut_out(before: &str, price: &str, after: &str) -> Result<Found, Cause> {
    let head = trimmed(before.trim_end_matches(['(', '"']));
    let tail = trimmed(after.trim_start_matches([')', '"']));
    let (name, size) = match (head, tail) {
        (rest, "") => split_size(rest),
        ("", rest) => match rest.strip_prefix('/').and_then(|rest| rest.split_once(' ')) {
            Some((unit, name)) => (trimmed(name), unit),
            None => split_size(rest),
        },
        _ => (head, size_after(price, after, tail)?),
    };
    if price.starts_with(char::is_numeric) && magnitude::ends(before) {
        return Err(Cause::SeveralPrices);
    }
    let unquoted = name
        .strip_prefix('"')
        .and_then(|name| name.strip_suffix('"'));
    Ok(Found {
        name: unquoted.unwrap_or(name).to_owned(),
        size: size.to_owned(),
        price: price.to_owned(),
        scale: 1,
        is_bare: is_bare(before, price, after),
    })
}

/// Words right after a price may change it, so only those that we know to be a size are taken.
fn size_after<'a>(price: &str, after: &str, tail: &'a str) -> Result<&'a str, Cause> {
    let in_brackets = tail
        .strip_prefix('(')
        .and_then(|tail| tail.strip_suffix(')'));
    let size = in_brackets.unwrap_or(tail);
    let is_set_off = is_boundary(after.trim_start().chars().next());
    if magnitude::starts(size) {
        Err(Cause::WordsMayChangePrice)
    } else if let Some(unit) = measure::after(price, size) {
        Ok(unit)
    } else if has_digit(size) && !has_letter(size) && in_brackets.is_none() {
        Err(Cause::SeveralPrices)
    } else if is_set_off || measure::is_size(size) || !has_letter(size) {
        Ok(size)
    } else {
        Err(Cause::WordsMayChangePrice)
    }
}

/// True where the number could be a model's, a size or a count.
fn is_bare(before: &str, price: &str, after: &str) -> bool {
    let before = before.trim_end_matches(' ');
    let is_set_off = before.ends_with(SEPARATORS) || before.ends_with("..");
    // "85p" is a price, but "1080p" and "5c" are models.
    let is_model = price
        .strip_suffix(['p', 'c', 'P', 'C'])
        .is_some_and(|digits| digits.len() != 2 && digits.parse::<u32>().is_ok());
    // "0.75 l of wine" starts with a size.
    let runs_on = before.is_empty() && !is_boundary(after.trim_start().chars().next());
    !(is_set_off || has_cents(price) && !runs_on || is_signed(price) && !is_model)
}

/// A last part with a number in it is a size: "Nappies, 44 pack" or "Milk (2 pints)".
fn split_size(text: &str) -> (&str, &str) {
    let bracketed = text
        .strip_suffix(')')
        .and_then(|text| text.rsplit_once('('));
    let last_part = || {
        [", ", " - ", " – "]
            .into_iter()
            .find_map(|mark| text.rsplit_once(mark))
    };
    match bracketed.or_else(last_part) {
        Some((name, size)) if has_digit(size) && !name.is_empty() && !text.ends_with('"') => {
            (trimmed(name), size)
        }
        _ => (text, ""),
    }
}
