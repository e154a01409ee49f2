//! Measurements of the judge, and of the answers that it is given.

use super::races::command;
use super::{Bench, outcome};
use anyhow::{Context, Result};
use queens::judging::adapter::task_of;
use queens::judging::report::say;
use queens_judge::files;
use std::ffi::OsString;
use std::path::Path;

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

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
        Path::new(&bench.plain).to_str().map(queens_judge::words::quoted).context("an odd path")?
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

/// Each problem's default answer, on its default cases.
pub fn submissions(bench: &mut Bench) -> Result<()> {
    for problem in queens_problems::problems() {
        let id = problem.id();
        let answer =
            bench.measure(&command(&bench.queens, &format!("submission {id}")), "")?.output()?;
        let is_cpp = String::from_utf8_lossy(&answer).contains("#include");
        let file = bench.folder.path().join(if is_cpp { "main.cpp" } else { "main.rs" });
        files::write(&file, &answer)?;
        let judge = with(command(&bench.queens, &format!("judge {id} --json --jobs 1")), &file);
        let reports = bench.measure(&judge, "")?.output()?;
        let reports =
            serde_json::Deserializer::from_slice(&reports).into_iter::<serde_json::Value>();
        let slowest =
            reports.filter_map(|report| report.ok()?["cpu_ms"].as_f64()).fold(0.0, f64::max);
        let percent = slowest / 10.0 / task_of(problem, false).time.as_secs_f64();
        say(format_args!(
            "  {id:26} {percent:5.1}% of its limit  target 50%: {}",
            outcome(percent <= 50.0)
        ))?;
    }
    Ok(())
}
