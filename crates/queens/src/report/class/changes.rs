//! The words for what a marking changes in the marks that were there, or may not change.

use super::sentences::{first_of, listed};
use crate::class::edits::Table;
use crate::class::late::Joined;
use crate::class::record::{Column, HIGHEST_TYPED_SCORE, Marked, Record, Row};
use crate::class::remarking::Seating;
use crate::class::rules::MarkingRules;
use crate::streams::{note, remark, warn};
use crate::wording::{self, printable, shown};
use anyhow::{Result, bail};
use std::path::Path;

fn points(score: Option<usize>) -> String {
    score.map_or_else(|| t!("points-none"), |score| t!("points", score = score))
}

fn names_of(rows: &[&Row]) -> String {
    first_of(&Vec::from_iter(rows.iter().map(|row| &row.name)), 5)
}

/// Fails if scores by other rules would be left beside the new ones, in the rows that `stay`.
pub fn check_rules(
    path: &Path,
    old: &MarkingRules,
    new: &MarkingRules,
    stay: &[&Row],
) -> Result<()> {
    if old.digest == new.digest {
        return Ok(());
    }
    let flags = |rules: &MarkingRules| match &*rules.flags {
        "" => t!("rules-no-flags"),
        flags => format!("`{}`", printable(flags)),
    };
    let difference = if old.flags == new.flags {
        t!("rules-have-other-files", path = shown(path))
    } else {
        t!("rules-have-other-flags", path = shown(path), old = flags(old), new = flags(new))
    };
    let scored: Vec<&Row> = stay.iter().copied().filter(|row| row.judged.score.is_some()).collect();
    if !scored.is_empty() {
        bail!(t!("rules-would-be-mixed", difference = difference, names = names_of(&scored)));
    }
    warn(t!("rules-are-new", difference = difference));
    Ok(())
}

/// Fails if the rows that `stay` would keep pages in another language than the new ones.
pub fn check_language(path: &Path, old: &str, stay: &[&Row]) -> Result<()> {
    if old != wording::locale() && !stay.is_empty() {
        bail!(t!(
            "languages-would-be-mixed",
            path = shown(path),
            old = old,
            names = names_of(stay)
        ));
    }
    Ok(())
}

/// Call it before what was `judged` is entered.
pub fn note_hand_ins(record: &Record, seating: &Seating, judged: &[Marked]) {
    for (seat, now) in seating.seats.iter().zip(judged) {
        let row = &record.rows[seat.row];
        let (name, old, new) = (printable(&row.name), points(row.judged.score), points(now.score));
        if seating.keeps_late_work(seat, row, now) {
            remark(t!("late-hand-in-stays", name = name, late = old, other = new));
            continue;
        }
        if row.edits.contains_key(&Column::Score) {
            if seat.has_changed || now.score != row.judged.score {
                let typed = printable(row.cell(Column::Score));
                warn(t!("typed-score-stays", name = name, typed = typed, judged = new));
            }
        } else if seating.meets_late_work(seat, row) {
            remark(t!("late-hand-in-is-beaten", name = name, late = old, other = new));
        } else if seat.has_changed && !seating.is_whole {
            remark(t!("hand-in-replaced", name = name, old = old, new = new));
        }
        if !seat.may_be.is_empty() {
            warn(t!("may-be-another-row", name = name, names = listed(&seat.may_be)));
        }
    }
}

pub fn note_joined(joined: &Joined) {
    remark(t!(
        "late-row-joined",
        late = printable(&joined.late_name),
        name = printable(&joined.name),
        old = points(joined.old_score),
        new = points(joined.new_score)
    ));
}

/// Names each score that is missing or odd, and the rows that are nobody's. Only those who are
/// `just_judged` are named for a missing score.
pub fn note_scores(record: &Record, table: &Table, just_judged: &[String]) {
    for row in record.present() {
        let (name, cell) = (printable(&row.name), printable(row.cell(Column::Score)));
        match row.score() {
            Some(score) if score > 100.0 => {
                warn(t!("typed-score-is-high", name = name, typed = cell))
            }
            None if !cell.is_empty() => warn(t!(
                "typed-score-is-none",
                name = name,
                typed = cell,
                highest = HIGHEST_TYPED_SCORE
            )),
            None if row.judged.score.is_none() && just_judged.contains(&row.name) => {
                note(t!("student-has-no-score", name = name, reason = row.judged.note))
            }
            _ => {}
        }
    }
    let names = table.body().iter().map(|cells| &cells[table.place_of(Column::Student)]);
    let names: Vec<&String> = names.filter(|name| !name.is_empty()).collect();
    if !names.is_empty() {
        remark(t!("teachers-rows-stay", names = listed(&names)));
    }
}
