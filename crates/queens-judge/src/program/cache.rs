//! Keeping builds, and trusting one only while it is whole and its headers are unchanged.

use super::compile::{Compilation, NOT_KEPT};
use super::recipe::{HEADER_LIST, Recipe};
use super::store;
use crate::error::{AtPath, Result};
use crate::run::{environment, folder};
use crate::{files, text};
use serde::{Deserialize, Serialize};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

/// A build that nothing has used for this long is removed.
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 3600);

/// A draft as old as this was left by a judge that was killed.
const DRAFT_KEPT_FOR: Duration = Duration::from_secs(24 * 3600);

/// A file that is written again each time that the build is used.
const LAST_USED: &str = "last-used";
const MANIFEST: &str = "manifest.json";

pub(super) struct Build {
    pub(super) folder: PathBuf,
    pub(super) manifest: Manifest,
    /// Holds a build that could not be kept.
    _scratch: Option<TempDir>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    /// The year of the dialect that it compiled in.
    pub(super) year: Option<u16>,
    /// What the compiler printed.
    pub(super) warnings: String,
    /// Each file of the build, with its digest.
    files: Vec<(PathBuf, String)>,
    headers: Vec<(String, Option<Stamp>)>,
}

/// A file's size, and when it last changed.
type Stamp = (u64, SystemTime);

fn stamp_of(path: impl AsRef<Path>) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// The place of one recipe's build.
pub(super) struct Slot(Option<PathBuf>);

impl Slot {
    pub(super) fn of(recipe: &Recipe) -> Slot {
        let Recipe { source, compiler, arguments, dialects, copies, .. } = recipe;
        let installed = stamp_of(&compiler[0]);
        let search_paths = environment::users(source.language.compiler_variables.iter().copied());
        let mut key =
            format!("{compiler:?} {installed:?} {arguments:?} {dialects:?} {search_paths:?}");
        for (name, bytes) in &copies.files {
            key += &format!(" {name} {}", files::digest(bytes, 64));
        }
        Slot(store::folder().map(|cache| cache.join(files::digest(key.as_bytes(), 32))))
    }

    /// The build that is there, if it can be trusted. Costs a reading of all its files.
    pub(super) fn find(&self) -> Option<Build> {
        let folder = self.0.clone()?;
        let manifest: Manifest =
            serde_json::from_slice(&fs::read(folder.join(MANIFEST)).ok()?).ok()?;
        let is_whole = |(file, digest): &(PathBuf, String)| {
            fs::read(folder.join(file)).is_ok_and(|bytes| files::digest(&bytes, 32) == *digest)
        };
        let is_unchanged = |(header, stamp): &(String, Option<Stamp>)| stamp_of(header) == *stamp;
        if !(manifest.files.iter().all(is_whole) && manifest.headers.iter().all(is_unchanged)) {
            return None;
        }
        let _ = fs::write(folder.join(LAST_USED), "used");
        Some(Build { folder, manifest, _scratch: None })
    }

    /// Keeps a compilation; in a temporary folder if the cache cannot take it.
    pub(super) fn keep(&self, compilation: &Compilation) -> Result<Build> {
        if let Some(build) = self.keep_in_cache(compilation) {
            return Ok(build);
        }
        let scratch = folder::private_temporary().writing(&std::env::temp_dir())?;
        let manifest = copy(compilation, scratch.path()).writing(scratch.path())?;
        Ok(Build { folder: scratch.path().into(), manifest, _scratch: Some(scratch) })
    }

    fn keep_in_cache(&self, compilation: &Compilation) -> Option<Build> {
        static TIDIED: Once = Once::new();
        let folder = self.0.clone()?;
        let cache = folder.parent()?;
        TIDIED.call_once(|| remove_stale_builds(cache));
        let draft = tempfile::tempdir_in(cache).ok()?;
        let manifest = copy(compilation, draft.path()).ok()?;
        if fs::rename(&draft, &folder).is_err() {
            // Another judge has just built the same, or what is there cannot be trusted.
            if let Some(build) = self.find() {
                return Some(build);
            }
            fs::remove_dir_all(&folder).and_then(|()| fs::rename(&draft, &folder)).ok()?;
        }
        Some(Build { folder, manifest, _scratch: None })
    }
}

/// Moves a compilation's files into a folder, with their manifest.
fn copy(compilation: &Compilation, folder: &Path) -> io::Result<Manifest> {
    let mut manifest = Manifest {
        year: compilation.dialect.year,
        warnings: compilation.warnings.clone(),
        files: Vec::new(),
        headers: headers_read(&compilation.folder),
    };
    let is_kept = |entry: &walkdir::DirEntry| {
        ![NOT_KEPT, HEADER_LIST, "__pycache__"].iter().any(|name| entry.file_name() == *name)
    };
    for entry in
        walkdir::WalkDir::new(&compilation.folder).min_depth(1).into_iter().filter_entry(is_kept)
    {
        let entry = entry?;
        let name = entry.path().strip_prefix(&compilation.folder).map_err(io::Error::other)?;
        if entry.file_type().is_dir() {
            fs::create_dir(folder.join(name))?;
            continue;
        }
        // A link is quicker, and leaves no file open for writing, which could not then be started.
        if fs::hard_link(entry.path(), folder.join(name)).is_err() {
            fs::copy(entry.path(), folder.join(name))?;
        }
        manifest.files.push((name.into(), files::digest(&fs::read(entry.path())?, 32)));
    }
    fs::write(folder.join(MANIFEST), serde_json::to_vec(&manifest)?)?;
    fs::write(folder.join(LAST_USED), "used")?;
    Ok(manifest)
}

/// The headers outside the folder, from the compiler's rule for `make`.
fn headers_read(folder: &Path) -> Vec<(String, Option<Stamp>)> {
    let rule = text::decode(&fs::read(folder.join(HEADER_LIST)).unwrap_or_default());
    // A backslash before a space keeps that within a path.
    let rule = rule.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let paths = rule.split_ascii_whitespace().map(|word| word.replace('\0', " "));
    let outside = paths.filter(|path| Path::new(path).has_root() && path != "\\");
    outside.map(|path| (path.clone(), stamp_of(path))).collect()
}

fn remove_stale_builds(cache: &Path) {
    let is_older = |path: &Path, age: Duration| {
        stamp_of(path).is_some_and(|(_, changed)| changed.elapsed().is_ok_and(|since| since > age))
    };
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().as_encoded_bytes().starts_with(b".tmp");
        let build = entry.path();
        if is_older(&build.join(LAST_USED), KEPT_FOR)
            || is_draft && is_older(&build, DRAFT_KEPT_FOR)
        {
            let _ = fs::remove_dir_all(build);
        }
    }
}

// Windows does not open a folder as a file, which is how the test dates one.
#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_builds_unused_for_a_week_and_drafts_left_for_a_day_are_removed() {
        let cache = tempfile::tempdir().unwrap();
        let ago = |hours: u64| SystemTime::now() - Duration::from_secs(3600 * hours);
        let entries =
            [("a", 167, true), ("b", 169, false), (".tmp1", 23, true), (".tmp2", 25, false)];
        for (name, hours, _) in entries {
            let folder = cache.path().join(name);
            fs::create_dir(&folder).unwrap();
            if !name.starts_with('.') {
                fs::File::create(folder.join(LAST_USED)).unwrap().set_modified(ago(hours)).unwrap();
            }
            fs::File::open(folder).unwrap().set_modified(ago(hours)).unwrap();
        }
        remove_stale_builds(cache.path());
        for (name, _, stays) in entries {
            assert_eq!(cache.path().join(name).exists(), stays, "{name}");
        }
    }
}
