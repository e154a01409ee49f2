//! Fitting a roster into marks that are already there.
//!
//! | The roster | Is taken for |
//! |---|---|
//! | Has the same path, and half of the same students | The class again |
//! | Has two thirds of the students, and half of those with the same work | The class again |
//! | Has one student, or a quarter as many as the marks | Late hand-ins |
//! | Has at most one student who is not known by their id or their work | Late hand-ins |
//! | Anything else | Another class, which is refused |
//!
//! A late hand-in goes on counting when the class comes again, unless the class's copy of that
//! student's work has changed and scores more.

use super::record::{Column, Marked, Record, Row};
use super::roster::{Student, unique};
use anyhow::Result;
use queens_judge::patterns;
use std::collections::HashSet;

patterns! {
    RESERVED_ON_WINDOWS = r"(?i)^(|con|prn|aux|nul|com\d|lpt\d)$";
}

/// Where each student of a roster stands in the record.
pub struct Seating {
    /// In the roster's order.
    pub seats: Vec<Seat>,
    /// Whether it is the whole class, so that whoever is not in it is gone.
    pub is_whole: bool,
    /// Whether it is the class, also where `--add` keeps those who are not in it.
    pub is_the_class: bool,
}

pub struct Seat {
    pub row: usize,
    key: String,
    digest: String,
    /// Whether they had a row, for other sources than these.
    pub has_changed: bool,
    /// If their row is new, the names of the older rows that may be theirs.
    pub may_be: Vec<String>,
}

impl Seating {
    /// Whether this is the class's copy of work that a late hand-in has replaced.
    pub fn meets_late_work(&self, seat: &Seat, row: &Row) -> bool {
        self.is_the_class && seat.has_changed && row.late_work.is_some()
    }

    /// Whether the late hand-in goes on counting, now that the class's copy has been judged.
    pub fn keeps_late_work(&self, seat: &Seat, row: &Row, now: &Marked) -> bool {
        let is_as_before =
            row.late_work.as_ref().is_some_and(|late| late.digest_in_class == seat.digest);
        self.meets_late_work(seat, row) && (is_as_before || now.score <= row.judged.score)
    }

    /// The rows that may stay as an earlier marking left them.
    pub fn left_as_they_are<'a>(&self, record: &'a Record) -> Vec<&'a Row> {
        let stays = |&(place, row): &(usize, &Row)| match self
            .seats
            .iter()
            .find(|seat| seat.row == place)
        {
            Some(seat) => self.meets_late_work(seat, row),
            None => !row.is_gone() && (!self.is_whole || row.stands_alone()),
        };
        record.rows.iter().enumerate().filter(stays).map(|(_, row)| row).collect()
    }
}

/// The roster has too little in common with the marks.
pub struct AnotherClass {
    pub in_common: usize,
}

impl Record {
    /// A row for each student, with no mark.
    pub fn of(students: &[Student]) -> Result<Record> {
        let mut record = Record::default();
        record.seat(students, "", false).map(|_| record)
    }

