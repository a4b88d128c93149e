//! What each source's licence asks to be said.

use super::{Source, table};

/// Compiled in, because every market shares the table and only About shows it.
const LICENCES: &str = include_str!("../../assets/catalogue/licences.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Licence {
    pub name: &'static str,
    /// In the licensor's own words where it prescribes them, so it is not translated.
    pub statement: &'static str,
    pub link: &'static str,
}

/// `None` for a source that is in the public domain or states no licence.
pub fn licence_of(source: &Source) -> Option<Licence> {
    let mut found = None;
    let read = table::LICENCES.read_records(LICENCES, &mut |row| {
        if row.get("licence") == source.licence {
            found = Some(Licence {
                name: source.licence,
                statement: row.get("statement"),
                link: row.get("link"),
            });
        }
        Ok(())
    });
    read.ok().and(found)
}
