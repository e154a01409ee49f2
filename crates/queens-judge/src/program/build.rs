//! From a source to the command that starts it.

use super::cache::{Build, Slot};
use super::recipe::{Recipe, executable_name};
use super::refusal::Refusal;
use super::setting::{Setting, Target};
use super::source::{Copies, Source};
use super::toolchain::Toolchain;
use crate::error::{Error, Result};
use crate::language::{Language, Memory, Remark, Start, java};
use crate::run::{Launch, Limits, Place, Runner, environment};
use crate::verdict::{Denial, Diagnostic, Exit};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub(super) struct Built {
    pub(super) source: Source,
    pub(super) target: Target,
    pub(super) copies: Copies,
    pub(super) build: Build,
    /// The interpreter or virtual machine, if it has one. Its flags go after it.
    pub(super) runtime: Vec<OsString>,
    /// What it may read: its runtime, or its compiler's libraries.
    toolchain: Toolchain,
    /// What names the program itself.
    pub(super) entry: Vec<OsString>,
}

impl Built {
    /// Costs a compilation, unless the cache has it. Before a source is refused, the compiler has
    /// to show that it works.
    pub(super) fn new(
        source: &Source,
        setting: &Setting,
        target: &Target,
        runner: &mut Runner,
    ) -> Result<Result<Built, Refusal>> {
        let recipe = Recipe::new(source, setting, target)?;
        let slot = Slot::of(&recipe);
        let build = match slot.find() {
            Some(build) => build,
            None => match recipe.compile(runner)? {
                Ok(compilation) => slot.keep(&compilation)?,
                Err(refusal) => {
                    if could_be_the_compilers_fault(&refusal, source.language) {
                        check_compiler(source.language, runner)?;
                    }
                    return Ok(Err(refusal));
                }
            },
        };
        let entry_name = recipe.copies.driver_name.as_ref().unwrap_or(&recipe.copies.source_name);
        let entry = match &source.language.start {
            Start::Executable => {
                let executable = build.folder.join(executable_name());
                if !executable.is_file() {
                    return Err(recipe.broken(build.manifest.warnings));
                }
                vec![executable.into()]
            }
            Start::Script { .. } => vec![build.folder.join(entry_name).into()],
            Start::MainClass { .. } => {
                let Some(class) = class_to_start(source) else { return Ok(Err(Refusal::NoMain)) };
                vec!["-cp".into(), build.folder.clone().into(), class.into()]
            }
        };
        let (runtime, toolchain) = match source.language.runtime() {
            None => (Vec::new(), Toolchain::as_found(recipe.compiler, &recipe.users_flags)),
            Some(installed) if target.is_confined() => {
                let toolchain = Toolchain::surveyed(installed, &[], runner)?;
                (toolchain.words.clone(), toolchain)
            }
            Some(installed) => (installed.find()?, Toolchain::default()),
        };
        let (source, target) = (source.clone(), target.clone());
        Ok(Ok(Built { source, target, copies: recipe.copies, build, runtime, toolchain, entry }))
    }

    pub(super) fn launch(&self, memory_mb: u32) -> Launch {
        let language = self.source.language;
        let mut words = self.runtime.clone();
        words.extend(runtime_flags(language, memory_mb));
        words.extend(self.entry.iter().cloned());
        let mut environment = environment::fixed(language.environment);
        if let Memory::Watched { limit_variable: Some(variable), .. } = language.memory {
            environment.push((variable.into(), (u64::from(memory_mb) << 20).to_string().into()));
        }
        if self.target.sanitized {
            // A program that ends without freeing its memory has no fault that a judge would see.
            environment.push(("ASAN_OPTIONS".into(), "detect_leaks=0:handle_abort=1".into()));
        }
        if let Some(folder) = &self.target.neighbours {
            environment.extend(
                ["PYTHONPATH", "NODE_PATH"].map(|name| super::command::searching(name, folder)),
            );
        }
        let mut launch =
            Launch { words, environment, place: Place::Fresh(Vec::new()), ..Launch::default() };
        if self.target.is_confined() {
            self.toolchain.confine(&mut launch, Some(&self.build.folder));
        }
        launch
    }

