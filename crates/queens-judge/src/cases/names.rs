//! What a file's name says of it, in the ways that judges' archives name cases.

/// In order of preference: an `.out` beside an `.ans` is usually some program's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Input,
    Answer,
    Output,
    Snapshot,
}

/// A way of naming. `1.in` and `input1.txt` are two cases, as their schemes differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scheme {
    /// `1.in`
    Extension,
    /// `input1.txt`
    Prefix,
    /// `in/1.txt`
    Folder,
    /// `in1.txt`
    ShortPrefix,
    /// `q.in.1`, `s2.in.txt`, `1_in.txt`
    Infix,
    /// `01`, with `01.a`
    Bare,
}

pub(super) struct Meaning {
    pub(super) role: Role,
    pub(super) scheme: Scheme,
    /// The name of its case.
    pub(super) name: String,
}

impl Role {
    pub(super) fn named(word: &str) -> Option<Role> {
        match word.to_lowercase().as_str() {
            "in" | "input" => Some(Role::Input),
            "out" | "output" => Some(Role::Output),
            "ans" => Some(Role::Answer),
            "snap" => Some(Role::Snapshot),
            _ => None,
        }
    }
}

impl Scheme {
    /// Whether a file so named is an input even with no answer beside it.
    pub(super) fn is_sure(self) -> bool {
        self <= Scheme::Folder
    }
}

const GAPS: [char; 4] = ['_', '-', '.', ' '];

pub(super) fn meaning(path: &str) -> Meaning {
    let mut parts: Vec<&str> = path.split('/').collect();
    let file = parts.pop().unwrap_or_default();
    let by_folder = parts.last().and_then(|folder| Role::named(folder));
    parts.truncate(parts.len() - usize::from(by_folder.is_some()));
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let is_text = extension.is_empty() || extension.eq_ignore_ascii_case("txt");
    let (scheme, (role, name)) = if let Some(role) = Role::named(extension) {
        (Scheme::Extension, (role, stem.into()))
    } else if let Some(found) = prefixed(stem, &["input", "output"], |_| is_text) {
        (Scheme::Prefix, found)
    } else if let Some(role) = by_folder.filter(|_| extension != "new") {
        (Scheme::Folder, (role, stem.into()))
    } else if let Some(found) = prefixed(stem, &["in", "out", "ans"], |rest| {
        is_text && !rest.starts_with(char::is_alphabetic)
    }) {
        (Scheme::ShortPrefix, found)
    } else if let Some(found) = infixed(if is_text { stem } else { file }) {
        (Scheme::Infix, found)
    } else if extension.eq_ignore_ascii_case("a") {
        (Scheme::Bare, (Role::Answer, stem.into()))
    } else {
        (Scheme::Bare, (Role::Input, file.into()))
    };
    parts.push(&name);
    Meaning { role, scheme, name: parts.join("/") }
}

fn prefixed(stem: &str, words: &[&str], fits: impl Fn(&str) -> bool) -> Option<(Role, String)> {
    words.iter().find_map(|word| {
        let (start, rest) = stem.split_at_checked(word.len())?;
        let role = Role::named(start).filter(|_| start.eq_ignore_ascii_case(word) && fits(rest))?;
        let rest = rest.trim_start_matches(GAPS);
        Some((role, if rest.is_empty() { "case" } else { rest }.into()))
    })
}

fn infixed(name: &str) -> Option<(Role, String)> {
    name.rmatch_indices(GAPS).find_map(|(at, _)| {
        let word = name[at + 1..].split(GAPS).next()?;
        let role = Role::named(word).filter(|&role| role != Role::Snapshot)?;
        Some((role, format!("{}{}", &name[..at], &name[at + 1 + word.len()..])))
    })
}

#[cfg(test)]
#[test]
fn a_name_gives_its_role_and_its_case() {
    for (path, role, scheme, name) in [
        ("a/1.IN", Role::Input, Scheme::Extension, "a/1"),
        ("1.snap", Role::Snapshot, Scheme::Extension, "1"),
        ("Output_2.txt", Role::Output, Scheme::Prefix, "2"),
        ("input.txt", Role::Input, Scheme::Prefix, "case"),
        ("a/out/3.dat", Role::Output, Scheme::Folder, "a/3"),
        ("ans4", Role::Answer, Scheme::ShortPrefix, "4"),
        ("q.in.5", Role::Input, Scheme::Infix, "q.5"),
        ("6_out.txt", Role::Output, Scheme::Infix, "6"),
        ("07.a", Role::Answer, Scheme::Bare, "07"),
        ("info.txt", Role::Input, Scheme::Bare, "info.txt"),
        ("in1.cpp", Role::Input, Scheme::Bare, "in1.cpp"),
        ("out/1.snap.new", Role::Input, Scheme::Bare, "1.snap.new"),
    ] {
        let found = meaning(path);
        assert_eq!((found.role, found.scheme, &*found.name), (role, scheme, name), "{path}");
    }
}
