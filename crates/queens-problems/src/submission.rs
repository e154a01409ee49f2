//! The `main` of a bundled submission.

use crate::error::Error;
use crate::input::Scanner;
use crate::problem::Solve;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

/// Answers standard input. Ragged lines and data left over are ignored: judges' files can be untidy, and a failing
/// exit there loses the submission.
pub fn run(solve: Solve) -> ExitCode {
    let stdin = io::stdin().lock();
    let input = if stdin.is_terminal() { Scanner::typed(stdin) } else { Scanner::new(stdin) };
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let solved = solve(&mut input.forgiving(), &mut output);
    match solved.and(output.flush().map_err(Error::Write)) {
        Err(Error::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
        Ok(()) => ExitCode::SUCCESS,
    }
}
