//! The other files of a program that has several: its own headers, modules and classes.
//!
//! A folder often holds several programs, so a source is given only the files that it leads to.

mod included;

use crate::language::{self, Language, Parts, Text};
use crate::patterns;
use crate::text;
use regex_lite::Regex;
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::HashSet;

const HEADER_EXTENSIONS: [&str; 10] =
    ["h", "hpp", "hh", "hxx", "inl", "inc", "ipp", "tpp", "tcc", "template"];

patterns! {
    /// What browsers and learning platforms add to the name of a file that comes twice.
    COPY_NUMBER = r"(-\d\d?| ?\(\d+\))(\.\w+)$";
}

/// A file that came with a source, and that the source may use.
pub struct Neighbour {
    /// Its path, from the same folder as the source's name, with `/` between its parts.
    name: String,
    bytes: Vec<u8>,
    text: OnceCell<Text>,
    declared: OnceCell<HashSet<String>>,
}

/// A neighbour that a source uses.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) users_name: String,
    /// Its path in the build.
    pub(super) copy_name: String,
    pub(super) bytes: Vec<u8>,
    /// Whether the compiler must be told of it.
    pub(super) is_compiled: bool,
}

impl Neighbour {
    /// `bytes` must have no byte-order mark, and LF line ends.
    pub fn new(name: String, bytes: Vec<u8>) -> Neighbour {
        Neighbour { name, bytes, text: OnceCell::new(), declared: OnceCell::new() }
    }

    /// Whether a file of this name is a header, which can be a part and never a program.
    pub fn is_header(name: &str) -> bool {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        HEADER_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
    }

    fn is_in(&self, language: &'static Language) -> bool {
        language::of(self.name.as_ref()).is_some_and(|own| std::ptr::eq(own, language))
    }

    fn text(&self, language: &Language) -> &Text {
        self.text.get_or_init(|| Text::new(text::decode(&self.bytes), language.not_code))
    }

    fn prepared(&self, language: &Language, copy_name: String, is_compiled: bool) -> Part {
        let text = (language.prepare)(self.text(language), false).text;
        let bytes = text.map_or_else(|| self.bytes.clone(), String::into_bytes);
        Part { users_name: self.name.clone(), copy_name, bytes, is_compiled }
    }
}

