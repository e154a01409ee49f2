//! A command line that was typed in the user's folder, made to work in a fresh one.

use crate::error::{Error, Result};
use crate::language::{LANGUAGES, Language};
use crate::run::{Launch, Place};
use crate::{files, text};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// These find their work by the folder that they start in, so they start in the user's.
const BUILD_TOOLS: [&str; 13] = [
    "cargo", "dotnet", "go", "gradle", "gradlew", "just", "make", "mvn", "npm", "npx", "poetry",
    "uv", "yarn",
];

/// A file that a script names is copied for each run, unless it is larger than this.
const LARGEST_COPY: u64 = 64 << 20;

/// How much of a script is searched for the files that it names.
const SCRIPT_BYTES: u64 = 1 << 14;

/// A word that is a path becomes absolute. Files that are named within a word, as after `sh -c`,
/// or within a shell script, are copied into the fresh folder.
pub(super) fn launch(mut words: Vec<OsString>) -> Result<Launch> {
    let first = PathBuf::from(words.first().ok_or(Error::EmptyCommand)?);
    if BUILD_TOOLS.contains(&&*stem_of(&first)) {
        return Ok(words.into());
    }
    let mut carried = BTreeSet::new();
    let mut is_class_path = false;
    for (place, word) in words.iter_mut().enumerate() {
        let typed = text::of_name(&word);
        let has_separator = typed.contains(std::path::is_separator);
        let path = Path::new(word).to_owned();
        // A bare word may be a program on the PATH, or a name that only happens to be a folder's.
        let is_path = match place {
            0 => has_separator || cfg!(windows) && path.is_file(),
            _ => path.is_file() || path.is_dir() && (has_separator || typed.starts_with('.')),
        };
        if is_class_path {
            let folders = std::env::split_paths(&word).map(|folder| absolute(&folder));
            *word = std::env::join_paths(folders).unwrap_or(word.clone());
        } else if is_path {
            carry_what_script_names(&path, &mut carried);
            *word = absolute(&path).into();
        } else if place > 0 && !typed.chars().all(|c| c.is_alphanumeric() || c == '-') {
            carry_files_named_in(&typed, &mut carried);
        }
        is_class_path = ["-cp", "-classpath", "--class-path"].contains(&&*typed);
    }
    // For `java Main` and `python -m name`.
    let here = absolute(".".as_ref());
    let mut environment =
        vec![searching("CLASSPATH", &here), ("PYTHONDONTWRITEBYTECODE".into(), "1".into())];
    if words.iter().any(|word| word == "-m" || word == "-c") {
        environment.push(searching("PYTHONPATH", &here));
    }
    Ok(Launch {
        words,
        environment,
        place: Place::Fresh(Vec::from_iter(carried)),
        ..Launch::default()
    })
}

/// A variable that lists folders, with this one added at its end.
pub(super) fn searching(variable: &str, folder: &Path) -> (OsString, OsString) {
    let listed = std::env::var_os(variable).filter(|listed| !listed.is_empty());
    let folders = listed.iter().flat_map(std::env::split_paths).map(|listed| absolute(&listed));
    let value = std::env::join_paths(folders.chain([folder.into()]));
    (variable.into(), value.unwrap_or_else(|_| folder.into()))
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

fn carry_files_named_in(script: &str, carried: &mut BTreeSet<PathBuf>) {
    let words = script.split(|c: char| c.is_whitespace() || "'\"`=;<>|&,()".contains(c));
    let quoted = script.split(['"', '\'']);
    for path in words.chain(quoted).map(Path::new).filter(|path| !path.has_root()) {
        let is_small_file =
            path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_COPY);
        if is_small_file && carried.insert(path.components().collect()) {
            carry_what_script_names(path, carried);
        }
    }
}

fn carry_what_script_names(path: &Path, carried: &mut BTreeSet<PathBuf>) {
    let start = start_of(path);
    let is_script = path
        .extension()
        .is_some_and(|end| ["sh", "bat", "cmd", "ps1", "py"].iter().any(|known| end == *known));
    if is_script || start.starts_with(b"#!") {
        carry_files_named_in(&text::decode(&start), carried);
    }
}

fn start_of(path: &Path) -> Vec<u8> {
    path.is_file().then(|| files::start_of(path, SCRIPT_BYTES).ok()).flatten().unwrap_or_default()
}

fn stem_of(program: &Path) -> String {
    text::of_name(program.file_stem().unwrap_or_default()).to_lowercase()
}

/// The language whose interpreter or virtual machine a command starts, directly or by a `#!` line,
/// and whether it is directly.
pub(super) fn language_of(program: &Path) -> Result<Option<(&'static Language, bool)>> {
    let started_by = |name: &str| {
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        LANGUAGES.into_iter().find(|language| language.command_names.contains(&name))
    };
    let start = start_of(program);
    let first_line = start.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let Some(interpreter) = first_line.strip_prefix(b"#!") else {
        return Ok(started_by(&stem_of(program)).map(|language| (language, true)));
    };
    if !cfg!(windows) && interpreter.ends_with(b"\r\n") {
        return Err(Error::CarriageReturnAfterInterpreter(program.into()));
    }
    let named = text::decode(interpreter).trim().split(['/', ' ']).find_map(started_by);
    Ok(started_by(&stem_of(program))
        .map(|language| (language, true))
        .or(named.map(|language| (language, false))))
}
