//! Plain `queens`, `queens solve` and `queens problems`.

use crate::{Outcome, streams};
use anyhow::Result;
use queens_problems::internal::solve_founding;
use queens_problems::{Error, Scanner};
use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub fn founding() -> Result<Outcome> {
    if !io::stdin().is_terminal() {
        let input = Scanner::new(io::stdin().lock());
        return answer(input, |input, out| solve_founding(input, out, || true));
    }
    streams::hint(
        "Type n to list its solutions, or paste n and a board of 1s and 0s for the 2N count.\n\
         To type a board line by line, run `queens solve 2n-queens`. `queens --help` has more.",
    );
    let input = Scanner::typed(io::BufReader::with_capacity(1, io::stdin()));
    answer(input, |input, out| solve_founding(input, out, more_was_pasted))
}

/// A typed size is complete at once, but a pasted one has its board right behind it.
fn more_was_pasted() -> bool {
    const PASTE_GAP: Duration = Duration::from_millis(150);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        sender.send(io::stdin().lock().fill_buf().is_ok_and(|more| !more.is_empty()))
    });
    receiver.recv_timeout(PASTE_GAP).unwrap_or(false)
}

pub fn problem(id: &str) -> Result<Outcome> {
    let problem = queens_problems::problem(id)?;
    answer(streams::standard_input(problem.definition.input), |input, out| {
        problem.solve(input, out)
    })
}

fn answer(
    mut input: Scanner<'_>,
    solve: impl FnOnce(&mut Scanner<'_>, &mut dyn Write) -> Result<(), Error>,
) -> Result<Outcome> {
    // Someone typing cases sees each answer at once.
    let buffer = if input.is_typed() { 0 } else { 1 << 16 };
    let mut out = BufWriter::with_capacity(buffer, io::stdout().lock());
    let solved = solve(&mut input, &mut out);
    let flushed = out.flush().map_err(Error::Write);
    streams::note_titles(&input);
    solved.and(flushed)?;
    Ok(Outcome::Answered)
}

pub fn problems() -> Result<Outcome> {
    let problems = queens_problems::problems();
    let width = problems.iter().map(|problem| problem.id().len()).max().unwrap_or(0);
    streams::answer(|out| {
        problems.iter().try_for_each(|p| writeln!(out, "{:width$}  {}", p.id(), p.title()))
    })?;
    Ok(Outcome::Answered)
}
