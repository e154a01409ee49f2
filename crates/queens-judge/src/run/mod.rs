//! Running a program under limits.
//!
//! Programs are started by a *supervisor*: a second copy of this executable, one for each
//! [`Runner`], that does nothing else. A child's peak memory starts from its parent's size, so
//! only a small parent gives the program's own figure. And when the judge dies, even by `kill -9`,
//! the supervisor sees its pipe close, ends the program and removes its files.
//!
//! A program's three streams are files, so no pipe can fill up or be held open.

#[cfg_attr(unix, path = "unix.rs", allow(unsafe_code))]
#[cfg_attr(windows, path = "windows.rs", allow(unsafe_code))]
mod platform;
mod request;
mod result;
mod runner;
mod supervisor;

pub use request::{Launch, Limits, Place};
pub use result::Run;
pub use runner::Runner;
pub use supervisor::supervise_if_asked;
