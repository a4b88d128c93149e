//! Replaces several files as one step.
//!
//! Before the first file is touched, a journal records what each held. Deleting the journal is
//! what makes the change final, so whoever finds one undoes the change that it describes.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

const LOCK: &str = ".lock";
const JOURNAL: &str = "unfinished.json";

/// One file's contents before and after. `None` is a file that does not exist.
pub struct Change {
    /// Under the catalogue's folder.
    pub path: String,
    pub before: Option<String>,
    pub after: String,
}

/// The right to write to a catalogue. The system takes it back from a process that dies.
pub struct Lock {
    root: PathBuf,
    _file: File,
}

/// Undoes what an interrupted command left half done, if anything.
pub fn recover(root: &Path) -> Result<()> {
    if root.join(JOURNAL).exists() {
        Lock::take(root)?;
    }
    Ok(())
}

impl Lock {
    /// Waits for any other writer, then undoes what an interrupted one left half done.
    pub fn take(root: &Path) -> Result<Self> {
        ensure!(root.is_dir(), "no tables in {}", root.display());
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(root.join(LOCK))
            .with_context(|| format!("cannot write to {}", root.display()))?;
        let locked = match file.try_lock() {
            Ok(()) => Ok(()),
            Err(TryLockError::WouldBlock) => {
                eprintln!("Waiting for another import or season to finish");
                file.lock()
            }
            Err(TryLockError::Error(error)) => Err(error),
        };
        locked.with_context(|| format!("cannot lock {}", root.display()))?;

        let lock = Self {
            root: root.to_owned(),
            _file: file,
        };
        lock.undo_interrupted().with_context(|| {
            format!(
                "cannot undo the interrupted import or season that {} records",
                lock.journal().display()
            )
        })?;
        Ok(lock)
    }

    /// Makes every change, or none.
    pub fn commit(&self, changes: &[Change]) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        self.begin(changes).context("nothing was written")?;
        let outcome = changes
            .iter()
            .try_for_each(|change| self.apply(change))
            .and_then(|()| self.end());
        let Err(error) = outcome else {
            return Ok(());
        };
        match self.undo(changes) {
            Ok(()) => Err(error.context("nothing was written")),
            Err(second) => Err(error.context(format!(
                "the tables are half written ({second:#}); the next command will put them back"
            ))),
        }
    }

    fn journal(&self) -> PathBuf {
        self.root.join(JOURNAL)
    }

    fn begin(&self, changes: &[Change]) -> Result<()> {
        for change in changes {
            let path = self.root.join(&change.path);
            // A rename would replace it regardless.
            let is_read_only = fs::metadata(&path).is_ok_and(|file| file.permissions().readonly());
            ensure!(!is_read_only, "{} is read-only", path.display());
        }
        let entries: Value = changes.iter().map(Change::to_json).collect();
        replace(&self.journal(), &entries.to_string())
    }

    fn apply(&self, change: &Change) -> Result<()> {
        replace(&self.root.join(&change.path), &change.after)
    }

    fn end(&self) -> Result<()> {
        remove(&self.journal())
    }

    fn undo_interrupted(&self) -> Result<()> {
        discard_draft(&self.journal());
        let Some(text) = read(&self.journal())? else {
            return Ok(());
        };
        let entries: Vec<Value> = serde_json::from_str(&text).unwrap_or_default();
        let changes: Option<Vec<Change>> = entries.iter().map(Change::from_json).collect();
        let changes = changes
            .filter(|changes| !changes.is_empty())
            .context("it is damaged. Check the tables, then delete it")?;
        self.undo(&changes)?;
        eprintln!("An import or season was interrupted, and has been undone; run it again");
        Ok(())
    }

    /// May itself be interrupted and run again.
    fn undo(&self, changes: &[Change]) -> Result<()> {
        let mut applied = Vec::new();
        for change in changes {
            let now = read(&self.root.join(&change.path))?;
            if now != change.before {
                ensure!(
                    now.as_ref() == Some(&change.after),
                    "{} has been edited since. Check the tables, then delete {JOURNAL}",
                    change.path
                );
                applied.push(change);
            }
        }
        for change in applied {
            let path = self.root.join(&change.path);
            match &change.before {
                Some(text) => replace(&path, text)?,
                None => remove(&path)?,
            }
        }
        for change in changes {
            discard_draft(&self.root.join(&change.path));
        }
        self.end()
    }
}

impl Change {
    fn to_json(&self) -> Value {
        json!({ "path": self.path, "before": self.before, "after": self.after })
    }

    fn from_json(entry: &Value) -> Option<Self> {
        let path = entry["path"].as_str().filter(|path| is_table(path))?;
        let before = match entry.get("before")? {
            Value::Null => None,
            text => Some(text.as_str()?.to_owned()),
        };
        Some(Self {
            path: path.to_owned(),
            before,
            after: entry["after"].as_str()?.to_owned(),
        })
    }
}