    pub(super) fn diagnostic(&self, remark: Remark) -> Diagnostic {
        self.copies.diagnostic(remark, &self.build.folder, &self.source)
    }

    /// A message of its compiler or its runtime, with the user's name for the file.
    pub(super) fn renamed(&self, message: &str) -> String {
        self.copies.renamed(message, &self.build.folder, &self.source.name)
    }
}

pub(super) fn runtime_flags(language: &Language, memory_mb: u32) -> Vec<OsString> {
    match language.start {
        Start::Executable => Vec::new(),
        Start::Script { flags } | Start::MainClass { flags, .. } => {
            flags(memory_mb).into_iter().map(OsString::from).collect()
        }
    }
}

fn class_to_start(source: &Source) -> Option<String> {
    if source.has_driver() {
        return Some("QueensDriver".into());
    }
    let class = java::main_class(&source.text)?;
    Some(java::package(&source.text).map_or(class.clone(), |package| format!("{package}.{class}")))
}

/// A header that is missing may be missing from the installation, and a script's errors may come
/// from an interpreter of the wrong version.
fn could_be_the_compilers_fault(refusal: &Refusal, language: &Language) -> bool {
    let Refusal::Message { printed, errors } = refusal else { return false };
    errors.iter().all(|error| error.place.is_none())
        || printed.contains("fatal error")
        || matches!(language.start, Start::Script { .. })
}

const TRIAL_TARGET: Target = Target { stack_mb: 8, sanitized: false, neighbours: None };

fn trial_source(language: &'static Language) -> Source {
    let name = format!("trial.{}", language.extension());
    Source::new(name, language, language.trial_program.into(), &Setting::default())
}

/// Fails unless the language's compiler takes a right program, now.
fn check_compiler(language: &'static Language, runner: &mut Runner) -> Result<()> {
    let source = trial_source(language);
    let recipe = Recipe::new(&source, &Setting::default(), &TRIAL_TARGET)?;
    match recipe.compile(runner)? {
        Ok(_) => Ok(()),
        Err(Refusal::Message { printed, .. }) => Err(recipe.broken(printed)),
        Err(_) => Err(recipe.broken(String::new())),
    }
}

/// `None` if the compiler refuses it.
fn trial_build(language: &'static Language, runner: &mut Runner) -> Result<Option<Built>> {
    Ok(Built::new(&trial_source(language), &Setting::default(), &TRIAL_TARGET, runner)?.ok())
}

/// Fails unless a right program of the language runs under this memory limit.
pub(super) fn check_runtime(
    language: &'static Language,
    memory_mb: u32,
    runner: &mut Runner,
) -> Result<()> {
    let variable = language.runtime().unwrap_or(&language.compiler).variable;
    let broken = |said: String| Error::BrokenToolchain { language: language.name, variable, said };
    let built = trial_build(language, runner)?.ok_or_else(|| broken(String::new()))?;
    let launch = built.launch(memory_mb);
    let run = runner.run_on(&launch, b"", Limits::generous(Duration::from_secs(10)))?;
    let output = run.output()?;
    if run.exit == Exit::SUCCESS && output.trim_ascii() == b"1" {
        return Ok(());
    }
    Err(broken(format!("{}\n{}", crate::text::last_lines(&output), run.error_tail).trim().into()))
}

/// What a language's runtime is denied as it starts any program. It does well without all of it. The
/// first call for a language costs one small build and run.
pub(super) fn usual_denials(
    language: &'static Language,
    memory_mb: u32,
    runner: &mut Runner,
) -> Result<Vec<Denial>> {
    static KNOWN: Mutex<BTreeMap<&str, Vec<Denial>>> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(denials) = known.get(language.name) {
        return Ok(denials.clone());
    }
    let Some(built) = trial_build(language, runner)? else { return Ok(Vec::new()) };
    let limits = Limits::generous(Duration::from_secs(10));
    let denials = runner.run_on(&built.launch(memory_mb).traced(), b"", limits)?.denials;
    known.insert(language.name, denials.clone());
    Ok(denials)
}
