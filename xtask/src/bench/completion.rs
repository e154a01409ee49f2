//! Measurements of `find`.

use super::boards::{self, FAMILIES, Family, are_peaceful, blocked_if, with_queens};
use super::race::cpu_seconds;
use super::setup::{Bench, command, outcome};
use anyhow::{Context, Result, ensure};
use queens::streams::say;
use queens_core::{Board, Square};
use queens_judge::run::{Limits, Run};
use queens_judge::verdict::Exit;
use std::time::Duration;

const CUT_OFF: Duration = Duration::from_secs(10);

/// A run's CPU seconds, and whether there is a solution, unless it was cut off.
type Timed = (f64, Option<bool>);

/// `verdicts` holds how the program exits when there is a solution, and when there is none.
fn timed(run: &Run, verdicts: [i32; 2]) -> Result<Timed> {
    if run.cpu >= CUT_OFF {
        return Ok((CUT_OFF.as_secs_f64(), None));
    }
    let verdict = verdicts.iter().position(|&verdict| run.exit == Exit::Code(verdict));
    Ok((
        cpu_seconds(run),
        Some(verdict.with_context(|| format!("a solver failed: {}", run.error_tail))? == 0),
    ))
}

fn columns_in(run: &Run) -> Result<Vec<usize>> {
    let text = String::from_utf8(run.output()?)?;
    text.split_whitespace().map(|word| Ok(word.parse::<usize>()?.wrapping_sub(1))).collect()
}

pub fn find(bench: &mut Bench, board: &Board) -> Result<Timed> {
    let find = command(&bench.queens, "find --board -").into();
    let run =
        bench.runner.run_on(&find, board.to_string().as_bytes(), Limits::generous(CUT_OFF))?;
    let ended = timed(&run, [0, 1])?;
    if ended.1 == Some(true) {
        let (size, queens): (_, Vec<_>) =
            (board.size(), columns_in(&run)?.into_iter().enumerate().collect());
        let fits = |(row, column): (usize, usize)| match board.square(row, column) {
            Some(Square::Queen) => queens.contains(&(row, column)),
            square => square == Some(Square::Open) || !queens.contains(&(row, column)),
        };
        let is_right = queens.len() == size
            && are_peaceful(size, &queens)
            && (0..size * size).all(|at| fits((at / size, at % size)));
        ensure!(is_right, "a wrong solution for\n{board}");
    }
    Ok(ended)
}

pub fn families(bench: &mut Bench) -> Result<()> {
    for Family { name, target, boards } in FAMILIES {
        let boards = match &bench.boards {
            Some(folder) => stored_boards(folder, name)?,
            None => boards(&mut fastrand::Rng::with_seed(1))?,
        };
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for board in &boards {
            let own = find(bench, board)?;
            ours.push(own);
            if let Some(sat) = &bench.sat {
                let clauses = boards::clauses(board);
                let run = bench.runner.run_on(
                    &sat.clone().into(),
                    clauses.as_bytes(),
                    Limits::generous(CUT_OFF),
                )?;
                let other = timed(&run, [10, 20])?;
                ensure!(
                    own.1.zip(other.1).is_none_or(|(a, b)| a == b),
                    "the solvers disagree on\n{board}"
                );
                theirs.push(other);
            }
        }
        let total = |all: &[Timed]| all.iter().map(|timed| timed.0).sum::<f64>();
        let shown = |all: &[Timed]| {
            format!(
                "{:7.3} s, {} of {} solved",
                total(all),
                all.iter().filter(|t| t.1.is_some()).count(),
                all.len()
            )
        };
        let mut line = format!("  {name:10} queens {}", shown(&ours));
        if !theirs.is_empty() {
            let ratio = total(&theirs) / total(&ours);
            line += &format!(
                "; SAT {} {ratio:7.1}x  target {target}x: {}",
                shown(&theirs),
                outcome(ratio >= target)
            );
        }
        say(line)?;
    }
    Ok(())
}

fn stored_boards(folder: &std::path::Path, family: &str) -> Result<Vec<Board>> {
    let mut boards = Vec::new();
    for entry in folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))? {
        let path = entry?.path();
        if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(family)) {
            boards.push(
                std::fs::read_to_string(&path)?
                    .parse()
                    .with_context(|| path.display().to_string())?,
            );
        }
    }
    Ok(boards)
}

const CROWDED: [(usize, usize); 7] =
    [(12, 15), (13, 12), (14, 14), (15, 16), (16, 18), (17, 13), (19, 10)];

