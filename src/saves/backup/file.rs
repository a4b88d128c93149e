//! Writes a backup file, and checks the whole of one before anything is changed.

use super::text;
use crate::saves::document::{Reading, VERSION, version_of};
use crate::saves::keys::{self, Key, Kind};
use crate::saves::merge::{self, Entry};
use crate::saves::records::Record;
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

pub const MAX_BYTES: usize = 10_000_000;

/// A year of every game adds about ten keys.
const MAX_KEYS: usize = 1000;

const APP: &str = "guess-the-price";

/// How a backup's text goes on after its first brace.
const OPENING: &str = "\"app\"";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    TooLarge,
    NotABackup,
    Damaged,
    Newer,
}

#[derive(Serialize)]
struct File {
    app: &'static str,
    v: i64,
    saves: BTreeMap<String, Value>,
}

pub fn write(saves: BTreeMap<String, Value>) -> String {
    let file = File {
        app: APP,
        v: VERSION,
        saves,
    };
    let text = serde_json::to_string(&file).expect("JSON values can always be written");
    // Mail breaks lines at spaces, and may swallow them.
    text.replace(' ', "\\u0020")
}

/// The checked entries under each key.
#[derive(Default)]
pub struct Backup {
    pub saves: BTreeMap<String, (Kind, Vec<Entry>)>,
}

impl Backup {
    /// Reads every backup in `text`, whatever stands around them.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        if text.trim().is_empty() {
            return Err(Refusal::Empty);
        }
        let line = text::on_one_line(text);
        // An editor may have put another member first.
        let start = text::start_of_object(&line, OPENING)
            .or_else(|| text::start_of_object(&line, "\""))
            .ok_or(Refusal::NotABackup)?;

        let mut backup = Self::default();
        let mut rest = &line[start..];
        while !rest.is_empty() {
            let (object, after) = text::split_object(rest);
            backup.add_file(&object)?;
            let next = text::start_of_object(after, OPENING).unwrap_or(after.len());
            let (between, next_file) = after.split_at(next);
            // A stray brace has ended the file early, and left saves outside it.
            if between.contains("\"guessPrice") {
                return Err(Refusal::Damaged);
            }
            rest = next_file;
        }
        Ok(backup)
    }

    fn add_file(&mut self, object: &str) -> Result<(), Refusal> {
        let file: Value = match serde_json::from_str(object) {
            Ok(file) => file,
            Err(_) if object.contains(APP) => return Err(Refusal::Damaged),
            Err(_) => return Err(Refusal::NotABackup),
        };
        if file["app"] != APP {
            return Err(Refusal::NotABackup);
        }
        match version_of(&file) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Refusal::Newer),
            _ => return Err(Refusal::Damaged),
        }
        let saves = file["saves"].as_object().ok_or(Refusal::Damaged)?;
        if self.saves.len() + saves.len() > MAX_KEYS {
            return Err(Refusal::TooLarge);
        }
        for (key, document) in saves {
            self.add_key(key, document)?;
        }
        Ok(())
    }

    fn add_key(&mut self, key: &str, document: &Value) -> Result<(), Refusal> {
        if !keys::is_ours(key) {
            return Err(Refusal::Damaged);
        }
        let kind = Kind::of(key).ok_or(Refusal::Newer)?;
        if kind == Kind::Board && keys::board(keys::market_of(key)).name != key {
            return Err(Refusal::Newer);
        }
        let entries = match kind.format().read(document) {
            Reading::Whole(entries) => entries,
            Reading::Damaged(_) => return Err(Refusal::Damaged),
            Reading::Newer => return Err(Refusal::Newer),
        };
        let (_, earlier) = self.saves.remove(key).unwrap_or((kind, Vec::new()));
        let later = match kind {
            // A score that two files share counts once.
            Kind::Board | Kind::ClassicBoard => merge::without(entries, &earlier),
            _ => entries,
        };
        let joined = kind.format().join(earlier, later, Entry::beats);
        self.saves.insert(key.to_owned(), (kind, joined));
        Ok(())
    }

    /// The records under a key, in every year of it.
    pub fn list<T: Record>(&self, key: &Key<T>) -> Vec<T> {
        let years = format!("{}.", key.name);
        self.saves
            .iter()
            .filter(|(name, _)| **name == key.name || name.starts_with(&years))
            .flat_map(|(_, (_, entries))| entries)
            .filter_map(|entry| T::read(&entry.json))
            .collect()
    }
}
