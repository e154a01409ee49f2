//! The files of a folder or zip file, and pairing them into cases. Each is used, or reported.

use super::names::{Meaning, Role, Scheme, meaning};
use super::{Case, Content, archive};
use crate::task::Standing;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A file that belongs to no case.
pub struct Unused {
    pub path: PathBuf,
    pub reason: String,
}

pub struct Listing {
    root: PathBuf,
    /// By path below the root, with `/` between its parts.
    pub files: Vec<(String, Content)>,
    pub unused: Vec<Unused>,
}

/// The files that share a name, whatever its letter case, with what each means.
type Namesakes = Vec<(Meaning, String, Content)>;

impl Listing {
    /// Costs one walk of a folder. A zip file is read into memory, and refused if it has over
    /// 20,000 entries or 512 MiB.
    pub fn of(root: &Path) -> Result<Listing> {
        let mut listing = Listing { root: root.into(), files: Vec::new(), unused: Vec::new() };
        let cannot = || format!("cannot read {}", root.display());
        if root.metadata().with_context(cannot)?.is_dir() {
            listing.walk().with_context(cannot)?;
        } else {
            ensure!(root.is_file(), "{} is neither a folder nor a zip file", root.display());
            let read = archive::read(File::open(root).with_context(cannot)?, &mut listing);
            read.with_context(|| format!("cannot read {} as a zip file", root.display()))?;
        }
        Ok(listing)
    }

    fn walk(&mut self) -> Result<()> {
        let root = self.root.clone();
        let below = |path: &Path| {
            let parts = path.strip_prefix(&root).unwrap_or(path).iter();
            parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
        };
        let mut walk =
            WalkDir::new(&root).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            match entry {
                Err(error) if error.depth() == 0 => return Err(error.into()),
                Err(error) => {
                    let cause =
                        error.io_error().map_or("it is a loop of links".into(), |e| e.to_string());
                    let name = below(error.path().unwrap_or(&root));
                    if self.is_visible(&name) {
                        self.leave(&name, &format!("it cannot be read: {cause}"));
                    }
                }
                Ok(entry) => match (below(entry.path()), entry.file_type()) {
                    (name, kind) if kind.is_dir() && !self.is_visible(&name) => {
                        walk.skip_current_dir()
                    }
                    (name, kind) if kind.is_dir() || !self.is_visible(&name) => {}
                    (name, kind) if kind.is_file() => {
                        self.files.push((name, Content::File(entry.into_path())))
                    }
                    (name, _) => self.leave(&name, "it is not a regular file"),
                },
            }
        }
        Ok(())
    }

    /// Reports a hidden file, unless it is one that macOS strews about.
    pub(super) fn is_visible(&mut self, name: &str) -> bool {
        let is_litter =
            |part: &str| part == "__MACOSX" || part == ".DS_Store" || part.starts_with("._");
        if name.split('/').any(is_litter) {
            return false;
        }
        let hidden = name.split('/').any(|part| part.starts_with('.'));
        if hidden {
            self.leave(name, "it is hidden");
        }
        !hidden
    }

    /// Reports a file as unused. Costs O(1).
    pub fn leave(&mut self, name: &str, reason: &str) {
        self.unused.push(Unused { path: self.root.join(name), reason: reason.into() });
    }

    /// Steps into the one folder that holds all of a zip file, unless it `is_meant`.
    pub fn unwrap(&mut self, is_meant: impl Fn(&str) -> bool) {
        while let Some((first, Content::Bytes(_))) = self.files.first()
            && let Some((folder, _)) = first.split_once('/')
            && !is_meant(folder)
            && Role::named(folder).is_none()
            && self
                .files
                .iter()
                .all(|file| file.0.split_once('/').is_some_and(|(f, _)| f == folder))
        {
            let folder = folder.to_owned();
            let inner = self.take_folder(&folder);
            (self.root, self.files) = (inner.root, inner.files);
        }
    }

    /// The folders at the top that hold any file, in order. Costs O(files).
    pub fn folders(&self) -> Vec<String> {
        let tops = self.files.iter().filter_map(|file| Some(file.0.split_once('/')?.0));
        std::collections::BTreeSet::from_iter(tops).into_iter().map(String::from).collect()
    }

    /// Moves one folder at the top to a listing of its own. Costs O(files).
    pub fn take_folder(&mut self, folder: &str) -> Listing {
        let prefix = format!("{folder}/");
        let taken = self.files.extract_if(.., |file| file.0.starts_with(&prefix));
        let files = taken.map(|(name, content)| (name[prefix.len()..].into(), content)).collect();
        Listing { root: self.root.join(folder), files, unused: Vec::new() }
    }

    /// Pairs the files into cases, in natural order, and adds the rest to `unused`.
    /// Costs O(files log files).
    pub fn take_cases(&mut self) -> Result<Vec<Case>> {
        let (mut by_name, mut snapshots) = (BTreeMap::<String, Namesakes>::new(), BTreeMap::new());
        for (path, content) in std::mem::take(&mut self.files) {
            let meaning = meaning(&path);
            let key = meaning.name.to_lowercase();
            if meaning.role != Role::Snapshot {
                by_name.entry(key).or_default().push((meaning, path, content));
            } else if let Some((other, _)) = snapshots.insert(key, (path.clone(), content)) {
                bail!("{other} and {path} in {} both belong to one case", self.root.display());
            }
        }
        let mut cases: Vec<Case> =
            by_name.into_values().flat_map(|files| self.pair(files)).collect();
        for case in &mut cases {
            case.snapshot = snapshots.remove(&case.name.to_lowercase()).map(|snapshot| snapshot.1);
        }
        if let Some((path, _)) = snapshots.values().next() {
            bail!("snapshot {} has no input", self.root.join(path).display());
        }
        cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
        Ok(cases)
    }

    /// An input takes the answer that is named in its own way; the only input, any answer.
    fn pair(&mut self, mut files: Namesakes) -> Vec<Case> {
        files.sort_by_key(|(meaning, ..)| (meaning.role, meaning.scheme));
        let mut answers = files.split_off(files.partition_point(|file| file.0.role == Role::Input));
        let sure_inputs = files.iter().filter(|input| input.0.scheme.is_sure()).count();
        let mut cases = Vec::new();
        for (meaning, path, input) in files {
            let own = answers.iter().position(|answer| answer.0.scheme == meaning.scheme);
            let any =
                (sure_inputs == 1 && meaning.scheme.is_sure() && !answers.is_empty()).then_some(0);
            let answer = own.or(any).map(|at| answers.remove(at).2);
            if answer.is_none() && !meaning.scheme.is_sure() {
                let reason = match meaning.scheme {
                    Scheme::Bare => "it is not named as an input or an answer",
                    _ => "no answer is named like it",
                };
                self.leave(&path, reason);
                continue;
            }
            let name = if cases.is_empty() { meaning.name } else { path };
            cases.push(Case { name, input, answer, snapshot: None, standing: Standing::default() });
        }
        let reason = if cases.is_empty() {
            "no input is named like it"
        } else {
            "its input has another answer"
        };
        answers.iter().for_each(|answer| self.leave(&answer.1, reason));
        cases
    }
}