pub fn crowded(bench: &mut Bench) -> Result<()> {
    const RUNS: usize = 20;
    let chequered =
        |size: usize| boards::board(size, |row, column| blocked_if((row + column) % 2 == 1));
    let all = [
        ("start-up", Board::new(3)?),
        ("central 30", with_queens(30, &CROWDED)?),
        ("chequered 33", chequered(33)?),
        ("chequered 63", chequered(63)?),
    ];
    let mut start_up = None;
    for (name, board) in all {
        let runs = (0..RUNS).map(|_| find(bench, &board)).collect::<Result<Vec<Timed>>>()?;
        ensure!(runs.iter().all(|run| run.1 == Some(false)), "{name} was not refuted");
        let time = runs.iter().map(|run| run.0).sum::<f64>() / RUNS as f64;
        let ratio = time / *start_up.get_or_insert(time);
        say(format_args!(
            "  {name:13} {time:.4} s {ratio:4.1}x start-up  target 5x: {}",
            outcome(ratio <= 5.0)
        ))?;
    }
    Ok(())
}

/// The slowest that a long search found. From an easy board, timing noise leads a short one astray.
const SLOWEST: [(usize, usize); 8] =
    [(11, 18), (12, 15), (13, 12), (14, 19), (15, 16), (16, 20), (17, 11), (20, 17)];

/// Moves, adds and removes queens, and keeps a board unless it is much quicker than the last.
pub fn slowest_of_30(bench: &mut Bench) -> Result<()> {
    const SIZE: usize = 30;
    let (mut random, mut queens) = (fastrand::Rng::with_seed(1), SLOWEST.to_vec());
    let mut last = find(bench, &with_queens(SIZE, &queens)?)?.0;
    let mut slowest = (last, queens.clone());
    for _ in 0..4000 * bench.runs {
        let mut mutant = queens.clone();
        for _ in 0..random.usize(1..=3) {
            let margin = [11, 9, 7, 0][random.usize(..4)];
            let [row, column, other] = [(); 3].map(|()| random.usize(margin..SIZE - margin));
            mutant.retain(|queen| queen.0 != row && (queen.0 != other || random.usize(..3) > 0));
            mutant.extend((random.usize(..5) > 0).then_some((row, column)));
        }
        if mutant != queens && are_peaceful(SIZE, &mutant) {
            let time = find(bench, &with_queens(SIZE, &mutant)?)?.0;
            if time > slowest.0 {
                slowest = (time, mutant.clone());
            }
            if time > 0.7 * last {
                (last, queens) = (time, mutant);
            }
        }
    }
    let column = |row: usize| {
        slowest.1.iter().find(|queen| queen.0 == row).map_or(0, |queen| queen.1 + 1).to_string()
    };
    say(format_args!("  {}", (0..SIZE).map(column).collect::<Vec<_>>().join(" ")))?;
    say(format_args!("  {:.3} s  target 0.5 s: {}", slowest.0, outcome(slowest.0 < 0.5)))
}

/// Each is a random solution with a random half of its queens fixed.
pub fn large(bench: &mut Bench) -> Result<()> {
    for (size, target) in [(1_000_000, Some(1.0)), (10_000_000, None)] {
        let whole = columns_in(
            &bench.measure(&command(&bench.queens, &format!("find {size} --seed 1")), "")?,
        )?;
        let mut random = fastrand::Rng::with_seed(1);
        let fixed: Vec<usize> =
            whole.iter().map(|column| if random.bool() { column + 1 } else { 0 }).collect();
        let input: String = fixed.iter().map(|column| format!("{column} ")).collect();
        let run =
            bench.measure(&command(&bench.queens, &format!("find {size} --fixed -")), &input)?;
        let queens: Vec<(usize, usize)> = columns_in(&run)?.into_iter().enumerate().collect();
        let is_kept = |&(row, column): &(usize, usize)| [0, column + 1].contains(&fixed[row]);
        ensure!(
            queens.len() == size && are_peaceful(size, &queens) && queens.iter().all(is_kept),
            "a wrong solution"
        );
        let (time, memory) = (cpu_seconds(&run), queens::report::cases::megabytes(run.memory_kb));
        let target = target
            .map_or(String::new(), |most| format!("  target {most} s: {}", outcome(time < most)));
        say(format_args!("  n = {size:8} {time:6.3} s {memory:>9}{target}"))?;
    }
    Ok(())
}
