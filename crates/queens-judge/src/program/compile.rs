//! Running a compiler under limits.

use super::recipe::{Recipe, executable_name};
use super::refusal::{BuildLimit, Refusal};
use super::toolchain::Toolchain;
use super::{dialects, store};
use crate::error::{AtPath, Error, Result};
use crate::files;
use crate::language::{Dialect, Severity};
use crate::run::{Launch, Limits, Place, Runner, environment, folder};
use crate::text::{self, regex};
use crate::verdict::{Excess, Exit, Judgement};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const MEMORY_MB: u64 = 2048;
const MESSAGE_BYTES: u64 = 16 << 20;
const KEPT_MESSAGE_BYTES: u64 = 1 << 17;
const PROGRAM_MB: u64 = 256;

/// A compiler's files on the way to a program can be several times its size.
const FOLDER_BYTES: u64 = 1 << 30;

/// A compiler that fails with less room than this, and blames no line, may have filled the disk.
const ROOM_BYTES: usize = 32 << 20;

/// A folder of a compilation that is no part of the build.
pub(super) const NOT_KEPT: &str = "temporary";

/// A finished compilation. Its folder lasts until the runner's next run.
pub(super) struct Compilation {
    pub(super) folder: PathBuf,
    pub(super) dialect: Dialect,
    pub(super) warnings: String,
}

enum Attempt {
    Built { warnings: String },
    Failed { message: String },
    OverLimit(BuildLimit),
}

