//! The folder of marks. Marking into it again loses nothing that was in it.

use super::pages::{self, Pages, STUDENTS_FOLDER};
use super::sentences::{self, listed};
use super::{changes, feedback, recovery, table};
use crate::class::edits::Table;
use crate::class::gradebook::Gradebook;
use crate::class::marks::Standing;
use crate::class::record::{Column, Marked, Record, Row};
use crate::class::remarking::{AnotherClass, Seating};
use crate::class::roster::{Platform, Student};
use crate::class::rules::MarkingRules;
use crate::class::sheet::Sheet;
use crate::streams::{remark, say, warn};
use crate::wording::{printable, shown};
use anyhow::{Context, Result, bail, ensure};
use queens_judge::error::Error::WouldReplace;
use queens_judge::files::{self, FolderLock, Output};
use queens_judge::{regex, text};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

pub const INDEX: &str = "index.html";
const TABLE: &str = "marks.csv";
const RECORD: &str = ".record.json";
const GRADEBOOK: &str = "gradebook.csv";
const FEEDBACK: &str = "feedback.zip";

/// For pages that are no longer to be handed back.
const FORMER_FOLDER: &str = "former";

pub struct MarksFolder {
    path: PathBuf,
    pub record: Record,
    pub seating: Seating,
    _lock: FolderLock,
}

/// The canonical path of `out`, if it lies in the class. It is then no part of the class, so it
/// must hold nothing but marks.
pub fn within_the_class(out: &Path, class: &Path) -> Result<Option<PathBuf>> {
    let (Ok(class), Ok(whole)) = (class.canonicalize(), out.canonicalize()) else {
        return Ok(None);
    };
    if !whole.starts_with(&class) {
        return Ok(None);
    }
    let names = fs::read_dir(&whole)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| text::of_name(entry.file_name()));
    let names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
    let has_marks = [TABLE, RECORD].iter().any(|name| whole.join(name).exists());
    let has_program = names.iter().any(|name| queens_judge::language::of(name.as_ref()).is_some());
    let is_unused = names.iter().all(|name| name == STUDENTS_FOLDER);
    ensure!(
        whole != class && !has_program && (has_marks || is_unused),
        t!("marks-go-elsewhere", path = shown(out))
    );
    Ok(Some(whole))
}

