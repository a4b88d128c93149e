//! Export and Import: everything as one versioned file, merged without loss.

use super::document::{Entry, Format, Reading, VERSION};
use super::json::{self, Json};
use super::keys;
use super::store::Store;
use crate::game::calendar::Day;
use crate::game::market::Market;

pub const MAX_BYTES: usize = 10_000_000;

const APP: &str = "guess-the-price";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    TooLarge,
    NotABackup,
    Damaged,
    Newer,
}

/// One puzzle that both sides played differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub is_receipt: bool,
    pub market: Market,
    pub day: Day,
    pub backup_wins: bool,
}

/// What an import would add, by kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addition {
    Dailies,
    Receipts,
    Answers,
    Scores,
    Games,
    Other,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub conflicts: Vec<Conflict>,
    /// A count for each [`Addition`].
    pub added: [usize; 6],
    changes: Vec<(String, Vec<Entry>)>,
}

impl Plan {
    pub fn changes_nothing(&self) -> bool {
        self.changes.is_empty()
    }
}

/// A file's text, also after an editor has saved it as UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Undoes what mail and editors do. JSON text never holds a raw line break, so all of them go;
/// other white space, and byte-order marks, go only between values.
fn unwrapped(text: &str) -> String {
    let (mut in_text, mut escaped) = (false, false);
    let keep = |&character: &char| {
        if matches!(character, '\r' | '\n') {
            return false;
        }
        in_text ^= character == '"' && !escaped;
        escaped = character == '\\' && !escaped;
        in_text || !(character.is_whitespace() || character == '\u{feff}')
    };
    text.chars().filter(keep).collect()
}

impl Store {
    pub fn export(&self) -> String {
        let names = self.keys_under("");
        let mut saves = Vec::new();
        for name in &names {
            let stored = self.stored_text(name).as_deref().and_then(json::parse);
            let is_newer = |format: &Format| {
                stored.as_ref().is_some_and(|json| matches!(format.read(json), Reading::Newer))
            };
            let known = keys::format(name).filter(|format| !is_newer(format));
            // A newer release's data goes along untouched.
            saves.extend(
                known.map(|format| format.write(&self.entries(name))).or(stored).map(|json| (&**name, json)),
            );
        }
        json::object(vec![("app", APP.into()), ("v", VERSION.into()), ("saves", json::object(saves))])
            .to_string()
    }

    /// Works out what importing `text` would do, and changes nothing.
    pub fn plan_import(&self, text: &str) -> Result<Plan, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        let text = unwrapped(text);
        let file = json::parse(&text).ok_or(match &text {
            text if text.is_empty() => Refusal::Empty,
            text if text.starts_with('{') && text.contains(APP) => Refusal::Damaged,
            _ => Refusal::NotABackup,
        })?;
        match (file.get("app").and_then(Json::as_str), file.get("v").and_then(Json::as_i64)) {
            (Some(APP), Some(VERSION)) => {}
            (Some(APP), Some(version)) if version > VERSION => return Err(Refusal::Newer),
            (Some(APP), _) => return Err(Refusal::Damaged),
            _ => return Err(Refusal::NotABackup),
        }
        let mut plan = Plan::default();
        for (key, document) in file.get("saves").and_then(json::members).ok_or(Refusal::Damaged)? {
            let format = keys::format(key).ok_or(if keys::is_ours(key) {
                Refusal::Newer
            } else {
                Refusal::Damaged
            })?;
            match format.read(document) {
                Reading::Whole(entries) => self.plan_key(&mut plan, key, format, entries),
                Reading::Damaged(_) => return Err(Refusal::Damaged),
                Reading::Newer => return Err(Refusal::Newer),
            }
        }
        Ok(plan)
    }

    fn plan_key(&self, plan: &mut Plan, key: &str, format: Format, incoming: Vec<Entry>) {
        let (subject, market) = keys::subject(key);
        let kind = match subject {
            _ if format.is_board() => Addition::Scores,
            "daily" => Addition::Dailies,
            "receipt" => Addition::Receipts,
            "free" | "seen" => Addition::Answers,
            "finished" => Addition::Games,
            _ => Addition::Other,
        };
        let mut merged = self.entries(key).to_vec();
        // Each stored entry accounts for one equal entry only: a board may hold true twins.
        let mut unmatched = merged.clone();
        let mut taken = Vec::new();
        for entry in incoming {
            if let Some(place) = unmatched.iter().position(|stored| *stored == entry) {
                unmatched.remove(place);
                continue;
            }
            let backup_wins = format.rival(&merged, &entry).map(|rival| entry.rank > rival.rank);
            let conflict = match (kind, backup_wins, market, Day::parse(&entry.identity)) {
                (Addition::Dailies | Addition::Receipts, Some(backup_wins), Some(market), Some(day)) => {
                    Some(Conflict { is_receipt: kind == Addition::Receipts, market, day, backup_wins })
                }
                _ => None,
            };
            if backup_wins != Some(false) {
                let board_before = format.is_board().then(|| merged.clone());
                format.put(&mut merged, entry.clone());
                if board_before.as_ref() != Some(&merged) {
                    plan.added[kind as usize] += usize::from(conflict.is_none());
                    taken.push(entry);
                }
            }
            plan.conflicts.extend(conflict);
        }
        if !taken.is_empty() {
            plan.changes.push((key.to_owned(), taken));
        }
    }

    /// Plans afresh, since another tab may have played while the player read the plan.
    pub fn import(&self, text: &str) -> Result<(), Refusal> {
        for (key, entries) in self.plan_import(text)?.changes {
            self.put_entries(&key, entries);
        }
        Ok(())
    }
}
