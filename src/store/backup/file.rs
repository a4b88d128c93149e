//! Writes a backup file, and checks the whole of one before anything is changed.

use super::text;
use crate::store::{
    Format, Health, Parsed, Photo, PhotoId, Store, Transaction, is_in_family, is_ours, version_of,
};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

/// Room for all the photos that a phone may keep, and for all that a browser's storage holds.
pub const MAX_BYTES: usize = 80_000_000;

/// No mail carries a longer text, so its spaces need no escaping.
const LONGEST_MAIL: usize = 10_000_000;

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

/// What a file holds.
pub struct Backup {
    pub saves: Transaction,
    pub photos: Vec<Photo>,
}

/// Everything that is stored or waits to be.
pub fn write_backup(store: &Store, formats: Formats, photos: &[Photo]) -> String {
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
    // Mail breaks lines at spaces, and may swallow them.
    let escaped = saves.replace(' ', "\\u0020");
    let saves = if escaped.len() > LONGEST_MAIL {
        saves
    } else {
        escaped
    };
    let mut file = format!(r#"{{"app":"{APP}","v":{VERSION},"saves":{{{saves}}}"#);
    if !photos.is_empty() {
        let member =
            |photo: &Photo| format!(r#""{}":"{}""#, photo.id, STANDARD.encode(&photo.jpeg));
        let photos: Vec<String> = photos.iter().map(member).collect();
        file.extend([r#","photos":{"#, &photos.join(","), "}"]);
    }
    file + "}"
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

/// What every backup in `text` holds, whatever stands around them. Keys outside `family` are
/// passed over, and the family `""` is everything.
pub fn read_backups(text: &str, family: &str, formats: Formats) -> Result<Backup, BackupFault> {
    if text.len() > MAX_BYTES {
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

    let mut backup = Backup {
        saves: Transaction::in_memory(),
        photos: Vec::new(),
    };
    let mut rest = &line[start..];
    while !rest.is_empty() {
        let (object, after) = text::split_object(rest);
        read_file(&object, family, formats, &mut backup)?;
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

fn read_file(
    object: &str,
    family: &str,
    formats: Formats,
    into: &mut Backup,
) -> Result<(), BackupFault> {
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
        if !is_in_family(name, family) {
            continue;
        }
        let format = formats(name).ok_or(BackupFault::Newer)?;
        match format.read(document) {
            Parsed::Whole(entries) => into.saves.writer().merge(name, format, &entries),
            Parsed::Damaged(_) => return Err(BackupFault::Damaged),
            Parsed::Newer => return Err(BackupFault::Newer),
        }
    }
    for (id, jpeg) in file["photos"].as_object().into_iter().flatten() {
        let photo = read_photo(id, jpeg).ok_or(BackupFault::Damaged)?;
        into.photos.push(photo);
    }
    Ok(())
}

fn read_photo(id: &str, jpeg: &Value) -> Option<Photo> {
    Photo::checked(PhotoId::parse(id)?, STANDARD.decode(jpeg.as_str()?).ok()?)
}