/// A source, and the files that it may use.
pub(super) struct Search<'a> {
    language: &'static Language,
    name: &'a str,
    text: &'a Text,
    neighbours: Vec<&'a Neighbour>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        language: &'static Language,
        name: &'a str,
        text: &'a Text,
        neighbours: &'a [Neighbour],
    ) -> Search<'a> {
        let neighbours = neighbours.iter().filter(|file| file.name != name).collect();
        Search { language, name, text, neighbours }
    }

    /// The parts of the source whose `bytes` these are. Its `#include` lines may be rewritten.
    pub(super) fn parts(&self, bytes: &mut Vec<u8>) -> Vec<Part> {
        match self.language.parts {
            Parts::Included => self.included(bytes),
            Parts::Named { mention, index } => self.named(&text::pattern(mention), index),
            Parts::Declared { declaration } => self.declared(&text::pattern(declaration)),
        }
    }

    /// Modules keep their paths, from the source's folder. A package may lie in a folder above that.
    fn named(&self, mention: &Regex, index: &str) -> Vec<Part> {
        let mentioned_in = |text: &Text| -> Vec<String> {
            let mentions = mention.find_iter(&text.code).map(|found| &text.written[found.range()]);
            mentions.flat_map(words).collect()
        };
        let mut mentioned: HashSet<String> = HashSet::from_iter(mentioned_in(self.text));
        let own_folder = folder_of(self.name);
        let mut bases: Vec<&str> =
            own_folder.match_indices('/').map(|(at, _)| &own_folder[..=at]).collect();
        bases.insert(0, "");
        let mut modules: Vec<(String, &Neighbour)> = Vec::new();
        for base in bases.into_iter().rev() {
            for file in self.neighbours.iter().filter(|file| file.is_in(self.language)) {
                let path = file
                    .name
                    .strip_prefix(base)
                    .filter(|path| base == own_folder || path.contains('/'));
                modules.extend(path.map(|path| (path.into(), *file)));
                let plain = path
                    .map(|path| COPY_NUMBER.replace(path, "$2"))
                    .filter(|plain| Some(&**plain) != path);
                modules.extend(plain.map(|path| (path.into(), *file)));
            }
        }
        modules.sort_by_key(|(path, file)| !file.name.ends_with(path));
        let mut parts: Vec<Part> = Vec::new();
        while let Some((path, file)) = modules.iter().find(|(path, _)| {
            let is_mentioned =
                |word: String| mentioned.contains(&word) || word == index && path.contains('/');
            is_plain(path)
                && words(stem_of(path)).all(is_mentioned)
                && parts.iter().all(|part| part.copy_name != *path)
        }) {
            mentioned.extend(mentioned_in(file.text(self.language)));
            parts.push(file.prepared(self.language, path.clone(), false));
        }
        parts
    }

    /// Files that declare a name which is used and not yet declared, and declare none a second
    /// time. They lie in the source's folder, or in one that is imported.
    fn declared(&self, declaration: &Regex) -> Vec<Part> {
        let declared_in = |text: &Text| -> HashSet<String> {
            declaration.captures_iter(&text.code).map(|found| found[1].to_owned()).collect()
        };
        let imported_by = |text: &Text| -> Vec<String> {
            let imports = text.code.lines().filter(|line| line.trim_start().starts_with("import "));
            imports.flat_map(words).collect()
        };
        let mut declared = declared_in(self.text);
        let mut used: HashSet<String> = words(&self.text.code).collect();
        let mut imported = imported_by(self.text);
        let mut files: Vec<&Neighbour> =
            self.neighbours.iter().copied().filter(|file| file.is_in(self.language)).collect();
        files.sort_by_key(|file| (distance(self.name, &file.name), file.name.len()));
        let mut parts: Vec<Part> = Vec::new();
        while let Some(file) = files.iter().find(|file| {
            let folder = folder_of(&file.name);
            let is_in_reach = folder == folder_of(self.name)
                || words(folder).last().is_some_and(|package| imported.contains(&package));
            is_in_reach && {
                let own = file.declared.get_or_init(|| declared_in(file.text(self.language)));
                own.is_disjoint(&declared) && !own.is_disjoint(&used)
            }
        }) {
            let text = file.text(self.language);
            declared.extend(declared_in(text));
            used.extend(words(&text.code));
            imported.extend(imported_by(text));
            let usual_name = (self.language.prepare)(text, false).file_name;
            let own_name = format!(
                "{}.{}",
                plain(stem_of(file_name_of(&file.name))),
                self.language.extension()
            );
            let is_named_by_its_text = !usual_name.starts_with("submission.");
            parts.push(file.prepared(
                self.language,
                if is_named_by_its_text { usual_name } else { own_name },
                true,
            ));
        }
        parts
    }
}

/// A name that every file system takes, and that no compiler takes for a flag.
fn plain(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && c != '.', "_")
}

/// Whether a path can be written below a folder as it is.
fn is_plain(path: &str) -> bool {
    path.split('/').all(|part| {
        !part.is_empty()
            && !part.starts_with('.')
            && part.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
    })
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .map(String::from)
}

/// With its last `/`.
fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |at| at + 1)]
}

fn file_name_of(path: &str) -> &str {
    &path[folder_of(path).len()..]
}

fn stem_of(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

/// Orders files by how many folders they share with `from`, and then by their depth.
fn distance(from: &str, to: &str) -> (Reverse<usize>, usize) {
    let folders = |path| folder_of(path).split_terminator('/');
    let shared = folders(from).zip(folders(to)).take_while(|(one, other)| one == other).count();
    (Reverse(shared), folders(to).count())
}
