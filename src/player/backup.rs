//! Export and Import. An import lowers no best and no streak, and counts nothing twice.

use super::answers::{Answered, keep_for_album};
use super::boards::Score;
use super::photos::PhotoIds;
use super::{
    Content, GameSaves, History, KeyFamily, Settings, album, all_key_families, boards, migrate,
    photos, settings,
};
use crate::domain::{LocalDay, Market};
use crate::store::{
    Backup, BackupFault, Entries, Photo, Stage, Store, Transaction, is_in_family, read_backups,
    without, write_backup,
};
use std::collections::{BTreeMap, BTreeSet};
use std::iter::once;

fn family_of<'a>(families: &'a [KeyFamily], name: &str) -> Option<&'a KeyFamily> {
    families
        .iter()
        .find(|family| is_in_family(name, &family.name))
}

pub fn export(store: &Store, games: &[GameSaves], photos: &[Photo]) -> String {
    let families = all_key_families(games);
    store.storage_changed();
    write_backup(
        store,
        &|name| Some(family_of(&families, name)?.format),
        photos,
    )
}

/// How many records of one kind an import adds, and how many it replaces with a better copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub added: usize,
    pub improved: usize,
}

/// What an import would do, as the player reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub changes_anything: bool,
    pub gains: BTreeMap<Content, Gain>,
    /// Some that this phone has not chosen.
    pub takes_settings: bool,
    /// This phone's scores that better ones push off their boards.
    pub leaving: Vec<(Option<Market>, Score)>,
}

/// A backup that has been read and checked, and is not yet stored.
pub struct Import {
    saves: Transaction,
    /// To be stored first, so that no quiz is ever without its photos.
    pub photos: Vec<Photo>,
    pub preview: Preview,
}

impl Import {
    pub fn new(
        store: &Store,
        games: &[GameSaves],
        text: &str,
        kept_photos: &PhotoIds,
        today: LocalDay,
    ) -> Result<Self, BackupFault> {
        let families = all_key_families(games);
        let Backup { saves, photos } =
            read_backups(text, "", &|name| Some(family_of(&families, name)?.format))?;
        let merged = merge(store, &saves, games, today);
        let photos = photos::to_add(photos, &merged, kept_photos);
        let mut preview = Preview::between(store, &merged, &families);
        if !photos.is_empty() {
            preview.changes_anything = true;
            preview.gains.entry(Content::Photos).or_default().added = photos.len();
        }
        Ok(Self {
            saves,
            photos,
            preview,
        })
    }

    /// Returns false, and changes nothing, unless storage takes all of it. It merges afresh, since
    /// another tab may have played since the preview.
    pub fn store(&self, store: &Store, games: &[GameSaves], today: LocalDay) -> bool {
        merge(store, &self.saves, games, today).commit(store)
    }
}

/// The player's saves with a backup's added. Neither is changed.
fn merge(store: &Store, backup: &Store, games: &[GameSaves], today: LocalDay) -> Transaction {
    let families = all_key_families(games);
    let backup = Transaction::on(backup);
    store.storage_changed();
    migrate(&backup.writer(), games, today.day);
    let histories = [store, &backup].map(|saves| History::read(saves, &families, today));
    settings::drop_appearance(&backup.writer());
    for game in games {
        (game.prepare_import)(&backup.writer(), store, today);
    }

    let merged = Transaction::on(store);
    for name in backup.names("") {
        if let Some(KeyFamily { format, .. }) = family_of(&families, &name) {
            merged
                .writer()
                .import(&name, *format, &backup.entries(&name, *format));
        }
    }
    let history = History::read(&merged, &families, today);
    keep_albums(&merged, &histories, &history);
    merged
}

/// An answer that collected a product may have given way to a later one.
fn keep_albums(merged: &Transaction, before: &[History], after: &History) {
    for market in Market::ALL {
        let still_collected = album::collected(after, market);
        for history in before {
            for (product, (day, answer)) in album::collected(history, market) {
                if !still_collected.contains_key(product) {
                    let answer = answer.clone();
                    keep_for_album(&merged.writer(), market, Answered { day, answer });
                }
            }
        }
    }
}

impl Preview {
    fn between(before: &Store, after: &Store, families: &[KeyFamily]) -> Self {
        let mut preview = Self {
            takes_settings: Settings::choices(before) != Settings::choices(after),
            ..Self::default()
        };
        for name in after.names("") {
            let Some(family) = family_of(families, &name) else {
                continue;
            };
            let [old, new] = [before, after].map(|store| store.entries(&name, family.format));
            preview.changes_anything |= old != new;
            if let Some(content) = family.content.filter(|_| old != new) {
                preview.count(content, &old, &new);
            }
        }
        for shelf in once(None).chain(Market::ALL.map(Some)) {
            let leaving = without(boards::board(before, shelf), &boards::board(after, shelf));
            preview
                .leaving
                .extend(leaving.into_iter().map(|score| (shelf, score)));
        }
        preview
    }

    fn count(&mut self, content: Content, old: &Entries, new: &Entries) {
        let known: BTreeSet<&str> = old.iter().map(|entry| entry.text()).collect();
        let identities: BTreeSet<&str> = old.iter().map(|entry| &*entry.identity).collect();
        for entry in new.iter().filter(|entry| !known.contains(entry.text())) {
            if content == Content::UnfinishedGames && entry.stage != Stage::UnderWay {
                continue;
            }
            let gain = self.gains.entry(content).or_default();
            if content != Content::Scores && identities.contains(&*entry.identity) {
                gain.improved += 1;
            } else {
                gain.added += 1;
            }
        }
    }
}
