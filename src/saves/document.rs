//! The text under one key: a format version around a list of entries.

use super::merge::{self, Entry};
use super::records::Record;
use super::salvage;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub const VERSION: i64 = 1;

/// How many entries a [`Layout::Latest`] keeps.
pub const LATEST: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    List,
    /// A list that forgets its oldest entries.
    Latest,
    /// Names and values, which the shell can read before the app starts.
    Object,
    Board,
    /// Classic's board: a plain array with no version.
    BareBoard,
}

pub enum Reading {
    Whole(Vec<Entry>),
    /// With the entries that could still be read.
    Damaged(Vec<Entry>),
    Newer,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Document<'a> {
    List {
        v: i64,
        data: Vec<&'a Value>,
    },
    Object {
        v: i64,
        data: BTreeMap<&'a str, &'a Value>,
    },
    Bare(Vec<&'a Value>),
}

pub fn version_of(document: &Value) -> Option<i64> {
    document.get("v")?.as_i64()
}

#[derive(Clone, Copy)]
pub struct Format {
    pub layout: Layout,
    check: fn(&Value) -> Option<Entry>,
}

impl Format {
    pub fn of<T: Record>(layout: Layout) -> Self {
        Self {
            layout,
            check: |json| T::read(json).as_ref().map(Entry::of),
        }
    }

    pub fn read_text(self, text: &str) -> Reading {
        let Ok(document) = serde_json::from_str(text) else {
            return Reading::Damaged(self.salvage(text));
        };
        match self.read(&document) {
            Reading::Damaged(entries) if entries.is_empty() => Reading::Damaged(self.salvage(text)),
            reading => reading,
        }
    }

    pub fn read(self, document: &Value) -> Reading {
        let data = match version_of(document) {
            Some(version) if version > VERSION => return Reading::Newer,
            _ if self.layout == Layout::BareBoard => Some(document),
            Some(VERSION) => document.get("data"),
            _ => None,
        };
        let checked: Vec<Option<Entry>> = match (data, self.layout == Layout::Object) {
            (Some(Value::Array(items)), false) => items.iter().map(self.check).collect(),
            (Some(Value::Object(members)), true) => members
                .iter()
                .map(|(name, value)| (self.check)(&json!([name, value])))
                .collect(),
            _ => return Reading::Damaged(Vec::new()),
        };
        let is_whole = checked.iter().all(Option::is_some);
        let entries = checked.into_iter().flatten().collect();
        if is_whole {
            Reading::Whole(entries)
        } else {
            Reading::Damaged(entries)
        }
    }

    fn salvage(self, text: &str) -> Vec<Entry> {
        if self.layout == Layout::Object {
            let members = salvage::members(text);
            members.iter().filter_map(self.check).collect()
        } else {
            salvage::records(text, self.check)
        }
    }

    pub fn write(self, entries: &[Entry]) -> Document<'_> {
        let values = entries.iter().map(|entry| &entry.json);
        match self.layout {
            Layout::BareBoard => Document::Bare(values.collect()),
            Layout::List | Layout::Latest | Layout::Board => Document::List {
                v: VERSION,
                data: values.collect(),
            },
            Layout::Object => Document::Object {
                v: VERSION,
                data: values
                    .filter_map(|pair| Some((pair.get(0)?.as_str()?, pair.get(1)?)))
                    .collect(),
            },
        }
    }

    /// What [`Self::write`] makes, as text.
    pub fn write_text(self, entries: &[Entry]) -> String {
        if self.layout != Layout::List {
            let document = self.write(entries);
            return serde_json::to_string(&document).expect("JSON values can always be written");
        }
        let texts: Vec<&str> = entries.iter().map(Entry::text).collect();
        format!(r#"{{"v":{VERSION},"data":[{}]}}"#, texts.join(","))
    }

    /// Like [`Self::join`], where the later always wins.
    pub fn put(self, mut earlier: Vec<Entry>, later: Vec<Entry>) -> Vec<Entry> {
        // A move changes one entry of what may be thousands.
        if let (Layout::List, [entry]) = (self.layout, later.as_slice()) {
            earlier.retain(|other| other.identity != entry.identity);
            earlier.extend(later);
            return earlier;
        }
        self.join(earlier, later, |_, _| true)
    }

    /// Ranks scores into a board. Anything else goes last, if it `replaces` its earlier self.
    pub fn join(
        self,
        earlier: Vec<Entry>,
        later: Vec<Entry>,
        replaces: impl Fn(&Entry, &Entry) -> bool,
    ) -> Vec<Entry> {
        match self.layout {
            Layout::Board | Layout::BareBoard => merge::board(&earlier, &later),
            Layout::List | Layout::Object => merge::list(earlier, later, replaces),
            Layout::Latest => {
                let mut entries = merge::list(earlier, later, replaces);
                entries.split_off(entries.len().saturating_sub(LATEST))
            }
        }
    }
}
