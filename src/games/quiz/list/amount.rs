//! Tells an amount of money from other text, and reads it as the rest of its list is written.

use super::magnitude;
use super::plain::has_digit;
use crate::domain::{
    Currency, Language, MAX_AMOUNT, Marks, Minor, Misread, Refusal, read_guess, read_price,
};

const MOST_AMOUNT_BYTES: usize = 48;
/// Every number that some language writes is a number with these marks, if not the same one.
const ANY_MARKS: Marks = Marks {
    decimal: ',',
    group: '.',
};

/// An amount as it would be typed in a price field, and the factor of its word of magnitude.
fn figure_of(text: &str) -> (String, Option<i64>) {
    // Excel writes this for a sign that its code page lacks, such as the lira's.
    let text = text.trim_matches(['?', ' ']);
    match magnitude::split(text) {
        Some((figure, factor)) => (figure, Some(factor)),
        None => (text.to_owned(), None),
    }
}

/// True also for an amount that will be refused, such as `1.599`, `0` or `¥500`.
pub fn is_amount(text: &str) -> bool {
    if text.len() > MOST_AMOUNT_BYTES || !has_digit(text) {
        return false;
    }
    let number = figure_of(text).0.replace(['¥', '₹', '₽', '₩', '฿'], "");
    !matches!(
        read_price(&number, ANY_MARKS),
        Err(Refusal::Empty | Refusal::NotAPrice)
    )
}

/// True for an amount with a currency's sign or word.
pub fn is_signed(text: &str) -> bool {
    let is_in_number = |character: char| {
        character.is_numeric() || character.is_whitespace() || ".,'’-".contains(character)
    };
    !text.chars().all(is_in_number)
        && is_amount(text)
        && !figure_of(text).0.chars().all(is_in_number)
}

/// True for a sign or a word such as `£`, `TL` or `pence`.
pub fn is_unit(text: &str) -> bool {
    !has_digit(text) && is_signed(&format!("100 {text}"))
}

/// The mark before one or two last digits, which can only be a decimal mark.
pub fn decimal_mark(text: &str) -> Option<char> {
    let number = text.trim_end_matches(|character: char| !character.is_numeric());
    let whole = number.trim_end_matches(char::is_numeric);
    let mark = whole
        .chars()
        .last()
        .filter(|mark| matches!(mark, '.' | ','))?;
    matches!(number.len() - whole.len(), 1 | 2).then_some(mark)
}

/// True for two decimals. One may be a version's, as in "USB 3.0".
pub fn has_cents(text: &str) -> bool {
    let number = text.trim_end_matches(|character: char| !character.is_numeric());
    decimal_mark(number).is_some() && number.chars().nth_back(1).is_some_and(char::is_numeric)
}

/// How a list writes its numbers, which decides what `1,299` is.
#[derive(Clone, Copy)]
pub enum Notation {
    Like(Marks),
    /// It has both decimal marks.
    Mixed,
}

impl Notation {
    /// A list with no decimals is taken to use the player's `own` marks.
    pub fn shown_by<'a>(prices: impl Iterator<Item = &'a str>, own: Marks) -> Self {
        let found: Vec<char> = prices.filter_map(decimal_mark).collect();
        let fits = |marks: &Marks| found.iter().all(|&mark| mark == marks.decimal);
        let mut known = std::iter::once(own).chain(Language::ALL.map(Language::marks));
        known.find(fits).map_or(Self::Mixed, Self::Like)
    }

    /// `scale` applies to an amount with no word of magnitude of its own.
    pub fn read(self, text: &str, scale: i64, currency: Currency) -> Result<Minor, Misread> {
        let (figure, factor) = figure_of(text);
        let amount = self.read_figure(&figure, currency)?;
        Some(amount.saturating_mul(factor.unwrap_or(scale)))
            .filter(|&amount| amount <= MAX_AMOUNT)
            .ok_or(Misread::Refused(Refusal::TooLarge))
    }

    fn read_figure(self, text: &str, currency: Currency) -> Result<Minor, Misread> {
        match self {
            Self::Like(marks) => read_guess(text, marks, currency),
            Self::Mixed => {
                let [first, others @ ..] =
                    Language::ALL.map(|language| read_guess(text, language.marks(), currency));
                if others.iter().all(|other| *other == first) {
                    first
                } else {
                    Err(Misread::Refused(Refusal::Ambiguous))
                }
            }
        }
    }
}
