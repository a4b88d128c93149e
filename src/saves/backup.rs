//! Export and Import: everything as one versioned file, merged without loss.

mod file;
mod plan;
mod planner;
mod text;

pub use file::{MAX_BYTES, Refusal};
pub use plan::{Addition, Conflict, Plan};
pub(crate) use plan::{Note, OpenGame, Preview};

use super::document::{VERSION, version_of};
use super::keys::Kind;
use super::store::Store;
use file::Backup;
use planner::Appearance;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportFailure {
    Refused(Refusal),
    /// Storage would not take all of it, so none of it was added.
    CannotSave,
}

impl Store {
    pub fn export(&self) -> String {
        // Reading a damaged key sets its text aside, and that belongs in the file too.
        for key in self.keys_under("") {
            if let Some(kind) = Kind::of(&key) {
                self.entries(&key, kind);
            }
        }
        let saves = self.keys_under("").into_iter().filter_map(|key| {
            let document = self.exported(&key)?;
            Some((key, document))
        });
        file::write(saves.collect())
    }

    fn exported(&self, key: &str) -> Option<Value> {
        let text = self.stored_text(key).unwrap_or_default();
        let stored: Option<Value> = serde_json::from_str(&text).ok();
        let version = stored.as_ref().and_then(version_of);
        match Kind::of(key) {
            Some(kind) if version.is_none_or(|version| version <= VERSION) => {
                serde_json::to_value(kind.format().write(&self.entries(key, kind))).ok()
            }
            // A newer release's data goes along untouched. What has no version is not a save.
            _ => version.and(stored),
        }
    }

    fn plan(&self, text: &str, appearance: Appearance) -> Result<Plan, Refusal> {
        Ok(planner::plan(self, &Backup::read(text)?, appearance))
    }

    /// Works out what [`Self::import`] would do, and changes nothing.
    pub fn plan_import(&self, text: &str) -> Result<Plan, Refusal> {
        self.plan(text, Appearance::TakeIfUnchosen)
    }

    /// Adds a backup as if it were moves: what storage will not take waits in memory.
    pub fn import(&self, text: &str) -> Result<(), Refusal> {
        self.put_all(self.plan_import(text)?.changes);
        Ok(())
    }

    /// Everything that [`Self::import_whole`] would change or leave out.
    pub(crate) fn preview_import(&self, text: &str) -> Result<Preview, Refusal> {
        self.plan(text, Appearance::Keep).map(Preview::from)
    }

    /// Adds all of a backup or none of it, and leaves the language and theme alone. It plans
    /// afresh, since another tab may have played while the player read the preview.
    pub(crate) fn import_whole(&self, text: &str) -> Result<(), ImportFailure> {
        let plan = self
            .plan(text, Appearance::Keep)
            .map_err(ImportFailure::Refused)?;
        if !self.is_blocked() && self.put_all_or_nothing(plan.changes) {
            Ok(())
        } else {
            Err(ImportFailure::CannotSave)
        }
    }
}
