//! `queens check`.

use crate::boards::placements::{self, Placement};
use crate::commands::outcome::Outcome;
use crate::{streams, wording};
use anyhow::Result;
use queens_problems::Scanner;
use std::io::Write;
use std::path::Path;

struct Findings {
    placements: usize,
    invalid: usize,
    /// What is wrong with the first invalid placement, or else with the listing's total.
    fault: Option<String>,
}

pub fn run(file: &Path) -> Result<Outcome> {
    let Findings { placements, invalid, fault } =
        streams::parse_file(file, || t!("type-placement"), check_each)?;
    streams::answer(|out| match &fault {
        Some(fault) => writeln!(out, "invalid: {fault}"),
        None => writeln!(out, "valid"),
    })?;
    if placements > 1 {
        streams::note(t!("checked-placements", placements = placements, invalid = invalid));
    }
    Ok(Outcome::of(fault.is_none()))
}

fn check_each(input: &mut Scanner<'_>) -> Result<Findings> {
    let (mut placements, mut invalid, mut first_invalid) = (0usize, 0, None);
    let total = placements::read_each(input, &mut |placement| {
        placements += 1;
        if let Some(fault) = fault_in(&placement)? {
            invalid += 1;
            first_invalid.get_or_insert((placements, placement.start, fault));
        }
        Ok(())
    })?;
    let fault = match first_invalid {
        Some((_, _, fault)) if placements == 1 => Some(fault),
        Some((number, start, fault)) => Some(t!(
            "fault-in-listing",
            number = number,
            line = input.line_at(start),
            fault = fault
        )),
        None => total
            .filter(|&total| total != placements)
            .map(|total| t!("total-differs", total = total, placements = placements)),
    };
    Ok(Findings { placements, invalid, fault })
}

fn fault_in(Placement { size, queens, .. }: &Placement) -> Result<Option<String>> {
    Ok(match queens_core::first_attack(*size, queens.iter().copied())? {
        Some(attack) => Some(wording::input::attack(attack)),
        None => (0..*size)
            .find(|&row| queens.get(row).is_none_or(|queen| queen.0 != row))
            .map(|row| t!("row-has-no-queen", row = row + 1)),
    })
}
