//! Verdicts and a diagnosis, for a terminal, JSON, CSV or a page. Nothing here runs a program.

pub(crate) mod archive;
pub mod cases;
pub(crate) mod class;
pub(crate) mod drawing;
pub mod explanation;
pub mod json;
pub(crate) mod lab;
pub(crate) mod spreadsheet;
pub(crate) mod table;
pub mod watch;
