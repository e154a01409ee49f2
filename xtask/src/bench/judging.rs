//! Measurements of the judge, and of the answers that it is given.

use super::setup::{Bench, command, median, outcome};
use anyhow::{Context, Result, ensure};
use queens::streams::say;
use queens_diagnosis::tasks::task_of;
use queens_judge::files;
use queens_judge::program::{Program, Target};
use queens_judge::run::{Limits, Runner, gaps_in_confinement};
use queens_problems::internal::Submit;
use rayon::prelude::*;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

fn with(mut words: Vec<OsString>, path: &Path) -> Vec<OsString> {
    words.push(path.into());
    words
}

/// On the clock, with the source changed before each run.
pub fn after_an_edit(bench: &mut Bench) -> Result<()> {
    let answer = bench.measure(&command(&bench.queens, "submission 2n-queens"), "")?.output()?;
    let (file, built) = (bench.folder.path().join("mine.cpp"), bench.folder.path().join("mine"));
    let compiler = std::env::var_os("CXX").unwrap_or("g++".into());
    let commands = [
        with(with(command(&compiler, "-O2 -o"), &built), &file),
        with(command(&bench.queens, "judge 2n-queens"), &file),
    ];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..5 * bench.runs {
        files::write(&file, &[&answer, format!("// {}\n", fastrand::u64(..)).as_bytes()].concat())?;
        for (command, times) in commands.iter().zip(&mut times) {
            times.push(bench.measure(command, "")?.wall.as_secs_f64());
        }
    }
    let [compiler, judge] = times.map(median);
    let ratio = judge / compiler;
    say(format_args!(
        "  compiler {compiler:.3} s, judge {judge:.3} s: {ratio:.2}x  target 1.3x: {}",
        outcome(ratio <= 1.3)
    ))
}

/// On the clock, over 200 listings of n = 4 to 8, each harness with its default number of jobs.
pub fn many_cases(bench: &mut Bench) -> Result<()> {
    let folder = bench.folder.path().join("cases");
    std::fs::create_dir_all(&folder)?;
    for number in 0..200 {
        let input = format!("{}\n", 4 + number % 5);
        let answer = bench.measure(&command(&bench.plain, "list"), &input)?.output()?;
        files::write(&folder.join(format!("{number}.in")), input.as_bytes())?;
        files::write(&folder.join(format!("{number}.out")), &answer)?;
    }
    let program =
        Path::new(&bench.plain).to_str().map(queens_judge::shell::quoted).context("an odd path")?
            + " list";
    let mut commands = vec![with(command(&bench.queens, "judge n-queens --dir"), &folder)];
    commands.extend(bench.oj.iter().map(|oj| with(command(oj, "test --directory"), &folder)));
    let mut times = vec![Vec::new(); commands.len()];
    for _ in 0..bench.runs {
        for ((words, flag), times) in commands.iter().zip(["--cmd", "--command"]).zip(&mut times) {
            let words = [&words[..], &[flag.into(), program.clone().into()]].concat();
            times.push(bench.measure(&words, "")?.wall.as_secs_f64());
        }
    }
    let times: Vec<f64> = times.into_iter().map(median).collect();
    let beside = times.get(1).map_or(String::new(), |oj| {
        format!(
            ", oj {oj:.3} s: {:.1}x  target 10x: {}",
            oj / times[0],
            outcome(oj / times[0] >= 10.0)
        )
    });
    say(format_args!("  judge {:.3} s{beside}", times[0]))
}

/// On the clock: one small program in a fresh folder, as the user's own command and confined, by turns.
pub fn confinement(bench: &mut Bench) -> Result<()> {
    if gaps_in_confinement()?.is_some() {
        return say("  programs cannot be confined here");
    }
    let mut runner = Runner::default();
    let programs = [
        Program::from_command(vec![bench.plain.clone()])?,
        Program::from_executable(bench.plain.as_ref(), &Target::default(), &mut runner)?,
    ];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..200 * bench.runs {
        for (program, times) in programs.iter().zip(&mut times) {
            let mut launch = program.launch(128);
            launch.words.push("list".into());
            let start = Instant::now();
            let run = runner.run_on(&launch, b"4\n", Limits::generous(Duration::from_secs(1)))?;
            times.push(1000.0 * start.elapsed().as_secs_f64());
            ensure!(run.output()?.starts_with(b"2 4 1 3"), "the plain solver gave no listing");
        }
    }
    let [unconfined, confined] = times.map(median);
    say(format_args!(
        "  unconfined {unconfined:.2} ms a run, confined {confined:.2} ms  target 2 ms more: {}",
        outcome(confined - unconfined <= 2.0)
    ))
}

/// The plain answer to `2n-queens`, made a new text so that no earlier build serves.
fn unseen(answer: &str) -> String {
    format!("{answer}// {}\n", fastrand::u64(..))
}

