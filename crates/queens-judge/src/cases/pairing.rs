//! Pairing a listing's files into cases.

use super::case::{Case, Content, Standing};
use super::listing::Listing;
use super::names::{Meaning, Role, Scheme, meaning};
use super::unused::WhyUnused;
use crate::error::{Error, Result};
use std::collections::BTreeMap;

struct Named {
    meaning: Meaning,
    path: String,
    content: Content,
}

impl Listing {
    /// Pairs the files into cases, in natural order, and adds the rest to `unused`.
    pub fn take_cases(&mut self) -> Result<Vec<Case>> {
        // Both by the case's name, whatever its letter case.
        let mut namesakes: BTreeMap<String, Vec<Named>> = BTreeMap::new();
        let mut snapshots: BTreeMap<String, Named> = BTreeMap::new();
        for (path, content) in std::mem::take(&mut self.files) {
            let file = Named { meaning: meaning(&path), path: path.clone(), content };
            let key = file.meaning.name.to_lowercase();
            if file.meaning.role != Role::Snapshot {
                namesakes.entry(key).or_default().push(file);
            } else if let Some(other) = snapshots.insert(key, file) {
                return Err(Error::TwoSnapshots {
                    folder: self.root.clone(),
                    first: other.path,
                    second: path,
                });
            }
        }
        let mut cases: Vec<Case> =
            namesakes.into_values().flat_map(|files| self.pair(files)).collect();
        for case in &mut cases {
            case.snapshot =
                snapshots.remove(&case.name.to_lowercase()).map(|snapshot| snapshot.content);
        }
        if let Some(stray) = snapshots.values().next() {
            return Err(Error::SnapshotWithoutInput(self.root.join(&stray.path)));
        }
        cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
        Ok(cases)
    }

    /// An input takes the answer that is named in its own way; the only input, any answer.
    fn pair(&mut self, mut files: Vec<Named>) -> Vec<Case> {
        files.sort_by_key(|file| (file.meaning.role, file.meaning.scheme));
        let mut answers =
            files.split_off(files.partition_point(|file| file.meaning.role == Role::Input));
        let sure_inputs = files.iter().filter(|input| input.meaning.scheme.is_sure()).count();
        let mut cases = Vec::new();
        for Named { meaning, path, content } in files {
            let mut place =
                answers.iter().position(|answer| answer.meaning.scheme == meaning.scheme);
            if place.is_none()
                && sure_inputs == 1
                && meaning.scheme.is_sure()
                && !answers.is_empty()
            {
                place = Some(0);
            }
            let answer = place.map(|place| answers.remove(place).content);
            if answer.is_none() && !meaning.scheme.is_sure() {
                let is_bare = meaning.scheme == Scheme::Bare;
                self.leave(
                    &path,
                    if is_bare { WhyUnused::NotNamedAsACase } else { WhyUnused::HasNoAnswer },
                );
                continue;
            }
            let name = if cases.is_empty() { meaning.name } else { path };
            cases.push(Case {
                name,
                input: content,
                answer,
                snapshot: None,
                standing: Standing::default(),
            });
        }
        for answer in answers {
            let why = if cases.is_empty() {
                WhyUnused::HasNoInput
            } else {
                WhyUnused::InputHasAnotherAnswer
            };
            self.leave(&answer.path, why);
        }
        cases
    }
}
