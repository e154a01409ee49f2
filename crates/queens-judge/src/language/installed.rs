//! Finding compilers and interpreters.

use crate::error::{Error, Result};
use crate::{shell, text};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// A program that must be installed.
pub(crate) struct Installed {
    /// The variable that names it.
    pub(crate) variable: &'static str,
    /// What to look for on the `PATH` otherwise.
    pub(crate) names: &'static [&'static str],
}

impl Installed {
    /// Its full path, and any arguments that its variable gives.
    pub(crate) fn find(&self) -> Result<Vec<OsString>> {
        let missing = |named: Option<String>| Error::NotInstalled {
            program: self.names[0],
            variable: self.variable,
            named,
        };
        if let Some(mut words) = words_in(self.variable)? {
            words[0] =
                full_path(&words[0]).ok_or_else(|| missing(Some(text::of_name(&words[0]))))?;
            return Ok(words);
        }
        let in_java_home = |name: &str| {
            full_path(Path::new(&std::env::var_os("JAVA_HOME")?).join("bin").join(name))
        };
        let found =
            self.names.iter().find_map(|name| full_path(name).or_else(|| in_java_home(name)));
        Ok(vec![found.ok_or_else(|| missing(None))?])
    }
}

fn full_path(program: impl AsRef<OsStr>) -> Option<OsString> {
    Some(std::path::absolute(which::which(program).ok()?).ok()?.into())
}

/// The words in an environment variable, if it has any.
pub(crate) fn words_in(variable: &str) -> Result<Option<Vec<OsString>>> {
    let value = std::env::var(variable).ok().filter(|value| !value.trim().is_empty());
    value.map(|value| shell::split(&value)).transpose()
}
