//! Guesses a table's columns, by its header or else by what they hold. The player has the last word.

use super::amount::is_signed;
use super::numbering::is_count;
use super::plain::{has_digit, has_letter};
use super::rows::{Row, holds_amount};
use super::{Columns, headings, measure};
use std::collections::BTreeSet;

/// `None` if no column could hold prices. Where several could, the price is left to the player.
pub fn guess(header: Option<&Row>, body: &[&Row], width: usize) -> Option<Columns> {
    let is_headed = |column: usize, is_heading: fn(&str) -> bool| {
        header.is_some_and(|header| is_heading(header.cell(column)))
    };
    let headed = |is_heading| Vec::from_iter((0..width).filter(|&at| is_headed(at, is_heading)));
    let mut prices = headed(headings::is_price);
    if prices.is_empty() {
        prices = headed(headings::is_sum);
    }
    if prices.is_empty() {
        prices = price_columns(body, width);
    }
    if prices.is_empty() {
        return None;
    }

    // Reversed, since the last of equals is the maximum.
    let others = || (0..width).rev().filter(|column| !prices.contains(column));
    let name = others().max_by_key(|&column| {
        (
            mostly(body, column, is_text),
            is_headed(column, headings::is_name),
            is_headed(column, headings::is_description),
            mostly(body, column, starts_with_word),
            !is_headed(column, headings::is_category),
            // Names differ from each other, as aisles and shops do not.
            variety(body, column),
        )
    });
    // With no header to name them, codes such as "A12" are rare, and "Size 4" is not.
    let is_size = |cell: &str| {
        let is_numbered = header.is_none() && has_digit(cell) && is_text(cell);
        measure::is_size(cell) || is_numbered && !holds_amount(cell)
    };
    let likeness_to_sizes = |column: usize| {
        (
            mostly(body, column, is_size),
            is_headed(column, headings::is_size),
            mostly(body, column, measure::is_measure),
        )
    };
    let size = others()
        .filter(|&column| Some(column) != name)
        .max_by_key(|&column| likeness_to_sizes(column))
        .filter(|&column| likeness_to_sizes(column) != (false, false, false));
    Some(Columns {
        name,
        size,
        price: prices.first().copied().filter(|_| prices.len() == 1),
    })
}

/// Only a currency's sign decides between columns of amounts.
fn price_columns(body: &[&Row], width: usize) -> Vec<usize> {
    let mut columns: Vec<usize> = (0..width)
        .filter(|&column| mostly(body, column, holds_amount) && !counts_rows(body, column))
        .collect();
    let has_signs =
        |&column: &usize| mostly(body, column, |cell| is_signed(measure::split_cell(cell).0));
    if columns.iter().any(has_signs) {
        columns.retain(has_signs);
    }
    columns
}

/// True for a first column of 1, 2, 3.
fn counts_rows(body: &[&Row], column: usize) -> bool {
    let is_first = |row: &&Row| row.cells.iter().take(column).all(String::is_empty);
    let numbers = body.iter().filter_map(|row| row.cell(column).parse().ok());
    body.iter().all(is_first) && is_count(&numbers.collect::<Vec<usize>>())
}

fn mostly(body: &[&Row], column: usize, holds: impl Fn(&str) -> bool) -> bool {
    let count = body.iter().filter(|row| holds(row.cell(column))).count();
    count > 0 && 2 * count >= body.len()
}

fn variety(body: &[&Row], column: usize) -> usize {
    let mut cells = BTreeSet::new();
    cells.extend(body.iter().map(|row| row.cell(column)));
    cells.len()
}

fn is_text(cell: &str) -> bool {
    has_letter(cell) && !cell.contains("://")
}

fn starts_with_word(cell: &str) -> bool {
    let letters = cell.chars().take(3).filter(|letter| letter.is_alphabetic());
    letters.count() > 1
}
