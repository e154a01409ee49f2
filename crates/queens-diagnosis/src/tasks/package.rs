//! A problem package in the Kattis format, which brings its own limits and way of checking.

use super::tools;
use crate::error::{PackageFault, Result, TaskError};
use queens_judge::cases::Listing;
use queens_judge::run::Runner;
use queens_judge::task::{Checker, Spacing, Task, TimeLimits};
use queens_judge::{error::Error, files, language, outside, text};
use std::path::Path;
use std::time::Duration;
use yaml_rust2::{Yaml, YamlLoader};

const METADATA: &str = "problem.yaml";

/// The format's default.
const USUAL_MEMORY_MB: u32 = 2048;

/// Where its two versions keep the output validator.
const VALIDATOR_FOLDERS: [&str; 2] = ["output_validators/", "output_validator/"];

pub(super) fn is_one(listing: &Listing) -> bool {
    listing.files.iter().any(|(name, _)| name == METADATA)
}

/// Leaves only the files that can be cases. The rest of a package is known, and not worth a note.
pub(super) fn keep_cases(listing: &mut Listing) {
    let is_data = |name: &str| name.starts_with("data/sample/") || name.starts_with("data/secret/");
    listing.files.retain(|(name, _)| is_data(name));
    listing.unused.retain(|unused| is_data(&unused.name));
}

/// Gives the task the package's limits and rules. Costs a build of its output validator.
pub(super) fn apply(listing: &Listing, mut task: Task) -> Result<Task> {
    let text_of = |wanted: &str| -> Result<String> {
        let file = listing.files.iter().find(|(name, _)| name == wanted);
        Ok(text::decode(
            &file.map(|(_, content)| task.text(content)).transpose()?.unwrap_or_default(),
        ))
    };
    let documents =
        YamlLoader::load_from_str(&text_of(METADATA)?).map_err(PackageFault::Metadata)?;
    let metadata = documents.into_iter().next().unwrap_or(Yaml::Null);
    let setting = |key: &str| words_of(&metadata[key]);

    let settings = text_of("domjudge-problem.ini")?;
    let in_settings = settings.lines().find_map(|line| line.trim().strip_prefix("timelimit"));
    let limits = [
        words_of(&metadata["limits"]["time_limit"]),
        text_of(".timelimit")?,
        in_settings.unwrap_or_default().into(),
    ];
    let quotes = |character: char| character.is_whitespace() || "='\"".contains(character);
    if let Some(seconds) =
        limits.iter().map(|limit| limit.trim_matches(quotes)).find(|limit| !limit.is_empty())
    {
        let time = seconds.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
        task.time.native =
            Duration::from_secs_f64(time.ok_or_else(|| PackageFault::Limit(seconds.into()))?);
    }
    // Neither Kattis nor DOMjudge gives a slow language more.
    task.time = TimeLimits { java: task.time.native, script: task.time.native, ..task.time };
    task.memory_mb = match &*words_of(&metadata["limits"]["memory"]) {
        "" => USUAL_MEMORY_MB,
        memory => memory.parse().map_err(|_| PackageFault::Limit(memory.into()))?,
    };

    let kind = setting("validation") + " " + &setting("type");
    if let Some(word) = kind.split(' ').find(|word| ["interactive", "multi-pass"].contains(word)) {
        return Err(PackageFault::NotSupported(word.into()).into());
    }
    let flags: Vec<String> =
        setting("validator_flags").split_whitespace().map(String::from).collect();
    let has_own_validator = kind.starts_with("custom")
        || listing.files.iter().any(|(name, _)| name.starts_with(VALIDATOR_FOLDERS[1]));
    if has_own_validator {
        task.checker = Some(own_validator(listing, &task, flags)?);
        task.checker_is_untested = true;
    } else {
        task.spacing = spacing_of(&flags)?;
    }
    Ok(task)
}

/// A value as it was written, or a list's values with spaces between them.
fn words_of(value: &Yaml) -> String {
    match value {
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        Yaml::Array(values) => values.iter().map(words_of).collect::<Vec<_>>().join(" "),
        _ => String::new(),
    }
}

/// What the format's default validator forgives under these flags.
fn spacing_of(flags: &[String]) -> Result<Spacing, PackageFault> {
    let mut rules = flags.iter().map(|flag| match flag.as_str() {
        "case_sensitive" => Ok(Spacing::Words),
        "space_change_sensitive" => Ok(Spacing::Exact),
        _ => Err(PackageFault::NotSupported(flag.clone())),
    });
    rules.try_fold(Spacing::WordsInAnyCase, |strictest, rule| Ok(strictest.max(rule?)))
}

/// It is built from a copy, as the package may be a zip file.
fn own_validator(listing: &Listing, task: &Task, flags: Vec<String>) -> Result<Checker> {
    let copy = tempfile::tempdir().map_err(|cause| Error::Write(std::env::temp_dir(), cause))?;
    let mut sources = Vec::new();
    for (name, content) in &listing.files {
        if VALIDATOR_FOLDERS.iter().any(|folder| name.starts_with(folder)) {
            let path = copy.path().join(name);
            files::write_scratch(&path, &content.read()?)?;
            sources.extend(language::of(Path::new(name)).map(|_| (name, path)));
        }
    }
    let [(name, path)] = &sources[..] else {
        return Err(PackageFault::ValidatorSources(sources.len()).into());
    };
    let check =
        outside::kattis_checker(tools::built(name, path, task, &mut Runner::default())?, flags);
    Ok(Box::new(move |runner, checked| {
        let _kept_while_it_runs = &copy;
        check(runner, checked)
    }))
}

impl From<PackageFault> for Error {
    fn from(fault: PackageFault) -> Error {
        TaskError::Package(fault).into()
    }
}
