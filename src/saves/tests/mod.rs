//! Tests of what only the app calls. `tests/rules` has those of the public interface.

mod backups;
mod dates;
mod duels;
mod formats;
mod growth;
mod higher;
mod links;
mod quizzes;
mod reads;
mod scores;
mod shows;
mod storage;
mod support;
mod today;
mod year;