/// Like `us/prices.tsv`, so that a journal cannot name a file outside the catalogue.
fn is_table(path: &str) -> bool {
    let is_word = |part: &str| !part.is_empty() && part.chars().all(char::is_alphanumeric);
    path.strip_suffix(".tsv")
        .is_some_and(|stem| stem.split('/').all(is_word))
}

fn read(path: &Path) -> Result<Option<String>> {
    match super::read_table(path) {
        Ok(text) => Ok(Some(text)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// Leaves the old file or the new one, never part of either.
fn replace(path: &Path, text: &str) -> Result<()> {
    let write = || {
        let mut file = File::create(draft(path))?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft(path), path)?;
        sync_folder_of(path)
    };
    write()
        .inspect_err(|_| discard_draft(path))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
    // The file is gone whether or not the disk confirms it, so this must not count as a failure.
    sync_folder_of(path).ok();
    Ok(())
}

fn draft(path: &Path) -> PathBuf {
    path.with_extension("draft")
}

/// There is usually none, and one that stays does no harm.
fn discard_draft(path: &Path) {
    fs::remove_file(draft(path)).ok();
}

/// Keeps renames in order through a power cut. Windows cannot open a folder for this.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    fn changes() -> [Change; 3] {
        let change = |path: &str, before: Option<&str>| Change {
            path: path.to_owned(),
            before: before.map(str::to_owned),
            after: "new".to_owned(),
        };
        [
            change("uk/prices.tsv", Some("old")),
            change("uk/edition.tsv", None),
            change("us/prices.tsv", Some("old")),
        ]
    }

    fn catalogue() -> TempDir {
        let folder = TempDir::new().unwrap();
        for market in ["uk", "us"] {
            fs::create_dir(folder.path().join(market)).unwrap();
            fs::write(folder.path().join(market).join("prices.tsv"), "old").unwrap();
        }
        folder
    }

    fn contents(root: &Path) -> [Option<String>; 3] {
        changes().map(|change| read(&root.join(change.path)).unwrap())
    }

    #[track_caller]
    fn assert_untouched(root: &Path) {
        assert_eq!(contents(root), changes().map(|change| change.before));
        assert!(!root.join(JOURNAL).exists());
    }

    /// Leaves what a process would that died after `count` renames.
    fn interrupt(root: &Path, count: usize) {
        let lock = Lock::take(root).unwrap();
        lock.begin(&changes()).unwrap();
        for change in &changes()[..count] {
            lock.apply(change).unwrap();
        }
    }

    #[test]
    fn a_finished_change_stays() {
        let folder = catalogue();
        Lock::take(folder.path())
            .unwrap()
            .commit(&changes())
            .unwrap();
        recover(folder.path()).unwrap();
        assert_eq!(
            contents(folder.path()),
            changes().map(|change| Some(change.after))
        );
    }

    #[test]
    fn a_change_interrupted_at_any_rename_is_undone() {
        for count in 0..=changes().len() {
            let folder = catalogue();
            interrupt(folder.path(), count);
            let draft = folder.path().join("us/prices.draft");
            fs::write(&draft, "ne").unwrap();
            recover(folder.path()).unwrap();
            assert_untouched(folder.path());
            assert!(!draft.exists());
        }
    }

    #[test]
    fn an_interrupted_recovery_is_finished() {
        let folder = catalogue();
        interrupt(folder.path(), 3);
        fs::write(folder.path().join("uk/prices.tsv"), "old").unwrap();
        recover(folder.path()).unwrap();
        assert_untouched(folder.path());
    }

    #[test]
    fn a_market_that_cannot_be_written_leaves_the_others_as_they_were() {
        let folder = catalogue();
        // This stops even an administrator, whom a folder's permissions do not.
        fs::create_dir(folder.path().join("us/prices.draft")).unwrap();
        let error = Lock::take(folder.path())
            .unwrap()
            .commit(&changes())
            .unwrap_err();
        assert!(format!("{error:#}").starts_with("nothing was written: cannot write"));
        assert_untouched(folder.path());
    }

    #[test]
    fn recovery_never_overwrites_a_later_edit() {
        let folder = catalogue();
        interrupt(folder.path(), 3);
        fs::write(folder.path().join("us/prices.tsv"), "mine").unwrap();
        let edited = contents(folder.path());
        let error = recover(folder.path()).unwrap_err();
        assert!(format!("{error:#}").contains("us/prices.tsv has been edited since"));
        assert_eq!(contents(folder.path()), edited);
    }

    #[test]
    fn a_journal_that_makes_no_sense_is_reported() {
        let outside = r#"[{"path":"../prices.tsv","before":null,"after":"old"}]"#;
        for text in ["", "[]", "[{}]", "[{\"path\"", outside] {
            let folder = catalogue();
            fs::write(folder.path().join(JOURNAL), text).unwrap();
            let error = recover(folder.path()).unwrap_err();
            assert!(format!("{error:#}").contains("it is damaged"), "{text}");
        }
    }
}
