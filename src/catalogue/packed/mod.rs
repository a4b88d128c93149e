//! The catalogues as the app loads them: checked by the build, and split into files by use.
//! Nothing is stored twice. `docs/data.md` describes the format.

mod cells;
pub mod file;
pub mod lazy;
pub mod need;
mod plan;
pub mod read;
#[cfg(test)]
pub(super) mod tests;
pub mod write;
