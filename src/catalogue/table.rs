//! The catalogue's tab-separated tables, read by the names of their columns.

use std::fmt;

/// A table's name, which is also its file's, and the columns that it must have. It may have more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub name: &'static str,
    pub header: &'static str,
}

pub const EDITION: Table = Table {
    name: "edition",
    header: "edition",
};
pub const SOURCES: Table = Table {
    name: "sources",
    header: "id\tkind\tpublisher\tlicence\tlink",
};
pub const NOTES: Table = Table {
    name: "notes",
    header: "id\tkind\ten",
};
pub const PRODUCTS: Table = Table {
    name: "products",
    header: "id\tcategory\tpicture\ttags\tname_en\tquantity_en\tname_local",
};
pub const PRICES: Table = Table {
    name: "prices",
    header: "product\tdate\tamount\tsource\tnotes",
};
pub const TWINS: Table = Table {
    name: "twins",
    header: "product\ttwin",
};
/// For a history that has ended: the shelf's product that is the like thing, in the same quantity.
pub const LIKES: Table = Table {
    name: "likes",
    header: "product\tlike",
};
pub const REFERENCES: Table = Table {
    name: "references",
    header: "series\tdate\tvalue\tsource",
};
pub const REMARKS: Table = Table {
    name: "remarks",
    header: "topic\ten",
};
/// What each licence asks to be said. Every market shares it.
pub const LICENCES: Table = Table {
    name: "licences",
    header: "licence\tstatement\tlink",
};
pub const SEASONS: Table = Table {
    name: "seasons",
    header: "puzzle\tseason\tfirst_day\tadded\tper_day",
};
pub const SCHEDULE: Table = Table {
    name: "schedule",
    header: "puzzle\tseason\tlane\tproduct\tdate\tamount",
};

#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    pub table: &'static str,
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.tsv, line {}: {}", self.table, self.line, self.cause)
    }
}

impl std::error::Error for Fault {}

/// What is wrong with a row.
pub(super) type Cause = &'static str;

/// The cells of a table's own columns, in the order of its `header`. The rest are empty.
pub type Row = [&'static str; 9];

/// One row, with the names of its columns.
pub(super) struct NamedRow<'a> {
    columns: &'a [&'static str],
    cells: &'a [&'static str],
}

impl NamedRow<'_> {
    /// Empty where the table lacks the column, or the row leaves it off.
    pub fn get(&self, column: &str) -> &'static str {
        let mut cells = self.columns.iter().zip(self.cells);
        let found = cells.find(|&(&name, _)| name == column);
        found.map_or("", |(_, cell)| cell)
    }

    pub fn filled(&self, column: &str, if_empty: Cause) -> Result<&'static str, Cause> {
        match self.get(column) {
            "" => Err(if_empty),
            cell => Ok(cell),
        }
    }
}

impl Table {
    /// Hands each row of `text` to `take`, and gives a cause that it returns its line.
    pub fn read(
        self,
        text: &'static str,
        take: &mut dyn FnMut(Row) -> Result<(), &'static str>,
    ) -> Result<(), Fault> {
        self.read_records(text, &mut |record| {
            let mut row = Row::default();
            for (cell, column) in row.iter_mut().zip(self.columns()) {
                *cell = record.get(column);
            }
            take(row)
        })
    }

    /// Like [`Self::read`], with every column that the text has.
    pub(super) fn read_records(
        self,
        text: &'static str,
        take: &mut dyn FnMut(&NamedRow) -> Result<(), Cause>,
    ) -> Result<(), Fault> {
        let fault = |line, cause: &str| Fault {
            table: self.name,
            line,
            cause: cause.to_owned(),
        };
        let mut lines = text.lines();
        let Some(header) = lines.next() else {
            return Ok(());
        };
        let columns: Vec<&str> = header.split('\t').collect();
        if let Some(missing) = self.columns().find(|column| !columns.contains(column)) {
            return Err(fault(1, &format!("the header has no column `{missing}`")));
        }

        let mut cells = Vec::new();
        for (line, number) in lines.zip(2..) {
            if line.is_empty() {
                continue;
            }
            cells.clear();
            cells.extend(line.split('\t'));
            if cells.len() > columns.len() {
                return Err(fault(number, "more cells than columns"));
            }
            let record = NamedRow {
                columns: &columns,
                cells: &cells,
            };
            take(&record).map_err(|cause| fault(number, cause))?;
        }
        Ok(())
    }

    fn columns(self) -> impl Iterator<Item = &'static str> {
        self.header.split('\t')
    }
}
