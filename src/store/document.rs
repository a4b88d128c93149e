//! The text under one key: a format version around a list of entries.

use super::{Entries, Entry, Record, salvage};
use serde_json::{Value, json};
use std::rc::Rc;

/// How a key keeps its records.
#[derive(Clone, Copy)]
pub enum Layout {
    /// One of each identity, the last changed last.
    List,
    /// A list that forgets what matters least once it is long. It never forgets a game under way.
    Latest,
    /// Names and values, which the shell can read before the app starts.
    Object,
    /// So many of the highest rank. Equal records may stand side by side.
    Best(usize),
    /// The last record is the game being played. Any before it wait for their turn.
    Current,
    /// One piece of the player's own work. The function gives a differing copy a key of its own.
    Work(fn(&Entry) -> Option<CopyOfWork>),
}

/// With the name of its key.
pub type CopyOfWork = (String, Rc<Entry>);

pub enum Parsed {
    Whole(Entries),
    /// With the entries that could still be read.
    Damaged(Entries),
    Newer,
}

pub fn version_of(document: &Value) -> Option<i64> {
    document.get("v")?.as_i64()
}

#[derive(Clone, Copy)]
pub struct Format {
    pub layout: Layout,
    /// With none, the text is a plain array.
    pub(super) version: Option<i64>,
    pub(super) check: fn(&Value) -> Option<Rc<Entry>>,
}

impl Format {
    pub fn of<T: Record>(layout: Layout) -> Self {
        Self {
            layout,
            version: Some(T::VERSION),
            check: |json| T::read(json).as_ref().map(Entry::of),
        }
    }

    fn is_object(self) -> bool {
        matches!(self.layout, Layout::Object)
    }

    pub fn read_text(self, text: &str) -> Parsed {
        let Ok(document) = serde_json::from_str(text) else {
            return Parsed::Damaged(self.salvage(text));
        };
        match self.read(&document) {
            Parsed::Damaged(entries) if entries.is_empty() => Parsed::Damaged(self.salvage(text)),
            parsed => parsed,
        }
    }

    pub fn read(self, document: &Value) -> Parsed {
        let data = match (version_of(document), self.version) {
            (Some(version), known) if version > known.unwrap_or(1) => return Parsed::Newer,
            (_, None) => Some(document),
            (Some(1..), Some(_)) => document.get("data"),
            _ => None,
        };
        let checked: Vec<Option<Rc<Entry>>> = match (data, self.is_object()) {
            (Some(Value::Array(items)), false) => items.iter().map(self.check).collect(),
            (Some(Value::Object(members)), true) => members
                .iter()
                .map(|(name, value)| (self.check)(&json!([name, value])))
                .collect(),
            _ => return Parsed::Damaged(Vec::new()),
        };
        let is_whole = checked.iter().all(Option::is_some);
        let entries = checked.into_iter().flatten().collect();
        if is_whole {
            Parsed::Whole(entries)
        } else {
            Parsed::Damaged(entries)
        }
    }

    fn salvage(self, text: &str) -> Entries {
        if self.is_object() {
            let members = salvage::members(text);
            members.iter().filter_map(self.check).collect()
        } else {
            salvage::records(text, self.check)
        }
    }

    pub fn write(self, entries: &[Rc<Entry>]) -> String {
        let data = if self.is_object() {
            let member = |entry: &Rc<Entry>| (entry.identity.clone(), entry.json[1].clone());
            let mut members = serde_json::Map::new();
            members.extend(entries.iter().map(member));
            Value::Object(members).to_string()
        } else {
            let texts: Vec<&str> = entries.iter().map(|entry| entry.text()).collect();
            format!("[{}]", texts.join(","))
        };
        match self.version {
            Some(version) => format!(r#"{{"v":{version},"data":{data}}}"#),
            None => data,
        }
    }
}
