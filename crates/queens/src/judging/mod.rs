//! Judging other people's programs: what `judge`, `stress`, `mark` and `generate` share with each
//! other and with the workspace's own tasks.

pub mod adapter;
pub(crate) mod alone;
mod drivers;
pub(crate) mod entrants;
pub(crate) mod explanation;
pub mod flags;
pub mod hunt;
pub mod inputs;
pub mod report;
pub(crate) mod spreadsheet;
pub(crate) mod subject;
pub(crate) mod table;
pub(crate) mod tools;
