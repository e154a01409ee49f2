//! The languages, and how judges build each.

use super::Runtime;
use crate::words;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

pub(super) struct Toolchain {
    /// The first is the one that the compiler is given.
    pub(super) extensions: &'static [&'static str],
    pub(super) compiler: Tool,
    pub(super) flags: &'static str,
    /// The variable that holds more flags.
    pub(super) flags_variable: Option<&'static str>,
    /// Judges offer several versions of a language, so a source may be in any of these.
    pub(super) dialects: &'static [&'static str],
    pub(super) runtime: Runtime,
}

/// A program that must be installed.
pub(super) struct Tool {
    /// The variable that names it.
    variable: &'static str,
    /// What to look for on the `PATH` otherwise.
    names: &'static [&'static str],
    /// What to install on Windows, and elsewhere.
    packages: [&'static str; 2],
}

const GCC: [&str; 2] = [
    "MinGW-w64, such as MSYS2's or the one in Dev-C++, and add its `bin` folder to the PATH",
    "GCC or Clang, such as with `sudo apt install g++` or `xcode-select --install`",
];
const JDK: [&str; 2] =
    ["a JDK, such as Eclipse Temurin", "a JDK, such as with `sudo apt install default-jdk`"];

pub(super) const JVM: Tool = Tool { variable: "JAVA", names: &["java"], packages: JDK };

impl Language {
    pub const ALL: [Language; 5] =
        [Language::C, Language::Cpp, Language::Rust, Language::Java, Language::Python];

    /// The language of a file, by its extension. Costs O(1).
    pub fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Language::ALL
            .into_iter()
            .find(|language| language.toolchain().extensions.contains(&&*extension))
    }

    /// Its usual extension, with no dot. Costs O(1).
    pub fn extension(self) -> &'static str {
        self.toolchain().extensions[0]
    }

    pub(super) fn toolchain(self) -> Toolchain {
        match self {
            Language::C => Toolchain {
                extensions: &["c"],
                compiler: Tool { variable: "CC", names: &["gcc", "cc", "clang"], packages: GCC },
                flags: "-O2 -DONLINE_JUDGE -o program -lm",
                flags_variable: Some("CFLAGS"),
                dialects: &["", "-std=gnu99", "-std=gnu89"],
                runtime: Runtime::Native,
            },
            Language::Cpp => Toolchain {
                extensions: &["cpp", "cc", "cxx", "c++"],
                compiler: Tool {
                    variable: "CXX",
                    names: &["g++", "c++", "clang++"],
                    packages: GCC,
                },
                flags: "-O2 -DONLINE_JUDGE -o program",
                flags_variable: Some("CXXFLAGS"),
                dialects: &["", "-std=gnu++11", "-std=gnu++20"],
                runtime: Runtime::Native,
            },
            Language::Rust => Toolchain {
                extensions: &["rs"],
                compiler: Tool {
                    variable: "RUSTC",
                    names: &["rustc"],
                    packages: ["Rust, with rustup"; 2],
                },
                flags: "-O --cfg ONLINE_JUDGE --crate-name program",
                flags_variable: None,
                dialects: &["--edition=2021", "--edition=2024", "--edition=2015"],
                runtime: Runtime::Native,
            },
            Language::Java => Toolchain {
                extensions: &["java"],
                compiler: Tool { variable: "JAVAC", names: &["javac"], packages: JDK },
                flags: "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -d .",
                flags_variable: None,
                dialects: &[""],
                runtime: Runtime::Java,
            },
            Language::Python => Toolchain {
                extensions: &["py"],
                compiler: Tool {
                    variable: "PYTHON",
                    // On Windows, `python3` is often a stub that opens the Store.
                    names: if cfg!(windows) {
                        &["py", "python", "python3"]
                    } else {
                        &["python3", "python"]
                    },
                    packages: [
                        "Python 3, from python.org",
                        "Python 3, such as with `sudo apt install python3`",
                    ],
                },
                flags: "-m py_compile",
                flags_variable: None,
                dialects: &[""],
                runtime: Runtime::Python,
            },
        }
    }
}

impl Tool {
    /// Its full path, and any arguments that its variable gives.
    pub(super) fn find(&self) -> Result<Vec<OsString>> {
        let Tool { variable, names, packages } = self;
        let install = packages[usize::from(!cfg!(windows))];
        if let Some(mut words) = words_in(variable)? {
            let missing = || {
                let named = words[0].display();
                format!(
                    "{variable} names `{named}`, which was not found: unset it, or install {install}"
                )
            };
            words[0] =
                std::path::absolute(which::which(&words[0]).ok().with_context(missing)?)?.into();
            return Ok(words);
        }
        let in_java_home = |name: &&str| {
            which::which(Path::new(&std::env::var_os("JAVA_HOME")?).join("bin").join(name)).ok()
        };
        let found =
            names.iter().find_map(|name| which::which(name).ok().or_else(|| in_java_home(name)));
        let missing =
            || format!("`{}` was not found: install {install}, or name it in {variable}", names[0]);
        Ok(vec![std::path::absolute(found.with_context(missing)?)?.into()])
    }
}

/// The words in an environment variable, if it has any.
pub(super) fn words_in(variable: &str) -> Result<Option<Vec<OsString>>> {
    let value = std::env::var(variable).ok().filter(|value| !value.trim().is_empty());
    value.map(|value| words::split(&value).with_context(|| format!("in {variable}"))).transpose()
}
