//! How much text the field takes. A browser needs seconds to lay out much more.

use super::plain::{is_blank, lines_of};
use std::borrow::Cow;

/// Of a file or a paste, with its empty rows.
pub const MOST_BYTES: usize = 1_000_000;
/// Every line is shown, and ten quizzes' worth is more than anybody would check.
pub const MOST_LINES: usize = 500;
pub const MOST_CHARACTERS: usize = 100_000;
/// The time to lay out one line grows faster than its length.
pub const MOST_IN_LINE: usize = 3_000;

/// Why none of a list was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListRefusal {
    TooLarge,
    TooManyLines,
    TooManyCharacters,
    /// A workbook or a picture.
    NotText,
    EmptyFile,
    /// The code that decodes a file did not load.
    NoDecoder,
}

/// The text as the field may hold it. A spreadsheet can add thousands of empty rows, which are
/// dropped if they would not fit.
pub fn fit(text: &str) -> Result<Cow<'_, str>, ListRefusal> {
    if text.len() > MOST_BYTES {
        return Err(ListRefusal::TooLarge);
    }
    if text.contains('\0') {
        return Err(ListRefusal::NotText);
    }
    let is_short = |text: &str| text.chars().count() <= MOST_CHARACTERS;
    let filled = lines_of(text).filter(|line| !is_blank(line));
    let filled: Vec<&str> = filled.take(MOST_LINES + 1).collect();
    if filled.len() > MOST_LINES {
        return Err(ListRefusal::TooManyLines);
    }
    let is_long = |line: &str| line.chars().count() > MOST_IN_LINE;
    if filled.iter().copied().any(is_long) {
        return Err(ListRefusal::TooManyCharacters);
    }
    if is_short(text)
        && lines_of(text).nth(2 * MOST_LINES).is_none()
        && !lines_of(text).any(is_long)
    {
        return Ok(text.into());
    }
    Some(filled.join("\n"))
        .filter(|text| is_short(text))
        .map(Cow::Owned)
        .ok_or(ListRefusal::TooManyCharacters)
}

pub fn fit_file(text: &str) -> Result<Cow<'_, str>, ListRefusal> {
    if lines_of(text).all(is_blank) {
        return Err(ListRefusal::EmptyFile);
    }
    fit(text)
}
