//! `queens find`.

use crate::boards::board_file::BoardFlags;
use crate::boards::line_file;
use crate::boards::picture::{self, Given, MAX_DRAWN};
use crate::commands::outcome::Outcome;
use crate::commands::values;
use crate::counting::progress::Progress;
use crate::{streams, wording};
use anyhow::{Result, bail};
use queens_core::internal::{self, complete, solve};
use queens_core::{Board, MAX_BOARD, MAX_CONSTRUCT, Square};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    board: BoardFlags,
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    fixed: Option<PathBuf>,
    #[arg(long, value_name = "S", value_parser = values::any_whole)]
    seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_enum, default_value = "line")]
    format: FindFormat,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum FindFormat {
    Line,
    Board,
    Json,
    Svg,
}

/// What is to be completed.
enum Puzzle {
    Open { size: usize },
    Board(Board),
    Fixed(Vec<Option<usize>>),
}

impl Puzzle {
    fn read(arguments: &Arguments) -> Result<Puzzle> {
        let flags = &arguments.board;
        if flags.board.is_some() {
            return flags.read("find", MAX_BOARD).map(Puzzle::Board);
        }
        let size = match arguments.format {
            FindFormat::Board => flags.size("find --format board", MAX_DRAWN)?,
            FindFormat::Svg => flags.size("find --format svg", MAX_DRAWN)?,
            FindFormat::Line | FindFormat::Json => flags.size("find", MAX_CONSTRUCT)?,
        };
        let Some(path) = &arguments.fixed else { return Ok(Puzzle::Open { size }) };
        streams::parse_file(path, || t!("type-fixed"), |input| line_file::read_fixed(input, size))
            .map(Puzzle::Fixed)
    }

    fn search(&self, seed: Option<u64>) -> Result<internal::Outcome> {
        let decided = |solution: Option<Vec<usize>>| {
            solution.map_or(internal::Outcome::Impossible, internal::Outcome::Solved)
        };
        Ok(match self {
            Puzzle::Open { size } if seed.is_none() => decided(queens_core::construct(*size)?),
            Puzzle::Open { size } => complete(&vec![None; *size], seed)?,
            Puzzle::Board(board) => decided(solve(board, seed)),
            Puzzle::Fixed(fixed) => complete(fixed, seed)?,
        })
    }

    /// Why there is no solution, as far as that is plain to see.
    fn why_not(&self) -> Result<String> {
        let (size, queens): (usize, Vec<(usize, usize)>) = match self {
            Puzzle::Open { size } => (*size, Vec::new()),
            Puzzle::Board(board) => {
                let squares = (0..board.size())
                    .flat_map(|row| (0..board.size()).map(move |column| (row, column)));
                (
                    board.size(),
                    squares
                        .filter(|&(row, column)| board.square(row, column) == Some(Square::Queen))
                        .collect(),
                )
            }
            Puzzle::Fixed(fixed) => (
                fixed.len(),
                fixed
                    .iter()
                    .enumerate()
                    .filter_map(|(row, &column)| Some((row, column?)))
                    .collect(),
            ),
        };
        Ok(match queens_core::first_attack(size, queens.iter().copied())? {
            Some(attack) => t!("no-solution-because", attack = wording::input::attack(attack)),
            None => t!("no-solution"),
        })
    }

    fn given(&self) -> Given<'_> {
        match self {
            Puzzle::Open { .. } => Given::Queens(&[]),
            Puzzle::Board(board) => Given::Board(board),
            Puzzle::Fixed(fixed) => Given::Queens(fixed),
        }
    }
}

/// A search that is past its time is left to end with the process.
fn search_within(
    puzzle: &Arc<Puzzle>,
    seed: Option<u64>,
    time_limit: Option<Duration>,
) -> Result<internal::Outcome> {
    let _progress = Progress::searching();
    let Some(limit) = time_limit else { return puzzle.search(seed) };
    let (sender, ended) = mpsc::channel();
    let puzzle = Arc::clone(puzzle);
    std::thread::spawn(move || sender.send(puzzle.search(seed)));
    ended
        .recv_timeout(limit)
        .unwrap_or_else(|_| bail!(t!("unknown-out-of-time", seconds = limit.as_secs_f64())))
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let puzzle = Arc::new(Puzzle::read(arguments)?);
    let columns = match search_within(&puzzle, arguments.seed, arguments.time_limit)? {
        internal::Outcome::Solved(columns) => columns,
        internal::Outcome::Undecided => bail!(t!("unknown-gave-up")),
        internal::Outcome::Impossible => {
            streams::note(puzzle.why_not()?);
            return Ok(Outcome::Negative);
        }
    };
    let board = puzzle.given();
    streams::answer(|out| match arguments.format {
        FindFormat::Line => write_numbers(out, &columns, ["", " ", "\n"]),
        FindFormat::Json => write_numbers(out, &columns, ["[", ",", "]\n"]),
        FindFormat::Svg => picture::write_svg(out, board, &columns),
        FindFormat::Board => {
            let coloured = picture::wants_colour();
            let mut text = Vec::new();
            (0..columns.len()).try_for_each(|row| {
                text.clear();
                picture::text_row(board, &columns, row, coloured, &mut text);
                out.write_all(&text)
            })
        }
    })?;
    Ok(Outcome::Answered)
}

fn write_numbers(
    out: &mut impl Write,
    columns: &[usize],
    [start, between, end]: [&str; 3],
) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    out.write_all(start.as_bytes())?;
    for (row, column) in columns.iter().enumerate() {
        out.write_all(if row == 0 { b"" } else { between.as_bytes() })?;
        out.write_all(digits.format(column + 1).as_bytes())?;
    }
    out.write_all(end.as_bytes())
}
