//! Delimited text with a header, as publishers and spreadsheets write it.

use super::input::Input;
use super::spelling::text::plain;
use anyhow::{Context, Result, anyhow, ensure};
use csv::{ReaderBuilder, StringRecord};
use guess_the_price::is_invisible;
use std::io::Read;

/// How far down titles and blank rows may push the header.
const HEADER_WITHIN_LINES: usize = 30;

/// Follows every file. It assures a last line end, and a quote left open swallows it.
const END: &str = "\n# end of the file\n";

/// Where a header is and what it says.
#[derive(Clone)]
pub struct Sheet {
    pub delimiter: u8,
    pub header_line: u64,
    /// In lower case, without trailing blanks.
    pub columns: Vec<String>,
}

pub struct Row<'a> {
    pub line: u64,
    record: &'a StringRecord,
}

impl Row<'_> {
    /// Empty where the row stops short.
    pub fn cell(&self, column: usize) -> &str {
        clean(self.record.get(column).unwrap_or_default())
    }

    pub fn width(&self) -> usize {
        self.record.len()
    }
}

/// Takes off padding, and the marks with which spreadsheets protect text: `'2012-01`, `="2012-01"`.
fn clean(cell: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || c == '\u{1a}';
    let cell = cell.trim_matches(is_padding);
    let unquoted = cell
        .trim_start_matches('=')
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted.or(cell.strip_prefix('\'')).unwrap_or(cell)
}

/// `Product ID`, `product-id` and `product_id` are one name.
fn plain_name(name: &str) -> String {
    plain(name).replace([' ', '-'], "_")
}

fn reader<R: Read>(delimiter: u8, text: R) -> csv::Reader<R> {
    ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text)
}

impl Sheet {
    /// Each way of reading one of a file's first lines as its header.
    pub fn candidates(head: &str) -> impl Iterator<Item = Self> {
        head.lines()
            .take(HEADER_WITHIN_LINES)
            .zip(1..)
            .flat_map(|(line, header_line)| {
                b",;\t|".iter().filter_map(move |&delimiter| {
                    let record = reader(delimiter, line.as_bytes())
                        .into_records()
                        .next()?
                        .ok()?;
                    let mut columns: Vec<_> = record
                        .iter()
                        .map(|name| clean(name).to_lowercase())
                        .collect();
                    while columns.pop_if(|name| name.is_empty()).is_some() {}
                    Some(Self {
                        delimiter,
                        header_line,
                        columns,
                    })
                })
            })
    }

    /// The header that has all of `names`.
    pub fn with_columns(input: &Input, names: &[&str]) -> Result<Self> {
        let head = input.head()?;
        let missing = |sheet: &Self| {
            names
                .iter()
                .filter(|name| sheet.find(&[name]).is_none())
                .count()
        };
        let closest = Self::candidates(&head).min_by_key(missing);
        let closest = closest.context("the file is empty")?;
        for name in names {
            closest.column(&[name])?;
        }
        Ok(closest)
    }

    /// Hands `take` each row's cells in the columns called `names`.
    pub fn read_columns<const N: usize>(
        input: &Input,
        names: [&str; N],
        mut take: impl FnMut([&str; N]) -> Result<()>,
    ) -> Result<()> {
        let sheet = Self::with_columns(input, &names)?;
        let mut columns = [0; N];
        for (column, name) in columns.iter_mut().zip(names) {
            *column = sheet.column(&[name])?;
        }
        sheet.read(input, |row| take(columns.map(|column| row.cell(column))))
    }

    /// The column called by the first of `names` that the header has.
    pub fn find(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| {
            let name = plain_name(name);
            self.columns
                .iter()
                .position(|column| plain_name(column) == name)
        })
    }

    pub fn column(&self, names: &[&str]) -> Result<usize> {
        let line = self.header_line;
        let name = names[0];
        let place = self
            .find(names)
            .with_context(|| format!("line {line}: there is no {name} column"))?;
        let count = self
            .columns
            .iter()
            .filter(|&column| *column == self.columns[place])
            .count();
        ensure!(
            count == 1,
            "line {line}: there is more than one {name} column"
        );
        Ok(place)
    }

    /// Hands each row under the header to `take`, and gives an error its line.
    pub fn read(&self, input: &Input, mut take: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        self.read_unchecked(input, |row| {
            self.check_width(row)?;
            take(row)
        })
    }

    pub fn check_width(&self, row: &Row) -> Result<()> {
        ensure!(
            (self.columns.len()..row.width()).all(|column| row.cell(column).is_empty()),
            "more cells than the header has; a number with a comma needs quotes"
        );
        Ok(())
    }

    /// As [`Sheet::read`], for a caller that checks the width of only the rows it uses.
    pub fn read_unchecked(
        &self,
        input: &Input,
        mut take: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let mut reader = reader(self.delimiter, input.open()?.chain(END.as_bytes()));
        let mut record = StringRecord::new();
        let mut has_rows = false;
        loop {
            let (text, _end) = reader.get_mut().get_mut();
            text.start_record();
            let next_line = reader.position().line();
            if !reader
                .read_record(&mut record)
                .map_err(|error| anyhow!("line {next_line}: {error}"))?
            {
                ensure!(
                    has_rows,
                    "line {}: there are no rows under the header",
                    self.header_line
                );
                return Ok(());
            }
            let inner_breaks = record
                .as_slice()
                .bytes()
                .filter(|&byte| byte == b'\n')
                .count() as u64;
            let line = reader.position().line() - inner_breaks;
            ensure!(
                !record.as_slice().ends_with(END),
                "line {line}: a quote is never closed"
            );
            // The reader stands past the row's own line end.
            let row = Row {
                line: line - 1,
                record: &record,
            };
            if row.line <= self.header_line || self.is_filler(&row) {
                continue;
            }
            has_rows = true;
            take(&row).map_err(|error| anyhow!("line {}: {error:#}", row.line))?;
        }
    }

    /// A blank row, a comment, or the header again where two files were joined.
    fn is_filler(&self, row: &Row) -> bool {
        (0..row.width()).all(|column| row.cell(column).is_empty())
            || row.cell(0).starts_with('#')
            || self
                .columns
                .iter()
                .enumerate()
                .all(|(column, name)| row.cell(column).eq_ignore_ascii_case(name))
    }
}
