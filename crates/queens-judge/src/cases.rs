//! Finding cases on disk, under the names that judges' archives use.

use anyhow::{Context, Result, bail, ensure};
use queens_problems::Problem;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// An input, and the files that say what it should give.
pub struct Case {
    /// Whose input it is.
    pub problem: &'static Problem,
    /// Its name within the problem.
    pub name: String,
    /// The input file.
    pub input: PathBuf,
    /// An answer file, as judges publish them.
    pub answer: Option<PathBuf>,
    /// Its snapshot.
    pub snapshot: Option<PathBuf>,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.problem.id(), self.name)
    }
}

/// The cases under `root` in natural order; it is an error if there are none.
///
/// `root` has a folder for each problem, or with `flat` holds that one problem's cases. `filter`
/// is `PROBLEM` or `PROBLEM/NAME`. Costs one walk of the folder.
pub fn find(
    root: &Path,
    flat: Option<&'static Problem>,
    filter: Option<&str>,
) -> Result<Vec<Case>> {
    let mut cases = match flat {
        Some(problem) => in_folder(root, problem)?,
        None => in_problem_folders(root)?,
    };
    if let Some(filter) = filter {
        let (id, name) = filter.split_once('/').unwrap_or((filter, ""));
        queens_problems::problem(id)?;
        cases.retain(|case| case.problem.id() == id && (name.is_empty() || case.name == name));
        ensure!(!cases.is_empty(), "no cases match `{filter}` in {}", root.display());
    }
    ensure!(!cases.is_empty(), "no cases in {}", root.display());
    cases.sort_by(|a, b| {
        natord::compare(a.problem.id(), b.problem.id()).then(natord::compare(&a.name, &b.name))
    });
    Ok(cases)
}

fn visible(folder: &Path, depth: usize) -> impl Iterator<Item = Result<walkdir::DirEntry>> {
    let hidden = |name: &str| name.starts_with('.') || name == "__MACOSX";
    let walk =
        WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true).sort_by_file_name();
    let entries =
        walk.into_iter().filter_entry(move |entry| !hidden(&entry.file_name().to_string_lossy()));
    entries.map(move |entry| entry.with_context(|| format!("cannot read {}", folder.display())))
}

fn in_problem_folders(root: &Path) -> Result<Vec<Case>> {
    const FLAT: &str = "for a folder of one problem's cases, add --problem ID";
    let mut cases = Vec::new();
    for entry in visible(root, 1) {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy(), entry.path().display());
        if entry.file_type().is_dir() {
            let problem = queens_problems::problem(&name)
                .with_context(|| format!("folder {path} ({FLAT})"))?;
            cases.extend(in_folder(entry.path(), problem)?);
        } else if let Some((Role::Input, _)) = classify(Path::new(&*name)) {
            bail!("{path} is in no problem's folder; {FLAT}");
        }
    }
    Ok(cases)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Input,
    /// An `.ans` file. It wins over an `.out`, which beside it is usually some program's output.
    Answer,
    Output,
    Snapshot,
}

fn in_folder(folder: &Path, problem: &'static Problem) -> Result<Vec<Case>> {
    let mut files: BTreeMap<(String, Role), (String, PathBuf)> = BTreeMap::new();
    for entry in visible(folder, usize::MAX) {
        let entry = entry?;
        let classified =
            classify(entry.path().strip_prefix(folder)?).filter(|_| entry.file_type().is_file());
        let Some((role, name)) = classified else { continue };
        if let Some((name, other)) =
            files.insert((name.to_lowercase(), role), (name, entry.path().into()))
        {
            bail!(
                "{} and {} both belong to case `{name}`",
                other.display(),
                entry.path().display()
            );
        }
    }
    let mut cases = Vec::new();
    for ((key, role), (name, path)) in &files {
        let beside = |role| files.get(&(key.clone(), role)).map(|file| file.1.clone());
        match role {
            Role::Input => cases.push(Case {
                problem,
                name: name.clone(),
                input: path.clone(),
                answer: beside(Role::Answer).or(beside(Role::Output)),
                snapshot: beside(Role::Snapshot),
            }),
            Role::Snapshot => {
                ensure!(beside(Role::Input).is_some(), "snapshot {} has no input", path.display())
            }
            // It may be a compiler's `a.out`.
            Role::Answer | Role::Output => {}
        }
    }
    Ok(cases)
}

/// What a file is, and the name of its case.
fn classify(path: &Path) -> Option<(Role, String)> {
    let by_word = |word: &str| match word.to_lowercase().as_str() {
        "in" | "input" => Some(Role::Input),
        "out" | "output" => Some(Role::Output),
        "ans" => Some(Role::Answer),
        "snap" => Some(Role::Snapshot),
        _ => None,
    };
    let mut parts: Vec<String> = path.iter().map(|part| part.to_string_lossy().into()).collect();
    let file = parts.pop()?;
    let (stem, extension) = file.rsplit_once('.').unwrap_or((&file, ""));
    let by_folder = parts.last().and_then(|folder| by_word(folder));
    if by_folder.is_some() {
        parts.pop();
    }
    let by_prefix = ["input", "output"].into_iter().find_map(|prefix| {
        let (start, rest) = stem.split_at_checked(prefix.len())?;
        let rest = rest.trim_start_matches(['_', '-', '.', ' ']);
        Some((by_word(start)?, if rest.is_empty() { "case" } else { rest }))
    });
    let is_text = extension.is_empty() || extension.eq_ignore_ascii_case("txt");
    let (role, name) = match (by_word(extension), by_prefix, by_folder) {
        (Some(role), ..) => (role, stem),
        (None, Some(prefixed), _) if is_text => prefixed,
        (None, _, Some(role)) if extension != "new" => (role, stem),
        _ => return None,
    };
    parts.push(name.into());
    Some((role, parts.join("/")))
}

impl Case {
    /// Where its snapshot is, or belongs. Costs O(1).
    pub fn snapshot_path(&self) -> PathBuf {
        let file = self.name.rsplit('/').next().unwrap_or_default();
        self.snapshot.clone().unwrap_or_else(|| self.input.with_file_name(format!("{file}.snap")))
    }
}
