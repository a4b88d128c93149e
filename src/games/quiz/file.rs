//! A quiz saved as a file, with its photos. It is a backup that holds nothing else.

use super::save::add_those_not_kept;
use crate::player::photos::{self, PhotoIds};
use crate::player::quizzes::{self, Draft};
use crate::store::{Backup, BackupFault, Photo, Store, Transaction, read_backups, write_backup};

const LONGEST_NAME: usize = 40;

/// Chrome's share sheet takes a `.txt`, and refuses a `.json`.
pub fn name(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(LONGEST_NAME).collect();
    format!("quiz-{name}.txt")
}

pub fn write(draft: &Draft, photos: &[Photo]) -> String {
    let (alone, key) = (Transaction::in_memory(), quizzes::key(draft.id));
    alone.writer().put(&key, draft);
    write_backup(&alone, &|_| Some(key.format), photos)
}

/// The quizzes of a file. A whole backup gives all of its own.
pub struct QuizFile {
    pub drafts: Vec<Draft>,
    /// Those that this phone lacks.
    pub photos: Vec<Photo>,
}

impl QuizFile {
    pub fn read(text: &str, kept_photos: &PhotoIds) -> Result<Self, BackupFault> {
        let family = quizzes::family();
        let Backup { saves, photos } = read_backups(text, &family.name, &|_| Some(family.format))?;
        let drafts = quizzes::all(&saves);
        if drafts.is_empty() {
            return Err(BackupFault::NotABackup);
        }
        let photos = photos::to_add(photos, &saves, kept_photos);
        Ok(Self { drafts, photos })
    }

    /// Returns false, and changes nothing, unless storage takes all of them.
    pub fn keep(&self, store: &Store, seed: u32) -> bool {
        let changes = Transaction::on(store);
        add_those_not_kept(&changes.writer(), &self.drafts, seed);
        changes.commit(store)
    }
}
