//! One report for a whole refresh: a line for each source, then the details.

use super::addresses::Source;
use crate::import::Imported;
use anyhow::Result;
use std::fmt;
use std::path::{MAIN_SEPARATOR, Path};

const FAILED: &str = "FAILED";

struct Entry {
    name: String,
    verdict: &'static str,
    details: String,
}

pub struct Report {
    /// The downloads' folder is gone by the time anyone reads the report, so it is left out.
    scratch: String,
    entries: Vec<Entry>,
}

impl Report {
    pub fn new(scratch: &Path) -> Self {
        Self {
            scratch: format!("{}{MAIN_SEPARATOR}", scratch.display()),
            entries: Vec::new(),
        }
    }

    pub fn add_source(&mut self, source: &Source, outcome: Result<Imported>) {
        let advice = match &outcome {
            Err(_) => format!("See {}", source.documentation),
            Ok(imported) if imported.has_changes && !source.reminder.is_empty() => {
                format!("To do: {}", source.reminder)
            }
            Ok(_) => String::new(),
        };
        let (verdict, details) = judge(outcome);
        self.push(&source.name, verdict, &(details + &advice));
    }

    pub fn add(&mut self, name: &str, outcome: Result<Imported>) {
        let (verdict, details) = judge(outcome);
        self.push(name, verdict, &details);
    }

    pub fn skip(&mut self, name: &str, reason: &str) {
        self.push(name, "skipped", reason);
    }

    fn push(&mut self, name: &str, verdict: &'static str, details: &str) {
        self.entries.push(Entry {
            name: name.to_owned(),
            verdict,
            details: details.replace(&self.scratch, ""),
        });
    }

    pub fn failed(&self) -> Vec<&str> {
        let failed = self.entries.iter().filter(|entry| entry.verdict == FAILED);
        failed.map(|entry| entry.name.as_str()).collect()
    }
}

fn judge(outcome: Result<Imported>) -> (&'static str, String) {
    match outcome {
        Ok(imported) if imported.has_changes => ("updated", imported.report),
        Ok(imported) => ("unchanged", imported.report),
        Err(error) => (FAILED, format!("{error:#}\n")),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for entry in &self.entries {
            writeln!(f, "{:10}{}", entry.verdict, entry.name)?;
        }
        for entry in &self.entries {
            writeln!(f, "\n{}", entry.name)?;
            for line in entry.details.lines() {
                writeln!(f, "  {line}")?;
            }
        }
        Ok(())
    }
}
