//! What is said about a player's own quiz, and about a pasted list.

use super::list::{Cause, ListRefusal, MARK, MOST_CHARACTERS, MOST_IN_LINE, MOST_LINES};
use super::rules::Lack;
use crate::catalogue::{MOST_ITEMS, NAME_LENGTH, SIZE_LENGTH};
use crate::domain::{Currency, Misread, Refusal};
use crate::text::{Locale, fill};

/// "15 items · GBP (£)"
pub fn quiz_summary(locale: Locale, items: usize, currency: Currency) -> String {
    format!(
        "{} · {}",
        locale.plural(locale.quiz_items, items),
        locale.currency(currency)
    )
}

pub fn quiz_lack(locale: Locale, lack: Lack) -> String {
    match lack {
        Lack::Title => locale.quiz_lacks_title.to_owned(),
        Lack::Name(number) => fill(locale.quiz_lacks_name, &[&number.to_string()]),
        Lack::Price(number) => fill(locale.quiz_lacks_price, &[&number.to_string()]),
        Lack::Items(count) => locale.plural(locale.quiz_lacks_items, count),
    }
}

/// Why an author's price was not taken.
pub fn price_fault(locale: Locale, misread: Misread, currency: Currency) -> String {
    match misread {
        Misread::OtherCurrency => fill(locale.list_other_currency, &[&locale.currency(currency)]),
        Misread::Refused(Refusal::NotAboveZero) => locale.list_not_above_zero.to_owned(),
        Misread::Refused(_) => locale.refusal(misread, currency),
    }
}

pub fn line_fault(locale: Locale, cause: Cause, currency: Currency) -> String {
    match cause {
        Cause::NoPrice => locale.list_no_price.to_owned(),
        Cause::NoName => locale.list_no_name.to_owned(),
        Cause::TooLong => fill(
            locale.list_too_long,
            &[&NAME_LENGTH.to_string(), &SIZE_LENGTH.to_string()],
        ),
        Cause::Price(misread) => price_fault(locale, misread, currency),
        Cause::SeveralPrices => locale.list_several_prices.to_owned(),
        Cause::NumberMayBeInName => locale.list_number_in_name.to_owned(),
        Cause::WordsMayChangePrice => locale.list_words_after_price.to_owned(),
        Cause::ColumnsNotChosen => locale.list_choose_columns.to_owned(),
        Cause::Marked => fill(locale.list_marked, &[MARK]),
        Cause::ExtraCells => locale.list_extra_cells.to_owned(),
        Cause::QuizIsFull => quiz_is_full(locale),
    }
}

pub fn quiz_is_full(locale: Locale) -> String {
    fill(locale.quiz_full, &[&MOST_ITEMS.to_string()])
}

pub fn list_refusal(locale: Locale, refusal: ListRefusal) -> String {
    match refusal {
        ListRefusal::TooLarge => locale.list_too_large.to_owned(),
        ListRefusal::TooManyLines => fill(locale.list_too_many_lines, &[&MOST_LINES.to_string()]),
        ListRefusal::TooManyCharacters => fill(
            locale.list_too_many_characters,
            &[
                &locale.number(MOST_CHARACTERS as i64),
                &locale.number(MOST_IN_LINE as i64),
            ],
        ),
        ListRefusal::EmptyFile => locale.list_empty_file.to_owned(),
        ListRefusal::NoDecoder => locale.file_no_decoder.to_owned(),
        ListRefusal::NotText => locale.list_not_text.to_owned(),
    }
}
