//! What every measurement shares.

use queens_judge::run::Runner;
use std::ffi::OsString;
use std::path::PathBuf;

pub struct Bench {
    pub queens: OsString,
    pub plain: OsString,
    pub earlier: Option<OsString>,
    pub sat: Option<Vec<OsString>>,
    pub boards: Option<PathBuf>,
    pub oj: Option<OsString>,
    pub runner: Runner,
    pub folder: tempfile::TempDir,
    pub runs: usize,
}

pub fn command(program: &OsString, arguments: &str) -> Vec<OsString> {
    [program.clone()].into_iter().chain(arguments.split_whitespace().map(OsString::from)).collect()
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn outcome(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}
