//! Decides whether a list is a table, and cuts it into cells.

use super::amount::is_amount;
use super::plain::{has_digit, is_blank};
use super::{headings, measure};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// Later columns are not looked at.
const MOST_COLUMNS: usize = 64;
/// A quote that stays open for longer is a stray one.
const MOST_LINES_IN_ROW: usize = 20;

pub struct Row<'a> {
    /// Of the line on which it starts.
    pub number: usize,
    pub text: &'a str,
    pub cells: Vec<String>,
    pub has_amount: bool,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn is_header(&self) -> bool {
        let heads_prices = |cell: &String| headings::is_price(cell) || headings::is_sum(cell);
        !self.has_amount && self.filled() > 1 && self.cells.iter().any(heads_prices)
    }

    /// The commas of `Leche 1,25` and of `Eggs, 12, 2.50` are a writer's, and not a table's.
    fn has_bare_comma(&self) -> bool {
        self.text.match_indices(',').any(|(place, _)| {
            let (before, after) = (&self.text[..place], &self.text[place + 1..]);
            let is_in_number =
                before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
            !is_in_number && (!after.starts_with(' ') || before.ends_with(['"', ' ']))
        })
    }
}

/// True also for `$1.49/lb`. `3.` numbers a line.
pub fn holds_amount(cell: &str) -> bool {
    let is_numbering = cell
        .strip_suffix('.')
        .is_some_and(|digits| digits.ends_with(char::is_numeric));
    !is_numbering && (is_amount(cell) || measure::split_cell(cell).1.is_some())
}

/// `None` for typed lines. Every line of `text` ends in a line feed.
pub fn split(text: &str) -> Option<Vec<Row<'_>>> {
    [b'\t', b';', b'|', b','].into_iter().find_map(|delimiter| {
        if !text.contains(char::from(delimiter)) {
            return None;
        }
        let rows = rows_of(text, delimiter);
        is_table(&rows, delimiter).then_some(rows)
    })
}

fn is_table(rows: &[Row], delimiter: u8) -> bool {
    let is_delimited = |row: &Row| delimiter != b',' || row.has_bare_comma();
    let is_cut = |row: &&Row| row.filled() > 1 && row.has_amount;
    let mut top = rows.iter().take_while(|row| !row.has_amount);
    match top.find(|row| row.is_header()) {
        Some(header) if is_delimited(header) => true,
        // "Gifts, with prices" may be a title, so the rows must be written as it is.
        Some(_) => {
            let mut cut = rows.iter().filter(is_cut);
            cut.any(|row| is_delimited(row) || row.text.contains(", "))
        }
        None => {
            let cut = rows.iter().filter(is_cut).filter(|row| is_delimited(row));
            let cut = cut.count();
            cut > 0 && 2 * cut >= rows.iter().filter(|row| has_digit(row.text)).count()
        }
    }
}

fn rows_of(text: &str, delimiter: u8) -> Vec<Row<'_>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut rows = Vec::new();
    let (mut rest, mut number) = (text, 1);
    while let Some(line) = rest.split_inclusive('\n').next() {
        let mut length = line.len();
        if !is_blank(line) {
            let cells;
            (cells, length) = first_row(&mut reader, rest, char::from(delimiter));
            rows.push(Row {
                number,
                text: rest[..length].trim_end_matches('\n'),
                has_amount: cells.iter().any(|cell| holds_amount(cell)),
                cells,
            });
        }
        number += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    rows
}

/// The cells of the row that starts `text`, and its length. A quoted cell may hold line breaks,
/// but one that holds other rows' prices began with a stray quote.
fn first_row(reader: &mut Reader, text: &str, delimiter: char) -> (Vec<String>, usize) {
    let line = text.split_inclusive('\n').next().unwrap_or(text);
    let holds_rows = |cell: &String| {
        cell.contains('\n')
            && cell.contains(delimiter)
            && cell.split(['\n', delimiter]).any(holds_amount)
    };
    let lines = text.split_inclusive('\n').take(MOST_LINES_IN_ROW);
    record(reader, line)
        .or_else(|| record(reader, &text[..lines.map(str::len).sum()]))
        .filter(|(cells, _)| !cells.iter().any(holds_rows))
        .unwrap_or_else(|| {
            let (before, after) = line.rsplit_once('"').unwrap_or((line, ""));
            let mended = record(reader, &[before, after].concat());
            let cells = mended.map_or_else(|| vec![cell_of(line)], |(cells, _)| cells);
            (cells, line.len())
        })
}

/// The first record's cells and length, if it ends within `text`.
fn record(reader: &mut Reader, text: &str) -> Option<(Vec<String>, usize)> {
    reader.reset();
    let mut field = vec![0; text.len()];
    let mut cells = Vec::new();
    let mut position = 0;
    loop {
        let rest = Some(&text.as_bytes()[position..]).filter(|rest| !rest.is_empty())?;
        let (result, read, written) = reader.read_field(rest, &mut field);
        let ReadFieldResult::Field { record_end } = result else {
            return None;
        };
        position += read;
        if cells.len() < MOST_COLUMNS {
            cells.push(cell_of(&String::from_utf8_lossy(&field[..written])));
        }
        if record_end {
            return Some((cells, position));
        }
    }
}

/// Without the wrapping that keeps a spreadsheet from reformatting it: `="1.50"` or `'1.50`.
fn cell_of(cell: &str) -> String {
    let cell = cell.trim();
    let formula = cell
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'));
    let marked = cell.strip_prefix('\'').filter(|rest| is_amount(rest));
    formula.or(marked).unwrap_or(cell).to_owned()
}
