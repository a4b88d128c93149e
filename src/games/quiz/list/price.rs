//! Finds the one number in a typed line that can be its price.

use super::amount::{decimal_mark, is_amount, is_signed};
use super::plain::has_digit;
use super::{Cause, measure};
use std::ops::Range;

/// `1 299,00 €` has three.
const MOST_WORDS_IN_PRICE: usize = 4;
/// A longer line is prose, and is not searched for a price.
const MOST_LINE_BYTES: usize = 600;
/// Nor is a line of figures.
const MOST_NUMBERS: usize = 10;
/// What may stand between a name and its price.
const PUNCTUATION: &str = ",;:=|@-–—…→()\"";

type Span = Range<usize>;

pub fn find(line: &str) -> Result<Span, Cause> {
    if line.len() > MOST_LINE_BYTES {
        return Err(Cause::TooLong);
    }
    let starts_part = |run: &Span| is_boundary(line[..run.start].trim_end().chars().last());
    let ends_part = |run: &Span| {
        let rest = line[run.end..].trim_start();
        rest == "." || is_boundary(rest.chars().next())
    };
    let is_set_off = |run: &Span| starts_part(run) && ends_part(run);
    let has_unit = |run: &Span| measure::after(&line[run.clone()], &line[run.end..]).is_some();
    let has_decimals = |run: &Span| decimal_mark(&line[run.clone()]).is_some();

    // Within a part that is all one amount, its words are not amounts of their own.
    let mut amounts = amounts_in(line)?;
    let parts: Vec<Span> = amounts
        .iter()
        .filter(|run| is_set_off(run))
        .cloned()
        .collect();
    amounts.retain(|run| {
        let holds = |part: &Span| part != run && part.start <= run.start && run.end <= part.end;
        !parts.iter().any(holds)
    });
    let those = |holds: &dyn Fn(&Span) -> bool| -> Vec<Span> {
        amounts.iter().filter(|run| holds(run)).cloned().collect()
    };

    let mut signed = those(&|run| is_signed(&line[run.clone()]));
    if let Some(last) = signed.last().cloned() {
        // In "Size 4 £ 6.50", the sign goes with the number that ends the line.
        if ends_part(&last) || has_unit(&last) {
            signed.retain(|run| run.end <= last.start || run.end == last.end);
        }
        return only(&signed);
    }
    if !parts.is_empty() {
        let rivals = those(&|run| ends_part(run) && (starts_part(run) || has_decimals(run)));
        return only(&rivals);
    }
    let is_last = |run: &Span| trimmed(&line[run.end..]).is_empty() || has_unit(run);
    if amounts.iter().any(is_last) {
        // The 6 of "6 eggs 2.50" is part of the name.
        return only(&those(&|run| {
            is_last(run) || run.start == 0 && has_decimals(run)
        }));
    }
    only(&those(&|run| run.start == 0))
}

fn only(amounts: &[Span]) -> Result<Span, Cause> {
    match amounts {
        [] => Err(Cause::NoPrice),
        [price] => Ok(price.clone()),
        // "£3 bin bags"
        [one, other] if one.start == other.start => Err(Cause::WordsMayChangePrice),
        _ => Err(Cause::SeveralPrices),
    }
}

/// Every run of words that is an amount. They may overlap.
fn amounts_in(line: &str) -> Result<Vec<Span>, Cause> {
    let words = words_of(line);
    let is_number = |word: &&Span| has_digit(&line[word.start..word.end]);
    if words.iter().filter(is_number).count() > MOST_NUMBERS {
        return Err(Cause::SeveralPrices);
    }
    let mut amounts = Vec::new();
    for (index, first) in words.iter().enumerate() {
        // Only a sign may come before the number.
        if words[index..].iter().take(2).any(|word| is_number(&word)) {
            let runs = words[index..].iter().take(MOST_WORDS_IN_PRICE);
            let runs = runs.map(|last| first.start..last.end);
            amounts.extend(runs.filter(|run| is_amount(&line[run.clone()])));
        }
    }
    Ok(amounts)
}

/// Where each word is. Marks within a number, a range such as `5–6` and a minus stay in their word.
fn words_of(line: &str) -> Vec<Span> {
    let mut words = Vec::new();
    let mut start = 0;
    for (place, character) in line.char_indices() {
        let next = place + character.len_utf8();
        let (before, after) = (&line[..place], &line[next..]);
        let is_in_number =
            before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        let is_gap = match character {
            ' ' | '\t' | '/' => true,
            '.' => after.is_empty() || after.starts_with('.') || before.ends_with('.'),
            '-' if after.starts_with(' ') => true,
            // "Milk-1.25" has a price, and "WD-40" has none.
            '-' => {
                before.ends_with(char::is_alphabetic)
                    && !after.chars().all(char::is_numeric)
                    && is_amount(after)
            }
            '"' => !before.ends_with('ש'),
            _ => PUNCTUATION.contains(character) && !is_in_number,
        };
        if is_gap {
            words.push(start..place);
            // What follows a slash is no price: "2/$5" is an offer.
            start = if character == '/' { place } else { next };
        }
    }
    words.push(start..line.len());
    words.retain(|word| !word.is_empty());
    words
}

pub fn is_boundary(neighbour: Option<char>) -> bool {
    neighbour.is_none_or(|character| PUNCTUATION.contains(character))
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|character: char| {
        character.is_whitespace() || ",;:=|@-–—…→.".contains(character)
    })
}