    /// Gives a row to each student who has none. `class` is the digest of the class's path.
    /// With `adds`, the students are late hand-ins whatever they look like.
    pub fn seat(
        &mut self,
        students: &[Student],
        class: &str,
        adds: bool,
    ) -> Result<Result<Seating, AnotherClass>> {
        let digests = students.iter().map(Student::digest).collect::<Result<Vec<_>>>()?;
        let mut places = vec![None; students.len()];
        self.pair(&mut places, |at, row| row.key == students[at].key);
        let is_unchanged = |at: usize, row: &Row| {
            let in_class = row.late_work.as_ref().map(|late| &late.digest_in_class);
            ["", &digests[at]].contains(&&*row.digest) || in_class == Some(&digests[at])
        };
        let has_nothing_to_lose =
            |at: usize, row: &Row| row.judged.score.is_none() || is_unchanged(at, row);
        self.pair(&mut places, |at, row| {
            !students[at].id.is_empty() && row.cell(Column::Id) == students[at].id
        });
        self.pair(&mut places, |at, row| {
            row.name == students[at].name
                && has_nothing_to_lose(at, row)
                && (row.id.is_empty() || students[at].id.is_empty())
        });
        let namesakes = self.namesakes_of(students);
        self.pair(&mut places, |at, row| {
            let came_so_before =
                row.late_work.as_ref().is_some_and(|late| late.key == students[at].key);
            match namesakes[at][..] {
                [only] if self.rows[only].name == row.name => {
                    came_so_before || has_nothing_to_lose(at, row)
                }
                _ => came_so_before && row.digest == digests[at],
            }
        });

        let (new, old) = (students.len(), self.present().filter(|row| !row.is_late).count());
        let in_common = places.iter().flatten().count();
        let paired = || {
            places.iter().enumerate().filter_map(|(at, place)| Some((at, &self.rows[(*place)?])))
        };
        let unchanged = paired().filter(|(at, row)| is_unchanged(*at, row)).count();
        let surely_known =
            paired().filter(|(at, row)| is_unchanged(*at, row) || !row.id.is_empty()).count();
        let is_same_path = self.class == class && in_common > 0 && 2 * in_common >= new.min(old);
        let is_same_work = new > 1 && 3 * in_common >= 2 * old.max(1) && 2 * unchanged >= in_common;
        let is_the_class = self.rows.is_empty() || is_same_path || is_same_work;
        let is_whole = self.rows.is_empty() || !adds && is_the_class;
        let is_late = adds
            || new == 1
            || 4 * new <= old
            || surely_known + 1 >= new && surely_known == in_common;
        if !is_whole && !is_late {
            return Ok(Err(AnotherClass { in_common }));
        }
        if is_whole {
            self.pair(&mut places, |at, row| {
                row.name == students[at].name && row.id == students[at].id && !row.is_late
            });
            self.class = class.into();
        }

        let mut names: HashSet<String> = self.rows.iter().map(|row| row.name.clone()).collect();
        let mut pages: HashSet<String> =
            self.rows.iter().map(|row| row.page.to_lowercase()).collect();
        let mut seats = Vec::new();
        for (at, (student, digest)) in students.iter().zip(digests).enumerate() {
            let place = places[at];
            let older = namesakes[at].iter().map(|&row| &self.rows[row]);
            let may_be = older
                .filter(|row| place.is_none() && !row.is_gone() && (!is_the_class || row.is_late))
                .map(|row| row.name.clone())
                .collect();
            let place = place.unwrap_or_else(|| {
                let name = unique(&student.name, &mut names);
                self.rows.push(Row { name, is_late: !is_whole, ..Row::default() });
                self.rows.len() - 1
            });
            let row = &mut self.rows[place];
            if row.is_gone() {
                row.page = page_name(&row.name, &mut pages);
            }
            row.is_late &= !is_whole;
            if is_the_class || row.key.is_empty() {
                row.key = student.key.clone();
            }
            row.account = student.account.clone().or(row.account.take());
            row.attachment = student.attachment.clone().or(row.attachment.take());
            if row.id.is_empty() {
                row.id = student.id.clone();
            }
            seats.push(Seat {
                row: place,
                key: student.key.clone(),
                may_be,
                has_changed: !["", &digest].contains(&&*row.digest),
                digest,
            });
        }
        Ok(Ok(Seating { seats, is_whole, is_the_class }))
    }

    /// Gives each student who has no row yet the first free one that fits.
    fn pair(&self, places: &mut [Option<usize>], fits: impl Fn(usize, &Row) -> bool) {
        let mut taken: HashSet<usize> = places.iter().flatten().copied().collect();
        for (at, place) in places.iter_mut().enumerate().filter(|(_, place)| place.is_none()) {
            *place =
                (0..self.rows.len()).find(|&row| fits(at, &self.rows[row]) && taken.insert(row));
        }
    }

    /// Enters what was judged, in the roster's order. Returns the names of those who are now gone,
    /// whose rows say `gone`.
    pub fn enter(
        &mut self,
        seating: &Seating,
        judged: Vec<Marked>,
        gone: impl Fn() -> Marked,
    ) -> Vec<String> {
        for (seat, judged) in seating.seats.iter().zip(judged) {
            let row = &mut self.rows[seat.row];
            if !seating.is_the_class {
                row.take_late_work(seat.key.clone(), seat.digest.clone(), judged);
            } else if !seating.keeps_late_work(seat, row, &judged) {
                (row.digest, row.judged, row.late_work) = (seat.digest.clone(), judged, None);
            }
        }
        let seated: HashSet<usize> = seating.seats.iter().map(|seat| seat.row).collect();
        let mut names = Vec::new();
        for (place, row) in self.rows.iter_mut().enumerate() {
            if seating.is_whole && !seated.contains(&place) && !row.stands_alone() && !row.is_gone()
            {
                row.page.clear();
                row.judged = gone();
                names.push(row.name.clone());
            }
        }
        names
    }
}

/// A name that every file system takes, that needs no escaping in a link, and that is not `taken`
/// in any letter case.
fn page_name(student: &str, taken: &mut HashSet<String>) -> String {
    let mut stem: String =
        student.chars().take(50).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    if RESERVED_ON_WINDOWS.is_match(&stem) {
        stem.push('-');
    }
    let numbered = (2..).map(|number| format!("{stem}-{number}.html"));
    let mut names = std::iter::once(format!("{stem}.html")).chain(numbered);
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}
