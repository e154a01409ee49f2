//! The parts of a C or C++ program: the headers that it includes, and the sources that go with them.

use super::{COPY_NUMBER, Neighbour, Part, Search, distance, file_name_of, plain, stem_of};
use crate::patterns;
use crate::text;

patterns! {
    INCLUDE = r#"^\s*#\s*include\s*(?:"([^"]+)"|<tchar\.h>)"#;
    MAIN = r"\b(_t|w)?main\s*\(";
}

impl<'a> Search<'a> {
    /// All parts are copied into one folder, so each `#include` is given the name of the copy.
    pub(super) fn included(&self, bytes: &mut Vec<u8>) -> Vec<Part> {
        let mut parts = Vec::new();
        *bytes = self.follow_includes(self.name, bytes, &mut parts);
        let mut done = 0;
        loop {
            while let Some(part) = parts.get(done).cloned() {
                parts[done].bytes = self.follow_includes(&part.users_name, &part.bytes, &mut parts);
                done += 1;
            }
            let Some(unit) = self.unit_to_link(&parts) else { return parts };
            add_flat(&mut parts, unit, true);
        }
    }

    fn follow_includes(&self, includer: &str, bytes: &[u8], parts: &mut Vec<Part>) -> Vec<u8> {
        // Visual Studio writes this header, with two lines that only Windows can follow.
        let is_generated = key_of(includer) == "stdafx.h";
        let mut rewritten = Vec::new();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let is_directive = line.trim_ascii_start().starts_with(b"#");
            let decoded = if is_directive { text::decode(line) } else { String::new() };
            let include = INCLUDE.captures(&decoded);
            let wanted = include.as_ref().and_then(|found| found.get(1)).map(|name| name.as_str());
            if is_generated && include.is_some() && wanted.is_none_or(|name| name == "targetver.h")
            {
                rewritten.push(b'\n');
            } else if let Some(header) = wanted.and_then(|wanted| self.nearest(includer, wanted)) {
                let copy_name = add_flat(parts, header, false);
                rewritten.extend(format!("#include \"{copy_name}\"\n").bytes());
            } else {
                rewritten.extend(line);
            }
        }
        rewritten
    }

    /// The neighbour of that name, in any letter case as on Windows, that lies nearest to `from`.
    fn nearest(&self, from: &str, wanted: &str) -> Option<&'a Neighbour> {
        let wanted = wanted.replace('\\', "/").to_lowercase();
        let is_wanted = |file: &&&Neighbour| key_of(&file.name) == key_of(&wanted);
        let candidates = self.neighbours.iter().filter(is_wanted);
        candidates.copied().min_by_key(|file| {
            let is_as_written =
                file.name.to_lowercase().ends_with(wanted.trim_start_matches(['.', '/']));
            (!is_as_written, distance(from, &file.name))
        })
    }

    /// A further source with no `main` that defines what one of the headers declares: the one that
    /// is named like the header, or else those that include it.
    fn unit_to_link(&self, parts: &[Part]) -> Option<&'a Neighbour> {
        if !MAIN.is_match(&self.text.code) {
            return None;
        }
        let headers = parts.iter().map(|part| &*part.users_name);
        headers.filter(|name| Neighbour::is_header(name)).find_map(|header| {
            let includes_it = |file: &&Neighbour| {
                let lines = file.text(self.language).written.lines();
                let mut wanted = lines.filter_map(|line| INCLUDE.captures(line)?.get(1));
                wanted.any(|name| {
                    self.nearest(&file.name, name.as_str())
                        .is_some_and(|found| found.name == header)
                })
            };
            let units = self.neighbours.iter().copied().filter(|file| file.is_in(self.language));
            let units: Vec<&Neighbour> = units
                .filter(includes_it)
                .filter(|file| !MAIN.is_match(&file.text(self.language).code))
                .collect();
            let is_new = |file: &&Neighbour| parts.iter().all(|part| part.users_name != file.name);
            let namesakes = units
                .iter()
                .filter(|file| stem_of(&key_of(&file.name)) == stem_of(&key_of(header)));
            match namesakes.copied().min_by_key(|file| distance(header, &file.name)) {
                Some(namesake) => Some(namesake).filter(is_new),
                None => units.into_iter().find(is_new),
            }
        })
    }
}

/// Adds a file under a name of its own with no folder, unless it is there. Returns that name.
fn add_flat(parts: &mut Vec<Part>, file: &Neighbour, is_compiled: bool) -> String {
    if let Some(part) = parts.iter().find(|part| part.users_name == file.name) {
        return part.copy_name.clone();
    }
    let mut copy_name = plain(file_name_of(&file.name));
    while copy_name.starts_with("submission.")
        || parts.iter().any(|part| part.copy_name.eq_ignore_ascii_case(&copy_name))
    {
        copy_name.insert(0, '_');
    }
    let users_name = file.name.clone();
    parts.push(Part {
        users_name,
        copy_name: copy_name.clone(),
        bytes: file.bytes.clone(),
        is_compiled,
    });
    copy_name
}

/// What the names of one file have in common, however it was copied.
fn key_of(path: &str) -> String {
    COPY_NUMBER.replace(file_name_of(path), "$2").to_lowercase()
}
