//! Reads a table's rows by its columns.

use super::amount::{is_signed, is_unit};
use super::numbering::without_marker;
use super::plain::has_letter;
use super::rows::Row;
use super::{Cause, Columns, Found, Line, Reading, columns, headings, lines, magnitude, measure};
use crate::catalogue::MOST_ITEMS;

const EXAMPLES: usize = 3;

/// A table as the player is shown it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub columns: Columns,
    /// All but the empty ones.
    pub shown: Vec<Column>,
    pub(super) header_line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// From 0.
    pub place: usize,
    /// Empty where there is no header.
    pub heading: String,
    pub examples: Vec<String>,
}

/// `None` if no column could hold prices, as in typed lines with a tab after their numbers.
pub fn read(rows: &[Row], chosen: Option<Columns>) -> Option<(Vec<Line<Found>>, Table)> {
    let header_place = header_of(rows);
    let start = header_place.map_or(0, |place| place + 1);
    let header = header_place.map(|place| &rows[place]);
    let body = Vec::from_iter(rows[start..].iter().filter(|row| row.filled() > 1));
    let sample = &body[..body.len().min(MOST_ITEMS)];
    let width = header.map_or_else(|| usual_width(sample), |header| header.cells.len());

    let guessed = columns::guess(header, sample, width)?;
    let fits = |columns: &Columns| {
        let places = [columns.name, columns.size, columns.price];
        places.into_iter().flatten().all(|place| place < width)
    };
    let columns = chosen.filter(fits).unwrap_or(guessed);
    let heading = |column: Option<usize>| header.zip(column).map_or("", |(row, at)| row.cell(at));
    let layout = Layout {
        columns,
        width,
        sign: headings::unit_in(heading(columns.price)),
        scale: magnitude::of_heading(heading(columns.price)),
        price_is_for: measure::of_heading(heading(columns.price)),
        size_is_in: measure::of_heading(heading(columns.size)),
    };

    let is_header_again = |row: &Row| header.is_some_and(|header| header.cells == row.cells);
    let is_total = |row: &Row| row.filled() == 2 && headings::is_total(row.cell(0));
    let line = |(place, row): (usize, &Row)| Line {
        number: row.number,
        text: row.text.to_owned(),
        reading: if place < start || is_header_again(row) || is_total(row) {
            Reading::Heading
        } else if let [typed] = row.cells.as_slice() {
            lines::read_line(without_marker(typed))
        } else {
            layout.read(row).map_or_else(Reading::Fault, Reading::Item)
        },
    };
    let column = |place: usize| {
        let cells = body.iter().map(|row| row.cell(place));
        let examples = cells.filter(|cell| !cell.is_empty()).take(EXAMPLES);
        Column {
            place,
            heading: heading(Some(place)).to_owned(),
            examples: examples.map(str::to_owned).collect(),
        }
    };
    let is_used =
        |column: &Column| !column.examples.is_empty() || columns.role_of(column.place).is_some();
    let table = Table {
        columns,
        shown: (0..width).map(column).filter(is_used).collect(),
        header_line: header.map(|header| header.number),
    };
    Some((rows.iter().enumerate().map(line).collect(), table))
}

/// Below a row with an amount, a header must name both columns: "Price gun" may be an item.
fn header_of(rows: &[Row]) -> Option<usize> {
    let names_both =
        |row: &Row| row.is_header() && row.cells.iter().any(|cell| headings::is_name(cell));
    let is_item = |row: &Row| row.filled() > 1 && row.has_amount;
    let top = &rows[..rows.iter().position(is_item).unwrap_or(rows.len())];
    (top.iter().position(names_both))
        .or_else(|| top.iter().rposition(Row::is_header))
        .or_else(|| rows.iter().position(names_both))
}

/// Of two widths that are as common, the narrower.
fn usual_width(body: &[&Row]) -> usize {
    let widths = || body.iter().map(|row| row.cells.len());
    let rank = |&width: &usize| {
        let count = widths().filter(|&other| other == width).count();
        (count, std::cmp::Reverse(width))
    };
    widths().max_by_key(rank).unwrap_or(0)
}

/// Where a row's parts are, and what the header says of them all.
struct Layout<'a> {
    columns: Columns,
    width: usize,
    sign: Option<&'a str>,
    scale: Option<i64>,
    price_is_for: Option<String>,
    size_is_in: Option<String>,
}

impl Layout<'_> {
    fn read(&self, row: &Row) -> Result<Found, Cause> {
        let mut extra = row.cells.iter().skip(self.width);
        if extra.any(|cell| !cell.is_empty()) {
            return Err(Cause::ExtraCells);
        }
        let (Some(name), Some(column)) = (self.columns.name, self.columns.price) else {
            return Err(Cause::ColumnsNotChosen);
        };
        let (price, unit) = measure::split_cell(row.cell(column));
        if price.is_empty() {
            return Err(Cause::NoPrice);
        }
        let beside = [column + 1, column.saturating_sub(1)].map(|at| self.spare_cell(row, at));
        let sign = beside.into_iter().find(|cell| is_unit(cell)).or(self.sign);

        let mut name = without_marker(row.cell(name)).to_owned();
        let mut size = self.size(row);
        // The size on the card must be what the price buys.
        if let Some(unit) = unit.or(self.price_is_for.as_deref()) {
            if !size.is_empty() && size != unit && !name.is_empty() {
                name = format!("{name}, {size}");
            }
            size = unit.to_owned();
        }
        Ok(Found {
            name,
            size,
            price: match sign {
                Some(sign) if !is_signed(price) => format!("{price} {sign}"),
                _ => price.to_owned(),
            },
            scale: magnitude::of_cell(beside[0]).or(self.scale).unwrap_or(1),
            is_bare: false,
        })
    }

    /// A plain number takes its measure from the next cell, or from its heading.
    fn size(&self, row: &Row) -> String {
        let Some(column) = self.columns.size else {
            return String::new();
        };
        let size = row.cell(column);
        let next = Some(self.spare_cell(row, column + 1)).filter(|cell| measure::is_measure(cell));
        match next.or(self.size_is_in.as_deref()) {
            Some(measure) if !size.is_empty() && !has_letter(size) => format!("{size} {measure}"),
            _ => size.to_owned(),
        }
    }

    fn spare_cell<'r>(&self, row: &'r Row, column: usize) -> &'r str {
        if Some(column) == self.columns.name {
            ""
        } else {
            row.cell(column)
        }
    }
}
