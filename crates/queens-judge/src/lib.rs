//! The local judge behind `cargo xtask` and the case tests. It is not published.

pub mod cases;
pub mod compare;
mod difference;
pub mod run;
pub mod snapshot;
pub mod verdict;
