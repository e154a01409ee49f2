//! Judging other people's programs: what `judge`, `stress` and `generate` share with the
//! workspace's own tasks.

pub mod adapter;
pub mod explanation;
pub mod flags;
pub mod hunt;
pub mod report;
pub(crate) mod subject;
pub(crate) mod table;
