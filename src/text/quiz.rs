//! What is said about a player's own quiz, and about a pasted list.

use super::{Locale, fill, isolate};
use crate::game::money::Currency;
use crate::game::name::tidy_line;
use crate::game::quiz::list::{
    Cause, ListRefusal, MARK, MOST_CHARACTERS, MOST_IN_LINE, MOST_LINES,
};
use crate::game::quiz::{Lack, MOST_ITEMS, NAME_LENGTH, Quiz, SIZE_LENGTH};
use crate::game::typed::{Misread, Refusal};

impl Locale {
    /// A draft's title, which may be blank.
    pub(crate) fn quiz_name(self, title: &str) -> String {
        match tidy_line(title, NAME_LENGTH) {
            title if title.is_empty() => self.quiz_untitled.to_owned(),
            title => title,
        }
    }

    /// "15 items · GBP (£)"
    pub(crate) fn quiz_summary(self, items: usize, currency: Currency) -> String {
        format!(
            "{} · {}",
            self.plural(self.quiz_items, items),
            self.currency(currency)
        )
    }

    pub(crate) fn share_quiz(self, quiz: &Quiz, link: &str) -> String {
        format!(
            "{}\n{link}",
            fill(self.quiz_invitation, &[&isolate(&quiz.title)])
        )
    }

    pub(crate) fn quiz_lack(self, lack: Lack) -> String {
        match lack {
            Lack::Title => self.quiz_lacks_title.to_owned(),
            Lack::Name(number) => fill(self.quiz_lacks_name, &[&number.to_string()]),
            Lack::Price(number) => fill(self.quiz_lacks_price, &[&number.to_string()]),
            Lack::Items(count) => self.plural(self.quiz_lacks_items, count),
        }
    }

    /// Why an author's price was not taken.
    pub(crate) fn price_fault(self, misread: Misread, currency: Currency) -> String {
        match misread {
            Misread::OtherCurrency => fill(self.list_other_currency, &[&self.currency(currency)]),
            Misread::Refused(Refusal::NotAboveZero) => self.list_not_above_zero.to_owned(),
            Misread::Refused(_) => self.refusal(misread, currency),
        }
    }

    pub(crate) fn line_fault(self, cause: Cause, currency: Currency) -> String {
        match cause {
            Cause::NoPrice => self.list_no_price.to_owned(),
            Cause::NoName => self.list_no_name.to_owned(),
            Cause::TooLong => fill(
                self.list_too_long,
                &[&NAME_LENGTH.to_string(), &SIZE_LENGTH.to_string()],
            ),
            Cause::Price(misread) => self.price_fault(misread, currency),
            Cause::SeveralPrices => self.list_several_prices.to_owned(),
            Cause::NumberMayBeInName => self.list_number_in_name.to_owned(),
            Cause::WordsMayChangePrice => self.list_words_after_price.to_owned(),
            Cause::ColumnsNotChosen => self.list_choose_columns.to_owned(),
            Cause::Marked => fill(self.list_marked, &[MARK]),
            Cause::ExtraCells => self.list_extra_cells.to_owned(),
            Cause::QuizIsFull => self.quiz_is_full(),
        }
    }

    pub(crate) fn quiz_is_full(self) -> String {
        fill(self.quiz_full, &[&MOST_ITEMS.to_string()])
    }

    pub(crate) fn list_refusal(self, refusal: ListRefusal) -> String {
        match refusal {
            ListRefusal::TooLarge => self.list_too_large.to_owned(),
            ListRefusal::TooManyLines => fill(self.list_too_many_lines, &[&MOST_LINES.to_string()]),
            ListRefusal::TooManyCharacters => fill(
                self.list_too_many_characters,
                &[
                    &self.number(MOST_CHARACTERS as i64),
                    &self.number(MOST_IN_LINE as i64),
                ],
            ),
            ListRefusal::EmptyFile => self.list_empty_file.to_owned(),
            ListRefusal::NoDecoder => self.file_no_decoder.to_owned(),
            ListRefusal::NotText => self.list_not_text.to_owned(),
        }
    }
}