fn plain_answer(bench: &mut Bench) -> Result<String> {
    let asked = command(&bench.queens, "submission 2n-queens --lang cpp --style plain");
    Ok(String::from_utf8(bench.measure(&asked, "")?.output()?)?)
}

/// On the clock: a right program, and a wrong one that every model of a mistake is tried on in vain.
/// Both were built before.
pub fn causes(bench: &mut Bench) -> Result<()> {
    let right = plain_answer(bench)?;
    let wrong = right.replacen("search(BLACK, 0));", "search(BLACK, 0) * 3 + 7);", 1);
    ensure!(wrong != right, "the plain answer has changed, and no longer takes the mistake");
    let mut seconds = Vec::new();
    for (name, text) in [("right.cpp", right), ("wrong.cpp", wrong)] {
        let file = bench.folder.path().join(name);
        files::write(&file, unseen(&text).as_bytes())?;
        let mut times = Vec::new();
        for _ in 0..=5 * bench.runs {
            let start = Instant::now();
            Command::new(&bench.queens).args(["judge", "2n-queens"]).arg(&file).output()?;
            times.push(start.elapsed().as_secs_f64());
        }
        seconds.push(median(times));
    }
    let added = seconds[1] - seconds[0];
    say(format_args!(
        "  right {:.3} s, wrong with no known cause {:.3} s  target 0.5 s more: {}",
        seconds[0],
        seconds[1],
        outcome(added < 0.5)
    ))
}

/// On the clock, beside compiling the same files on every core. The header sets the compiler's time.
pub fn marking(bench: &mut Bench) -> Result<()> {
    let answer = plain_answer(bench)?;
    let compiler = std::env::var_os("CXX").unwrap_or("g++".into());
    let classes = [(30, "cstdio"), (30, "iostream"), (30, "bits/stdc++.h"), (300, "iostream")];
    for (number, (students, header)) in classes.into_iter().enumerate() {
        let answer = format!("#include <{header}>\n{answer}");
        let class = bench.folder.path().join(format!("class-{number}"));
        std::fs::create_dir_all(&class)?;
        let sources: Vec<_> =
            (0..students).map(|number| class.join(format!("student-{number}.cpp"))).collect();
        sources.iter().try_for_each(|source| files::write(source, unseen(&answer).as_bytes()))?;
        let start = Instant::now();
        sources.par_iter().enumerate().try_for_each(|(number, source)| {
            let built = bench.folder.path().join(format!("built-{number}"));
            // The standard is the one that `mark` tries first for this problem.
            let flags = ["-std=gnu++98", "-O2", "-o"];
            crate::workspace::succeed(Command::new(&compiler).args(flags).arg(built).arg(source))
        })?;
        let compiling = start.elapsed().as_secs_f64();
        let pages = bench.folder.path().join(format!("marks-{number}"));
        let mark = [
            with(command(&bench.queens, "mark 2n-queens"), &class),
            with(vec!["--out".into()], &pages),
            Vec::from_iter((!cfg!(target_os = "linux")).then(|| "--trust".into())),
        ]
        .concat();
        let marking = bench.measure(&mark, "")?.wall.as_secs_f64();
        let marks = std::fs::read_to_string(pages.join("marks.csv"))?;
        ensure!(marks.matches(",100,AC,").count() == students, "a right program lost marks");
        let ratio = marking / compiling;
        say(format_args!(
            "  {students:3} students, {header:13}: compiler {compiling:.1} s, mark {marking:.1} s: {ratio:.2}x  target 1.3x: {}",
            outcome(ratio <= 1.3)
        ))?;
    }
    Ok(())
}

/// Each problem's default answer, on its default cases.
pub fn submissions(bench: &mut Bench) -> Result<()> {
    let has_answer =
        |problem: &&queens_problems::Problem| problem.definition.submit != Submit::Coursework;
    for problem in queens_problems::problems().iter().filter(has_answer) {
        let id = problem.id();
        let answer =
            bench.measure(&command(&bench.queens, &format!("submission {id}")), "")?.output()?;
        let is_cpp = String::from_utf8_lossy(&answer).lines().all(|line| !line.contains("fn "));
        let file = bench.folder.path().join(if is_cpp { "main.cpp" } else { "main.rs" });
        files::write(&file, &answer)?;
        let judge = with(command(&bench.queens, &format!("judge {id} --json --jobs 1")), &file);
        let reports = bench.measure(&judge, "")?.output()?;
        let reports =
            serde_json::Deserializer::from_slice(&reports).into_iter::<serde_json::Value>();
        let slowest =
            reports.filter_map(|report| report.ok()?["cpu_ms"].as_f64()).fold(0.0, f64::max);
        let percent = slowest / 10.0 / task_of(problem, false).time.native.as_secs_f64();
        say(format_args!(
            "  {id:26} {percent:5.1}% of its limit  target 50%: {}",
            outcome(percent <= 50.0)
        ))?;
    }
    Ok(())
}
