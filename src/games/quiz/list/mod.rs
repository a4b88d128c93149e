//! Reads a pasted list: a spreadsheet's cells, a CSV file, or typed lines.
//!
//! [`table`] and [`lines`] find each row's name and the text of its price. The prices are then
//! read together, since one of them may show which decimal mark the list uses.

mod amount;
mod answers;
mod columns;
mod headings;
mod items;
mod left_over;
mod limits;
mod lines;
mod magnitude;
mod measure;
mod numbering;
mod plain;
mod price;
mod rows;
mod table;
#[cfg(test)]
mod tests;

pub use answers::{Answers, Columns, Role};
pub use left_over::MARK;
pub use limits::{
    ListRefusal, MOST_BYTES, MOST_CHARACTERS, MOST_IN_LINE, MOST_LINES, fit, fit_file,
};
pub use table::{Column, Table};

use crate::catalogue::Item;
use crate::domain::{Currency, Language, Market, Marks, Misread};

/// Why one line was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoPrice,
    NoName,
    TooLong,
    Price(Misread),
    SeveralPrices,
    /// The 4 of "Nappies size 4".
    NumberMayBeInName,
    /// The "lakh" of "$2 lakh".
    WordsMayChangePrice,
    /// An unquoted comma in a name or a price has moved the row's cells.
    ExtraCells,
    ColumnsNotChosen,
    /// It starts with [`MARK`].
    Marked,
    QuizIsFull,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading<T = Item> {
    Item(T),
    /// A title, a header or a total.
    Heading,
    Fault(Cause),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<T = Item> {
    /// From 1, counting blank lines too.
    pub number: usize,
    /// A table's row may run over several lines.
    pub text: String,
    pub reading: Reading<T>,
}

impl<T> Line<T> {
    fn item(&self) -> Option<&T> {
        match &self.reading {
            Reading::Item(item) => Some(item),
            Reading::Heading | Reading::Fault(_) => None,
        }
    }

    fn is_fault(&self) -> bool {
        matches!(self.reading, Reading::Fault(_))
    }
}

/// An item whose price is still text.
#[derive(Clone, Debug)]
struct Found {
    name: String,
    size: String,
    price: String,
    /// The 1,000 of a column headed "Price (thousands)".
    scale: i64,
    /// Nothing shows that the number is a price, so the player is asked.
    is_bare: bool,
}

/// What a list is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub marks: Marks,
    pub currency: Currency,
    /// True for a quiz with no prices yet, which takes the currency that the list names.
    pub may_change_currency: bool,
    /// How many more items the quiz can hold.
    pub room: usize,
}

impl Target {
    /// Where a chosen file is likely to come from. The currency that a new quiz starts with says
    /// less than the player's language: Turkish speakers have American browsers too.
    pub fn market(self, language: Language, first_currency: Currency) -> Option<Market> {
        let is_untouched = self.may_change_currency && self.currency == first_currency;
        let has_currency = |market: &Market| market.currency() == self.currency;
        Market::of_tag(language.code())
            .filter(|_| is_untouched)
            .or_else(|| Market::ALL.into_iter().find(has_currency))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub currency: Currency,
    /// All but the blank ones.
    pub lines: Vec<Line>,
    pub table: Option<Table>,
    /// The first line whose number may be a price or part of a name, and that number.
    pub question: Option<(String, String)>,
}

impl List {
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.lines.iter().filter_map(Line::item)
    }

    pub fn faults(&self) -> usize {
        self.lines.iter().filter(|line| line.is_fault()).count()
    }
}

pub fn read(text: &str, target: Target, answers: Answers) -> Result<List, ListRefusal> {
    let (text, marked) = left_over::without_marks(&plain::plain(&fit(text)?));
    let as_table = rows::split(&text).and_then(|rows| table::read(&rows, answers.columns));
    let (mut found, table) = match as_table {
        Some((found, table)) => (found, Some(table)),
        None => (lines::read(&text), None),
    };
    headings::skip_title_and_totals(&mut found);
    let question = answers.settle_bare_numbers(&mut found);
    let (currency, mut lines) = items::read(found, target);
    left_over::refuse_marked(&mut lines, &marked);
    items::refuse_past_room(&mut lines, target.room);
    Ok(List {
        currency,
        lines,
        table,
        question,
    })
}