/// The locale of the pages that are in a folder.
pub fn language_of(path: &Path) -> Option<String> {
    let index = fs::read_to_string(path.join(INDEX)).ok()?;
    let found = regex!(r#"<html lang="(\w+)">"#).captures(&index)?;
    pages::is_ours(index.as_bytes()).then(|| found[1].into())
}

impl MarksFolder {
    /// Call it before the work. It fails unless these students' marks can be written there without
    /// loss. With `adds`, they are late hand-ins whatever they look like.
    pub fn claim(
        path: &Path,
        problem: &str,
        rules: MarkingRules,
        class: &Path,
        students: &[Student],
        adds: bool,
    ) -> Result<MarksFolder> {
        let lock = FolderLock::take(path)?;
        Output::claim(&path.join(INDEX), pages::is_ours)?;
        Output::claim(&path.join(TABLE), |_| true)?;
        let table = read_table(path)?;
        let mut record = if path.join(RECORD).exists() {
            let stored = files::read(&path.join(RECORD))?;
            serde_json::from_slice(&stored)
                .with_context(|| t!("record-is-damaged", path = shown(path.join(RECORD))))?
        } else {
            let index = fs::read_to_string(path.join(INDEX)).unwrap_or_default();
            let record = recovery::record_of(&table, &index, problem);
            let is_ours = !index.is_empty() || table.has_column(Column::Verdict);
            ensure!(is_ours, WouldReplace(path.join(TABLE)));
            record
        };
        ensure!(
            ["", problem].contains(&&*record.problem),
            t!(
                "marks-of-another-problem",
                path = shown(path),
                problem = printable(&record.problem)
            )
        );
        record.problem = problem.into();
        let marked = record.present().count();
        let class = files::digest(class.canonicalize()?.as_os_str().as_encoded_bytes(), 16);
        let seating = match record.seat(students, &class, adds)? {
            Ok(seating) => seating,
            Err(AnotherClass { in_common }) => {
                bail!(t!(
                    "marks-of-another-class",
                    path = shown(path),
                    marked = marked,
                    students = students.len(),
                    common = in_common
                ))
            }
        };
        let stay = seating.left_as_they_are(&record);
        language_of(path).iter().try_for_each(|old| changes::check_language(path, old, &stay))?;
        record.rules.iter().try_for_each(|old| changes::check_rules(path, old, &rules, &stay))?;
        record.rules = Some(rules);
        let folder = MarksFolder { path: path.into(), record, seating, _lock: lock };
        for row in folder.seated() {
            Output::claim_with_folders(&folder.page_of(row), pages::is_ours)?;
        }
        if folder.has_feedback() {
            Output::claim(&path.join(FEEDBACK), feedback::is_ours)?;
        }
        Ok(folder)
    }

    /// The copy that we wrote is replaced only while the teacher has not changed it.
    pub fn claim_gradebook(&self, original: &Path) -> Result<()> {
        let copy = self.path.join(GRADEBOOK);
        let is_the_original = copy.canonicalize().ok() == original.canonicalize().ok();
        let is_unchanged =
            |old: &[u8]| !is_the_original && self.record.gradebook == Some(files::digest(old, 16));
        Ok(Output::claim(&copy, is_unchanged).map(drop)?)
    }

    /// The rows of the roster's students, in its order.
    pub fn seated(&self) -> impl Iterator<Item = &Row> {
        self.seating.seats.iter().map(|seat| &self.record.rows[seat.row])
    }

    fn page_of(&self, row: &Row) -> PathBuf {
        self.path.join(STUDENTS_FOLDER).join(&row.page)
    }

    fn has_feedback(&self) -> bool {
        self.record.present().any(|row| feedback::entry_for(row).is_some())
    }

    /// `place` is the student's in the roster. Where a late hand-in replaces another or is replaced,
    /// the older page is kept.
    pub fn write_page(&self, place: usize, page: &str, judged: &Marked) -> Result<()> {
        let seat = &self.seating.seats[place];
        let row = &self.record.rows[seat.row];
        if self.seating.keeps_late_work(seat, row, judged) {
            return Ok(());
        }
        let path = self.page_of(row);
        if seat.has_changed && (!self.seating.is_whole || row.late_work.is_some()) && path.exists()
        {
            self.set_aside(&path)?;
        }
        Ok(files::write(&path, page.as_bytes())?)
    }

    fn set_aside(&self, page: &Path) -> Result<()> {
        let folder = self.path.join(FORMER_FOLDER);
        let stem = text::of_name(page.file_stem().unwrap_or_default());
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let mut paths =
            std::iter::once(stem.clone()).chain(numbered).map(|stem| folder.join(stem + ".html"));
        let free = paths.find(|path| !path.exists()).unwrap_or_default();
        fs::create_dir_all(&folder)
            .and_then(|()| fs::rename(page, &free))
            .with_context(|| shown(&free))
    }

    /// Enters what was judged, in the roster's order, and writes all but the students' pages.
    pub fn finish(
        mut self,
        judged: Vec<Marked>,
        pages: &Pages<'_>,
        gradebook: Option<Gradebook>,
    ) -> Result<Record> {
        // The teacher may have saved it while the programs ran.
        let mut table = read_table(&self.path)?;
        table.move_into(&mut self.record);
        changes::note_hand_ins(&self.record, &self.seating, &judged);
        let just_judged: Vec<String> = self.seated().map(|row| row.name.clone()).collect();
        let no_longer = || Marked {
            verdict: pages::code_of(Standing::NothingToJudge).into(),
            note: t!("row-is-gone"),
            ..Marked::default()
        };
        let gone = self.record.enter(&self.seating, judged, no_longer);
        self.join_late_rows(&table)?;
        changes::note_scores(&self.record, &table, &just_judged);
        self.record.rows.retain(|row| !row.is_gone() || table.has_teachers_work(row));
        self.record.rows.sort_by(|a, b| natord::compare(&a.name, &b.name));
        files::write(&self.path.join(TABLE), &table::sheet_of(&self.record, &table).bytes()?)?;
        self.write_record()?;
        files::write(&self.path.join(INDEX), pages.index(&self.record, &table)?.as_bytes())?;
        self.tidy_pages()?;
        if !gone.is_empty() {
            let folder = shown(self.path.join(FORMER_FOLDER));
            remark(t!("students-are-gone", names = listed(&gone), folder = folder));
        }
        if self.has_feedback() {
            self.write_feedback()?;
        }
        match gradebook {
            Some(gradebook) => self.write_gradebook(gradebook)?,
            None if self.record.gradebook.is_some() && self.path.join(GRADEBOOK).exists() => {
                warn(t!("gradebook-is-older", path = shown(self.path.join(GRADEBOOK))));
            }
            None => {}
        }
        Ok(self.record)
    }

    fn write_record(&self) -> Result<()> {
        Ok(files::write(&self.path.join(RECORD), &serde_json::to_vec(&self.record)?)?)
    }

    fn join_late_rows(&mut self, table: &Table) -> Result<()> {
        let folder = self.path.join(STUDENTS_FOLDER);
        for joined in self.record.join_by_typed_ids(table) {
            let (late_page, page) = (folder.join(&joined.late_page), folder.join(&joined.page));
            if page.exists() {
                self.set_aside(&page)?;
            }
            if late_page.exists() {
                fs::rename(&late_page, &page).with_context(|| shown(&page))?;
            }
            changes::note_joined(&joined);
        }
        Ok(())
    }

    /// Leaves only pages that are to be handed back, each with the score that counts.
    fn tidy_pages(&self) -> Result<()> {
        let folder = self.path.join(STUDENTS_FOLDER);
        let mut wanted = HashSet::new();
        for row in self.record.present().filter(|row| self.page_of(row).exists()) {
            wanted.insert(self.page_of(row).canonicalize()?);
            let old = files::read(&self.page_of(row))?;
            let new = pages::with_score(&String::from_utf8_lossy(&old), row);
            if pages::is_ours(&old) && new.as_bytes() != old {
                files::write(&self.page_of(row), new.as_bytes())?;
            }
        }
        for entry in fs::read_dir(&folder).with_context(|| shown(&folder))? {
            let path = entry?.path();
            let is_wanted = path.canonicalize().is_ok_and(|path| wanted.contains(&path));
            if !is_wanted && fs::read(&path).is_ok_and(|old| pages::is_ours(&old)) {
                self.set_aside(&path)?;
            }
        }
        Ok(())
    }

    fn write_feedback(&self) -> Result<()> {
        let path = self.path.join(FEEDBACK);
        files::write(&path, &feedback::zipped(&self.record, &self.path.join(STUDENTS_FOLDER))?)?;
        let is_from_moodle = |row: &Row| {
            row.account.as_ref().is_some_and(|account| account.platform == Platform::Moodle)
        };
        let platform = if self.record.present().any(is_from_moodle) { "Moodle" } else { "Canvas" };
        say(t!("feedback-written", path = shown(path), platform = platform))?;
        let left_out = self.record.present().filter(|row| feedback::entry_for(row).is_none());
        let names: Vec<&String> = left_out.map(|row| &row.name).collect();
        if !names.is_empty() {
            warn(t!("feedback-leaves-out", platform = platform, names = listed(&names)));
        }
        Ok(())
    }

    fn write_gradebook(&mut self, mut gradebook: Gradebook) -> Result<()> {
        let path = self.path.join(GRADEBOOK);
        let filling = gradebook.fill(&Vec::from_iter(self.record.present()));
        let bytes = gradebook.sheet.bytes()?;
        files::write(&path, &bytes)?;
        self.record.gradebook = Some(files::digest(&bytes, 16));
        self.write_record()?;
        sentences::note_filling(&filling, &gradebook);
        let column = printable(gradebook.heading());
        say(t!(
            "gradebook-written",
            path = shown(path),
            scores = filling.filled,
            column = column,
            maximum = gradebook.maximum()
        ))
    }
}

fn read_table(folder: &Path) -> Result<Table> {
    let path = folder.join(TABLE);
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(Table::empty());
    }
    Ok(Table::of(Sheet::read(&path)?).ok_or(WouldReplace(path))?)
}
