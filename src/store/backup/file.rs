//! Writes a backup file, and checks the whole of one before anything is changed.

use super::text;
use crate::store::{Format, Health, Parsed, Store, Transaction, Writer, is_ours, version_of};
use serde_json::Value;

/// In characters. A browser's storage holds about half as many.
pub const MAX_LENGTH: usize = 10_000_000;

/// No character of a backup takes more, in any encoding.
pub const MAX_BYTES: usize = 4 * MAX_LENGTH;

const APP: &str = "guess-the-price";

/// Of the file around the keys, each of which has a version of its own.
const VERSION: i64 = 1;

/// How a backup's text goes on after its first brace.
const OPENING: &str = "\"app\"";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupFault {
    Empty,
    TooLarge,
    NotABackup,
    Damaged,
    Newer,
}

/// The format of a key, by its name. `None` for one that this release does not know.
pub type Formats<'a> = &'a dyn Fn(&str) -> Option<Format>;

/// Everything that is stored or waits to be.
pub fn write_backup(store: &Store, formats: Formats) -> String {
    // Reading a damaged key sets its text aside, and that belongs in the file too.
    for name in store.names("") {
        formats(&name).map(|format| store.entries(&name, format));
    }
    let member = |name: String| {
        let document = document_of(store, &name, formats(&name))?;
        Some(format!("{}:{document}", Value::from(name)))
    };
    let saves: Vec<String> = store.names("").into_iter().filter_map(member).collect();
    let saves = saves.join(",");
    let file = format!(r#"{{"app":"{APP}","v":{VERSION},"saves":{{{saves}}}}}"#);
    // Mail breaks lines at spaces, and may swallow them. No mail would carry a file near the limit.
    let escaped = file.replace(' ', "\\u0020");
    if is_too_long(&escaped) { file } else { escaped }
}

fn document_of(store: &Store, name: &str, format: Option<Format>) -> Option<String> {
    if let Some(format) = format
        && store.slot(name, format).health != Health::Newer
    {
        return Some(format.write(&store.entries(name, format)));
    }
    // A newer release's data goes along untouched. What has no version is not a save.
    let stored: Value = serde_json::from_str(&store.backend.get(name)?).ok()?;
    version_of(&stored).map(|_| stored.to_string())
}

fn is_too_long(text: &str) -> bool {
    text.len() > MAX_LENGTH && text.chars().count() > MAX_LENGTH
}

/// The keys of every backup in `text`, whatever stands around them.
pub fn read_backups(text: &str, formats: Formats) -> Result<Transaction, BackupFault> {
    if is_too_long(text) {
        return Err(BackupFault::TooLarge);
    }
    if text.trim().is_empty() {
        return Err(BackupFault::Empty);
    }
    let line = text::on_one_line(text);
    // An editor may have put another member first.
    let start = text::start_of_object(&line, OPENING)
        .or_else(|| text::start_of_object(&line, "\""))
        .ok_or(BackupFault::NotABackup)?;

    let backup = Transaction::in_memory();
    let mut rest = &line[start..];
    while !rest.is_empty() {
        let (object, after) = text::split_object(rest);
        read_file(&object, formats, &backup.writer())?;
        let next = text::start_of_object(after, OPENING).unwrap_or(after.len());
        let (between, next_file) = after.split_at(next);
        // A stray brace has ended the file early, and left saves outside it.
        if between.contains("\"guessPrice") {
            return Err(BackupFault::Damaged);
        }
        rest = next_file;
    }
    Ok(backup)
}

fn read_file(object: &str, formats: Formats, into: &Writer) -> Result<(), BackupFault> {
    let file: Value = match serde_json::from_str(object) {
        Ok(file) => file,
        Err(_) if object.contains(APP) => return Err(BackupFault::Damaged),
        Err(_) => return Err(BackupFault::NotABackup),
    };
    if file["app"] != APP {
        return Err(BackupFault::NotABackup);
    }
    match version_of(&file) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(BackupFault::Newer),
        _ => return Err(BackupFault::Damaged),
    }
    for (name, document) in file["saves"].as_object().ok_or(BackupFault::Damaged)? {
        if !is_ours(name) {
            return Err(BackupFault::Damaged);
        }
        let format = formats(name).ok_or(BackupFault::Newer)?;
        match format.read(document) {
            Parsed::Whole(entries) => into.merge(name, format, &entries),
            Parsed::Damaged(_) => return Err(BackupFault::Damaged),
            Parsed::Newer => return Err(BackupFault::Newer),
        }
    }
    Ok(())
}
