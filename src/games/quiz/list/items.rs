//! Turns the names and prices that were found into a quiz's items.

use super::amount::Notation;
use super::{Cause, Found, Line, Reading, Target};
use crate::catalogue::{Item, NAME_LENGTH, SIZE_LENGTH};
use crate::domain::{Currency, Misread, tidy_line};

pub fn read(lines: Vec<Line<Found>>, target: Target) -> (Currency, Vec<Line>) {
    let prices = || lines.iter().filter_map(Line::item).map(|item| &*item.price);
    let notation = Notation::shown_by(prices(), target.marks);
    let suits_all = |&currency: &Currency| {
        prices().all(|price| notation.read(price, 1, currency) != Err(Misread::OtherCurrency))
    };
    let currency = if target.may_change_currency && !suits_all(&target.currency) {
        let named = Currency::ALL.into_iter().find(suits_all);
        named.unwrap_or(target.currency)
    } else {
        target.currency
    };
    let read_line = |line: Line<Found>| Line {
        number: line.number,
        text: line.text,
        reading: match line.reading {
            Reading::Heading => Reading::Heading,
            Reading::Fault(cause) => Reading::Fault(cause),
            Reading::Item(found) => {
                item_of(&found, notation, currency).map_or_else(Reading::Fault, Reading::Item)
            }
        },
    };
    (currency, lines.into_iter().map(read_line).collect())
}

pub fn refuse_past_room(lines: &mut [Line], room: usize) {
    let items = lines.iter_mut().filter(|line| line.item().is_some());
    for line in items.skip(room) {
        line.reading = Reading::Fault(Cause::QuizIsFull);
    }
}

fn item_of(found: &Found, notation: Notation, currency: Currency) -> Result<Item, Cause> {
    let price = notation
        .read(&found.price, found.scale, currency)
        .map_err(Cause::Price)?;
    let name = one_line(&found.name, NAME_LENGTH)?;
    if name.is_empty() {
        return Err(Cause::NoName);
    }
    Ok(Item {
        name,
        price,
        size: one_line(&found.size, SIZE_LENGTH)?,
        picture: String::new(),
    })
}

fn one_line(text: &str, length: usize) -> Result<String, Cause> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let line = tidy_line(&words.join(" "), length + 1);
    if line == tidy_line(&line, length) {
        Ok(line)
    } else {
        Err(Cause::TooLong)
    }
}