impl Recipe<'_> {
    /// Tries the dialects in order. It costs a run of the compiler for each that it tries.
    pub(super) fn compile(&self, runner: &mut Runner) -> Result<Result<Compilation, Refusal>> {
        let folder = runner.fresh_folder(self.is_confined)?;
        for (name, bytes) in &self.copies.files {
            files::write_scratch(&folder.join(name), bytes)?;
        }
        let mut failures: Vec<(Dialect, String)> = Vec::new();
        for (tried, &dialect) in self.dialects.iter().enumerate() {
            if tried == 2 && self.fails_alike_at_the_extremes(runner, &folder, &mut failures)? {
                break;
            }
            if failures.iter().any(|(failed, _)| *failed == dialect) {
                continue;
            }
            match self.attempt(runner, &folder, dialect)? {
                Attempt::Built { warnings } => {
                    return Ok(Ok(Compilation { folder, dialect, warnings }));
                }
                Attempt::OverLimit(limit) => return Ok(Err(Refusal::Limit(limit))),
                Attempt::Failed { message }
                    if dialects::is_unknown_to_compiler(dialect, &message) => {}
                Attempt::Failed { message } => {
                    let is_beyond_help = dialects::is_beyond_help(&message);
                    failures.push((dialect, message));
                    if is_beyond_help {
                        break;
                    }
                }
            }
        }
        // The dialect with the fewest errors is the one that it was written in.
        let messages = failures.into_iter().map(|(_, message)| message);
        let message = messages.min_by_key(|message| self.errors_in(message).len());
        let message = message.unwrap_or_default();
        if self.errors_in(&message).is_empty() {
            runner.check_disk(ROOM_BYTES)?;
        }
        Ok(Err(self.refusal(&message)))
    }

    /// The line and the text of each error that is in the source itself.
    fn errors_in(&self, message: &str) -> BTreeSet<(usize, String)> {
        let errors = self.copies.remarks(self.source.language, message, Severity::Error);
        errors.into_iter().filter_map(|error| Some((error.line?, error.text))).collect()
    }

    fn refusal(&self, message: &str) -> Refusal {
        let (source, folder) = (self.source, Path::new(""));
        let errors = self.copies.remarks(source.language, message, Severity::Error).into_iter();
        Refusal::Message {
            printed: self.copies.renamed(message, folder, &source.name),
            errors: errors.map(|error| self.copies.diagnostic(error, folder, source)).collect(),
        }
    }

    fn fails_alike_at_the_extremes(
        &self,
        runner: &mut Runner,
        folder: &Path,
        failures: &mut Vec<(Dialect, String)>,
    ) -> Result<bool> {
        let have_a_common_error = |failures: &[(Dialect, String)]| {
            let errors = failures.iter().map(|(_, message)| self.errors_in(message));
            errors.reduce(|common, more| &common & &more).is_some_and(|common| !common.is_empty())
        };
        for extreme in dialects::extremes(&self.dialects) {
            if !have_a_common_error(failures) {
                return Ok(false);
            }
            if failures.iter().all(|(failed, _)| *failed != extreme) {
                match self.attempt(runner, folder, extreme)? {
                    Attempt::Failed { message }
                        if !dialects::is_unknown_to_compiler(extreme, &message) =>
                    {
                        failures.push((extreme, message))
                    }
                    _ => return Ok(false),
                }
            }
        }
        Ok(have_a_common_error(failures))
    }

    fn launch(&self, runner: &mut Runner, folder: &Path, dialect: Dialect) -> Result<Launch> {
        let language = self.source.language;
        // The compiler's temporary files go when the folder does, also if it is killed.
        let temporary = folder.join(NOT_KEPT);
        fs::create_dir_all(&temporary).writing(&temporary)?;
        let mut launch = Launch {
            words: self.compiler.clone(),
            environment: environment::fixed(language.environment),
            place: Place::At(folder.into()),
            joins_outputs: true,
            confinement: None,
        };
        let mut set =
            |name: &str, folder: &Path| launch.environment.push((name.into(), folder.into()));
        environment::TEMPORARY.into_iter().for_each(|name| set(name, &temporary));
        if self.is_confined {
            set("HOME", &temporary);
            let cache = language.cache_variable.map(|variable| {
                let cache = store::compilers_cache(language).unwrap_or(temporary.join("cache"));
                set(variable, &cache);
                cache.into()
            });
            let passed_on = language.compiler_variables.iter().copied().chain(["PATH"]);
            launch.environment.extend(environment::users(passed_on));
            let toolchain = Toolchain::surveyed(&language.compiler, &self.users_flags, runner)?;
            toolchain.confine(&mut launch, None);
            launch.words = toolchain.words;
            if let Some(rules) = &mut launch.confinement {
                (rules.cache, rules.file_bytes) = (cache, FOLDER_BYTES);
            }
        }
        let flags = dialect.flag.split_whitespace().map(OsString::from);
        Ok(launch.with(flags.chain(self.arguments.iter().cloned())))
    }

    fn attempt(&self, runner: &mut Runner, folder: &Path, dialect: Dialect) -> Result<Attempt> {
        let launch = self.launch(runner, folder, dialect)?;
        let cpu = Duration::from_secs(self.source.language.build_seconds);
        let limits =
            Limits { cpu, memory_kb: MEMORY_MB << 10, stack_kb: None, output_bytes: MESSAGE_BYTES };
        let run = runner.run_on(&launch, b"", limits)?;
        let message = text::of_messages(&run.output_up_to(KEPT_MESSAGE_BYTES)?);
        let program_bytes = folder.join(executable_name()).metadata().map_or(0, |file| file.len());
        Ok(match run.broken_limit(limits) {
            Some(Judgement::TooMuchMemory { .. }) => {
                Attempt::OverLimit(BuildLimit::MemoryMb(MEMORY_MB))
            }
            Some(Judgement::TooSlow { .. } | Judgement::Asleep { .. }) => {
                Attempt::OverLimit(BuildLimit::Time(cpu))
            }
            Some(Judgement::Stopped(Excess::Files { .. })) => {
                Attempt::OverLimit(BuildLimit::ProgramMb(PROGRAM_MB))
            }
            _ if program_bytes > PROGRAM_MB << 20 => {
                Attempt::OverLimit(BuildLimit::ProgramMb(PROGRAM_MB))
            }
            _ if run.exit == Exit::SUCCESS => {
                // A confined linker is denied the call that makes its output executable.
                let _ = folder::make_private(&folder.join(executable_name()));
                Attempt::Built { warnings: message }
            }
            // On a full disk, even the message that says so is lost.
            _ if message.trim().is_empty() => {
                runner.check_disk(ROOM_BYTES)?;
                return Err(self.broken(message));
            }
            _ if could_not_write(&message) => return Err(self.broken(message)),
            _ => Attempt::Failed { message },
        })
    }

    pub(super) fn broken(&self, said: String) -> Error {
        let said = text::first_lines(said.lines());
        Error::BrokenToolchain {
            language: self.source.language.name,
            variable: self.source.language.compiler.variable,
            said,
        }
    }
}

/// Whether the system's words for a full disk end a line that does not quote the source.
fn could_not_write(message: &str) -> bool {
    let full_disk = regex!(
        r"(?i)(no space left on device|file too large|file size limit exceeded|disk quota exceeded|read-only file system|not enough space on the disk)"
    );
    let quotes_the_source =
        |line: &str| line.starts_with(' ') || line.contains("#error") || line.contains(" | ");
    message.lines().any(|line| full_disk.is_match(line) && !quotes_the_source(line))
}
