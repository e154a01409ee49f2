//! Something to judge: a source file, an executable or a command.

mod build;
mod java;
mod language;
mod sanitizer;
mod source;

pub use build::Target;
pub use language::Language;

use crate::run::{Launch, Run, shown_lines};
use crate::task::Task;
use crate::verdict::{Judgement, Verdict};
use anyhow::{Context, Result, bail, ensure};
use build::Build;
use source::Source;
use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

/// What runs a program, which decides its allowances.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Runtime {
    Native,
    Java,
    Python,
}

pub struct Program {
    /// What the user calls it.
    pub name: String,
    /// Whether it is the solver that snapshots pin. It gets each input as stored, not decoded.
    pub own: bool,
    pub(crate) runtime: Runtime,
    pub(crate) sanitized: bool,
    launch: Launch,
    built: Option<(Source, Target, Build)>,
}

/// A program, or the message of the compiler that refused it.
pub type Compiled = Result<Program, String>;

impl Program {
    /// A command. One that starts `java` or Python gets that language's allowances.
    pub fn from_command(name: &str, words: Vec<OsString>) -> Result<Program> {
        let first = Path::new(words.first().context("the command is empty")?);
        let interpreter = interpreter_of(first)?.unwrap_or_default();
        let stem = first.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_python =
            |name: &str| name == "py" || name.starts_with("python") || name.starts_with("pypy");
        let runtime = match &*stem {
            "java" => Runtime::Java,
            _ if is_python(&stem) || interpreter.split(['/', ' ']).any(is_python) => {
                Runtime::Python
            }
            _ => Runtime::Native,
        };
        Ok(Program {
            name: name.into(),
            own: false,
            runtime,
            sanitized: false,
            launch: words.into(),
            built: None,
        })
    }

    /// A source file or an executable. Costs a build, unless the same text was built before.
    pub fn from_file(path: &Path, task: &Task, target: Target) -> Result<Compiled> {
        let name = path.display().to_string();
        path.metadata().with_context(|| format!("cannot read {name}"))?;
        let Some(language) = Language::of(path) else {
            ensure!(
                Program::is_one(path),
                "{name} is not a .c, .cpp, .rs, .java or .py file, nor an executable"
            );
            return Program::from_command(&name, vec![std::path::absolute(path)?.into()]).map(Ok);
        };
        let source = Source::read(path, language, task)?;
        let plain = Program::build(source, Target { sanitized: false, ..target })?;
        match plain {
            Ok(plain) if target.sanitized && plain.can_be_sanitized() => match plain.sanitized()? {
                Some(sanitized) => Ok(Ok(sanitized)),
                None => bail!("the compiler cannot build {name} with -fsanitize=address,undefined"),
            },
            plain => Ok(plain),
        }
    }

    /// Whether a file is a source or an executable. Costs one look-up.
    pub fn is_one(path: &Path) -> bool {
        let is_executable =
            || std::path::absolute(path).is_ok_and(|path| which::which(path).is_ok());
        path.is_file() && (Language::of(path).is_some() || is_executable())
    }

    fn build(source: Source, target: Target) -> Result<Compiled> {
        Ok(build::build(&source, target)?.map(|build| Program {
            name: source.name.clone(),
            own: false,
            runtime: source.language.toolchain().runtime,
            sanitized: target.sanitized,
            launch: build.launch.clone(),
            built: Some((source, target, build)),
        }))
    }

    /// Whether it is C or C++ source. Costs O(1).
    pub fn can_be_sanitized(&self) -> bool {
        self.built
            .as_ref()
            .is_some_and(|built| matches!(built.0.language, Language::C | Language::Cpp))
    }

    /// The same source under the sanitizers, if its compiler has them.
    pub(crate) fn sanitized(&self) -> Result<Option<Program>> {
        let Some((source, target, _)) = self.built.as_ref().filter(|_| self.can_be_sanitized())
        else {
            return Ok(None);
        };
        Ok(Program::build(source.clone(), Target { sanitized: true, ..*target })?.ok())
    }

    /// How to start it under this memory limit. Costs O(1).
    pub fn launch(&self, memory_mb: u32) -> Launch {
        let mut launch = self.launch.clone();
        if self.runtime == Runtime::Java {
            launch.words.splice(1..1, java::flags(memory_mb));
        }
        launch
    }

    pub(crate) fn first_report(&self, run: &Run) -> Result<Option<String>> {
        let source = self.built.as_ref().filter(|_| self.sanitized).map(|built| &built.0);
        source.map_or(Ok(None), |source| Ok(sanitizer::first_report(&run.errors()?, source)))
    }

    /// Says of a crash what only the program's language can tell.
    pub(crate) fn explain(
        &self,
        mut failure: Judgement,
        run: &Run,
        memory_mb: u32,
    ) -> Result<Judgement> {
        if failure.verdict != Verdict::RuntimeError {
            return Ok(failure);
        }
        if let Some(report) = self.first_report(run)? {
            return Ok(Verdict::RuntimeError.because(report));
        }
        if self.runtime == Runtime::Java {
            let errors = run.errors()?;
            if errors.contains("java.lang.OutOfMemoryError") {
                return Ok(
                    Verdict::MemoryLimit.because(format!("it used more than {memory_mb} MB"))
                );
            }
            // Java names the exception first, and the end of a deep trace says nothing.
            if let Some(at) = errors.find("Exception in thread") {
                failure.reason = shown_lines(errors[at..].lines());
            }
        }
        if let Some((source, _, build)) = &self.built {
            failure.reason = source.renamed(&failure.reason, &build.folder);
        }
        Ok(failure)
    }
}

/// The `#!` line of a script.
fn interpreter_of(path: &Path) -> Result<Option<String>> {
    let mut line = Vec::new();
    if path.is_file()
        && let Ok(file) = File::open(path)
    {
        BufReader::new(file.take(256)).read_until(b'\n', &mut line)?;
    }
    let Some(line) = line.strip_prefix(b"#!") else { return Ok(None) };
    ensure!(
        cfg!(windows) || !line.ends_with(b"\r\n"),
        "cannot start `{}`: its first line ends in CRLF, so the system looks for an interpreter \
         whose name ends in CR; save it with LF line ends",
        path.display()
    );
    Ok(Some(String::from_utf8_lossy(line).trim().into()))
}
