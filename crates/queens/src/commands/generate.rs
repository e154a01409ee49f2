//! `queens generate`.

use crate::Outcome;
use crate::judging::flags::ToolFlags;
use crate::judging::report::say;
use crate::judging::subject::Subject;
use anyhow::{Context, Result, bail, ensure};
use queens_judge::files;
use queens_judge::run::Runner;
use queens_judge::task::Recipe;
use std::collections::HashSet;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Repeats in a row after which a generator is taken to have no new input.
const MOST_REPEATS: usize = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// An id or name from `queens problems`, or your own problem's folder or name
    problem: String,
    /// A folder, or a zip file. No file that holds something else is replaced
    #[arg(long, value_name = "DIR|FILE.zip")]
    out: PathBuf,
    /// Another seed gives other random inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Cases to write: up to half are samples and edge cases, and the rest random
    #[arg(long, value_name = "K", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    cases: u16,
    /// Also use the statement's worst cases, which are harder than real judges' data
    #[arg(long)]
    hard: bool,
    #[command(flatten)]
    tools: ToolFlags,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let subject = Subject::named(&arguments.problem, &arguments.tools, arguments.hard)?;
    let (task, out, runner) = (&subject.task, &arguments.out, &mut Runner::default());
    ensure!(
        task.reference.is_some() && (task.generator.is_some() || subject.problem.is_some()),
        "a problem of your own needs --generator and --reference"
    );
    let mut named = Vec::new();
    for (input, number) in inputs(&subject, arguments, runner)?.into_iter().zip(1..) {
        if let Some(breach) = task.standing(runner, &input)?.breach {
            bail!("input {number} breaks the statement: {breach}");
        }
        let answer = task.answer(runner, &input)?.unwrap_or_default();
        named.extend([(format!("{number}.in"), input), (format!("{number}.out"), answer)]);
    }
    let cases = named.len() / 2;
    if out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        write_new(&[(out.clone(), zipped(&named)?)])?;
    } else {
        write_new(
            &named.into_iter().map(|(name, bytes)| (out.join(name), bytes)).collect::<Vec<_>>(),
        )?;
    }
    let all =
        if cases < arguments.cases.into() { "; there are no more different inputs" } else { "" };
    say(format_args!("wrote {cases} cases to {}{all}", out.display()))?;
    Ok(Outcome::Answered)
}

/// Different inputs: edge cases spread evenly from the first to the last, then random ones.
fn inputs(subject: &Subject, arguments: &Arguments, runner: &mut Runner) -> Result<Vec<Vec<u8>>> {
    let (wanted, edges) = (usize::from(arguments.cases), subject.known_inputs(arguments.hard)?);
    let (mut inputs, mut seen) = (Vec::new(), HashSet::new());
    let mut add = |inputs: &mut Vec<Vec<u8>>, input: Vec<u8>| {
        let is_new = inputs.len() < wanted && seen.insert(files::digest(&input, 32));
        inputs.extend(is_new.then_some(input));
        is_new
    };
    let spread = edges.len().min(wanted / 2);
    for at in 0..spread {
        add(&mut inputs, edges[at * (edges.len() - 1) / (spread - 1).max(1)].clone());
    }
    if let Some(generate) = &subject.task.generator {
        let (mut random, first, mut repeats) =
            (fastrand::Rng::with_seed(arguments.seed), inputs.len(), 0);
        while inputs.len() < wanted && repeats < MOST_REPEATS {
            let recipe = match repeats {
                0 => Recipe::growing(random.u64(..), inputs.len() - first, wanted - first),
                _ => Recipe::Random { seed: random.u64(..), scale: 1.0 },
            };
            repeats =
                if add(&mut inputs, generate(runner, recipe)?.input) { 0 } else { repeats + 1 };
        }
    }
    for edge in edges {
        add(&mut inputs, edge);
    }
    Ok(inputs)
}

fn zipped(named: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in named {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Writes each answer before its input, so that a failure leaves no case without one.
fn write_new(new: &[(PathBuf, Vec<u8>)]) -> Result<()> {
    for (path, bytes) in new {
        let is_free =
            path.symlink_metadata().is_err() || fs::read(path).is_ok_and(|old| old == *bytes);
        ensure!(
            is_free,
            "{} is there already and differs; remove it, or choose another --out",
            path.display()
        );
    }
    let folder = new.first().and_then(|file| file.0.parent()).unwrap_or(Path::new(""));
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    new.iter().rev().try_for_each(|(path, bytes)| files::write(path, bytes))
}
