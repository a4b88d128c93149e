//! The text under one key: a format version around a list of entries.

use super::json::{self, Json, items, row};
use super::records::Record;
use crate::game::board::{self, Score};

pub const VERSION: i64 = 1;

/// A record that has been checked, with what a merge needs to know about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub json: Json,
    pub identity: String,
    pub rank: i64,
}

impl Entry {
    pub fn of<T: Record>(record: &T) -> Self {
        Self { json: record.write(), identity: record.identity(), rank: record.rank() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    List,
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

#[derive(Clone, Copy)]
pub struct Format {
    layout: Layout,
    check: fn(&Json) -> Option<Entry>,
}

impl Format {
    pub fn of<T: Record>(layout: Layout) -> Self {
        Self { layout, check: |json| T::read(json).as_ref().map(Entry::of) }
    }

    pub fn is_board(self) -> bool {
        matches!(self.layout, Layout::Board | Layout::BareBoard)
    }

    pub fn read_text(self, text: &str) -> Reading {
        match json::parse(text) {
            Some(json) => self.read(&json),
            None => Reading::Damaged(self.salvage(text)),
        }
    }

    pub fn read(self, document: &Json) -> Reading {
        let data = match document.get("v").and_then(Json::as_i64) {
            Some(version) if version > VERSION => return Reading::Newer,
            _ if self.layout == Layout::BareBoard => Some(document),
            Some(VERSION) => document.get("data"),
            _ => None,
        };
        let checked: Option<Vec<Option<Entry>>> = match self.layout {
            Layout::Object => data.and_then(json::members).map(|members| {
                members.into_iter().map(|(name, value)| (self.check)(&row![name, value.clone()])).collect()
            }),
            _ => data.and_then(items).map(|items| items.iter().map(self.check).collect()),
        };
        let Some(checked) = checked else { return Reading::Damaged(self.salvage(&document.to_string())) };
        let is_whole = checked.iter().all(Option::is_some);
        let entries = checked.into_iter().flatten().collect();
        if is_whole { Reading::Whole(entries) } else { Reading::Damaged(entries) }
    }

    /// Picks the entries out of text that is cut short or broken in the middle.
    fn salvage(self, text: &str) -> Vec<Entry> {
        let (mut entries, mut read_to) = (Vec::new(), 0);
        for (start, byte) in text.bytes().enumerate() {
            if start >= read_to
                && matches!(byte, b'[' | b'{')
                && let Some((json, length)) = json::parse_start(&text[start..])
                && let Some(entry) = (self.check)(&json)
            {
                entries.push(entry);
                read_to = start + length;
            }
        }
        entries
    }

    pub fn write(self, entries: &[Entry]) -> Json {
        let data = match self.layout {
            Layout::Object => {
                let value = |entry: &Entry| items(&entry.json)?.get(1).cloned();
                json::object(
                    entries.iter().filter_map(|entry| Some((&*entry.identity, value(entry)?))).collect(),
                )
            }
            _ => Json::Array(entries.iter().map(|entry| entry.json.clone()).collect()),
        };
        match self.layout {
            Layout::BareBoard => data,
            _ => json::object(vec![("v", VERSION.into()), ("data", data)]),
        }
    }

    /// Ranks a score into a board. Anything else goes last, in place of its older self.
    pub fn put(self, entries: &mut Vec<Entry>, entry: Entry) {
        if self.is_board() {
            let mut ranked = Vec::new();
            for score in entries.iter().chain([&entry]).filter_map(|entry| Score::read(&entry.json)) {
                board::enter(&mut ranked, score);
            }
            *entries = ranked.iter().map(Entry::of).collect();
        } else {
            entries.retain(|old| old.identity != entry.identity);
            entries.push(entry);
        }
    }

    /// The entry that `entry` would replace.
    pub fn rival<'a>(self, entries: &'a [Entry], entry: &Entry) -> Option<&'a Entry> {
        entries.iter().find(|old| !self.is_board() && old.identity == entry.identity)
    }
}
