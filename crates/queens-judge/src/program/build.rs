//! Compiling a source, or finding it compiled.

use super::language::{self, JVM, Language};
use super::source::Source;
use super::{Runtime, java};
use crate::files;
use crate::run::Launch;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// A build that nothing has used for this long is removed.
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 3600);

/// A file that marks a finished build, and is written again each time that the build is used.
const LAST_USED: &str = "last-used";

const SANITIZERS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all";

const MESSAGE_LINES: usize = 40;

pub(super) struct Build {
    pub(super) folder: PathBuf,
    pub(super) launch: Launch,
    /// Holds a build that could not be kept.
    _scratch: Option<TempDir>,
}

/// What to build a source for.
#[derive(Clone, Copy)]
pub struct Target {
    /// On Windows the stack's size is fixed when a program is linked.
    pub stack_mb: u32,
    /// Whether C and C++ get the address and undefined-behaviour sanitizers.
    pub sanitized: bool,
}

/// The inner error is the compiler's message.
pub(super) fn build(source: &Source, target: Target) -> Result<Result<Build, String>> {
    let toolchain = source.language.toolchain();
    let compiler = toolchain.compiler.find()?;
    let arguments = arguments(source, target, &compiler)?;
    let installed = fs::metadata(&compiler[0])?.modified().ok();
    let recipe = format!("{compiler:?} {installed:?} {arguments:?} {:?}", source.driver);
    let key = files::digest(&[recipe.as_bytes(), &source.text].concat(), 32);
    let cache = cache();
    let (mut folder, mut scratch) =
        (cache.as_ref().map(|cache| cache.join(&key)).unwrap_or_default(), None);
    if cache.is_none() || !folder.join(LAST_USED).exists() {
        let fresh = cache.as_ref().and_then(|cache| tempfile::tempdir_in(cache).ok());
        let fresh =
            fresh.map_or_else(tempfile::tempdir, Ok).context("cannot make a folder to build in")?;
        if let Err(message) = compile(source, &compiler, &arguments, fresh.path())? {
            return Ok(Err(message));
        }
        fs::write(fresh.path().join(LAST_USED), key.as_bytes())?;
        cache.iter().for_each(|cache| remove_stale_builds(cache));
        if cache.is_none() || fs::rename(&fresh, &folder).is_err() {
            (folder, scratch) = (fresh.path().into(), Some(fresh));
        }
    } else {
        let _ = fs::write(folder.join(LAST_USED), key.as_bytes());
    }
    let entry = source.driver.as_ref().map_or(&source.file, |driver| &driver.0);
    let mut launch = Launch::from(match toolchain.runtime {
        Runtime::Native => {
            vec![folder.join("program").with_extension(std::env::consts::EXE_EXTENSION).into()]
        }
        Runtime::Python => [compiler, vec![folder.join(entry).into()]].concat(),
        Runtime::Java => {
            let Some(class) = java::main_class(&folder)? else {
                return Ok(Err("no class has a `public static void main(String[] args)`".into()));
            };
            [JVM.find()?, vec!["-cp".into(), folder.clone().into(), class.into()]].concat()
        }
    });
    launch.environment = environment(source.language, target);
    Ok(Ok(Build { folder, launch, _scratch: scratch }))
}

/// Without these, Java cannot open a class with a Chinese name, nor Python on Windows print one.
fn environment(language: Language, target: Target) -> Vec<(String, String)> {
    let variable = match language {
        Language::Java if cfg!(target_os = "linux") => Some(("LC_ALL", "C.UTF-8")),
        Language::Python => Some(("PYTHONUTF8", "1")),
        // A program that ends without freeing its memory has no fault that a judge would see.
        _ => target.sanitized.then_some(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")),
    };
    variable.iter().map(|&(name, value)| (name.into(), value.into())).collect()
}

fn arguments(source: &Source, target: Target, compiler: &[OsString]) -> Result<Vec<OsString>> {
    let toolchain = source.language.toolchain();
    let split = |flags: &str| flags.split_whitespace().map(OsString::from).collect::<Vec<_>>();
    let (own, driver) =
        (OsString::from(&source.file), source.driver.as_ref().map(|d| OsString::from(&d.0)));
    let mut arguments = match toolchain.runtime {
        // The driver includes the source. Libraries must come after the files that use them.
        Runtime::Native => [vec![driver.unwrap_or(own)], split(toolchain.flags)].concat(),
        _ => split(toolchain.flags).into_iter().chain([own]).chain(driver).collect(),
    };
    if target.sanitized {
        arguments.extend(split(SANITIZERS));
    }
    let stack = u64::from(target.stack_mb.min(1024)) << 20;
    match source.language {
        _ if !cfg!(windows) => {}
        Language::C | Language::Cpp => {
            arguments.extend(split(&format!("-static -Wl,--stack,{stack}")))
        }
        Language::Rust => {
            let version =
                Command::new(&compiler[0]).args(&compiler[1..]).arg("-vV").output()?.stdout;
            let is_msvc = String::from_utf8_lossy(&version).contains("-msvc");
            let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
            arguments.push(format!("-Clink-arg={flag}{stack}").into());
        }
        Language::Java | Language::Python => {}
    }
    if let Some(variable) = toolchain.flags_variable {
        arguments.extend(language::words_in(variable)?.unwrap_or_default());
    }
    Ok(arguments)
}

fn compile(
    source: &Source,
    compiler: &[OsString],
    arguments: &[OsString],
    folder: &Path,
) -> Result<Result<(), String>> {
    fs::write(folder.join(&source.file), &source.text)?;
    source.driver.iter().try_for_each(|(file, text)| fs::write(folder.join(file), text))?;
    let mut first_message = None;
    for dialect in source.language.toolchain().dialects {
        let mut command = Command::new(&compiler[0]);
        command.args(&compiler[1..]).args(dialect.split_whitespace()).args(arguments);
        command.envs(environment(source.language, Target { stack_mb: 0, sanitized: false }));
        let ended = command.current_dir(folder).stdin(Stdio::null()).output();
        let ended = ended.with_context(|| format!("cannot start `{}`", compiler[0].display()))?;
        if ended.status.success() {
            return Ok(Ok(()));
        }
        first_message.get_or_insert([ended.stderr, ended.stdout].concat());
    }
    let message =
        source.renamed(&String::from_utf8_lossy(&first_message.unwrap_or_default()), folder);
    let lines: Vec<String> =
        message.lines().map(|line| line.replace(char::is_control, " ")).collect();
    let mut shown = lines[..lines.len().min(MESSAGE_LINES)].join("\n");
    if lines.len() > MESSAGE_LINES {
        shown += &format!("\n… and {} more lines", lines.len() - MESSAGE_LINES);
    }
    Ok(Err(shown))
}

/// The folder of kept builds, if one can be made.
fn cache() -> Option<PathBuf> {
    let chosen =
        std::env::var_os("QUEENS_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("queens")))?.join("builds");
    fs::create_dir_all(&folder).and_then(|()| std::path::absolute(folder)).ok()
}

fn remove_stale_builds(cache: &Path) {
    for build in fs::read_dir(cache).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let used = fs::metadata(build.join(LAST_USED)).and_then(|marker| marker.modified());
        if used.is_ok_and(|used| used.elapsed().is_ok_and(|unused| unused > KEPT_FOR)) {
            let _ = fs::remove_dir_all(build);
        }
    }
}
