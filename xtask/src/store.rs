//! Adding a case to a folder without harming those that are there.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct NewCase<'a> {
    pub input: &'a [u8],
    pub answer: Option<&'a [u8]>,
}

pub struct Stored {
    pub input: PathBuf,
    pub was_there: bool,
}

impl NewCase<'_> {
    /// Stores the case as `name`, or as `name-2` and so on if a different case has that name.
    pub fn store(&self, folder: &Path, name: &str) -> Result<Stored> {
        let stored = || -> Result<Stored> {
            fs::create_dir_all(folder)?;
            let mut attempt = 1;
            loop {
                let name = if attempt == 1 { name.into() } else { format!("{name}-{attempt}") };
                if let Some(stored) = self.store_as(folder, &name)? {
                    return Ok(stored);
                }
                attempt += 1;
            }
        };
        stored().with_context(|| format!("cannot add `{name}` to {}", folder.display()))
    }

    fn store_as(&self, folder: &Path, name: &str) -> Result<Option<Stored>> {
        // Names that differ in letter case are one case, as they are on some file systems.
        let files: Vec<PathBuf> =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        let existing = |extension: &str| {
            let wanted = format!("{name}.{extension}").to_lowercase();
            let is_wanted = |path: &&PathBuf| {
                path.file_name().is_some_and(|n| n.to_string_lossy().to_lowercase() == wanted)
            };
            files.iter().find(is_wanted).map(fs::read).transpose()
        };
        let (input, answer) = (existing("in")?, existing("ans")?.or(existing("out")?));
        let is_free = input.is_none() && answer.is_none() && existing("snap")?.is_none();
        let is_same = input.as_deref() == Some(self.input)
            && (answer.is_none() || self.answer.is_none() || answer.as_deref() == self.answer);
        if !is_free && !is_same {
            return Ok(None);
        }
        let path = |extension: &str| folder.join(format!("{name}.{extension}"));
        if is_free {
            File::create_new(path("in"))?.write_all(self.input)?;
        }
        if let (None, Some(new)) = (answer, self.answer) {
            File::create_new(path("out"))?.write_all(new)?;
        }
        Ok(Some(Stored { input: path("in"), was_there: is_same }))
    }
}

/// The first digits of the SHA-256.
pub fn digest(bytes: &[u8], digits: usize) -> String {
    format!("{:x}", Sha256::digest(bytes))[..digits].into()
}
