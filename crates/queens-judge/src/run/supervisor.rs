//! The process that starts programs, watches their limits and cleans up after them.

use super::platform::{self, Program};
use super::{ERRORS, Ending, OUTPUT, Request, Run, Usage, last_lines};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub(super) const ARGUMENT: &str = "--supervise-for-judge";

const POLL: Duration = Duration::from_millis(10);

/// Looking up a running program's usage takes CPU time of its own, so it gets rarer, up to this.
const LONGEST_LOOK_GAP: Duration = Duration::from_millis(200);

/// Standard error is emptied at this size, as only its end is shown.
const ERROR_FILE_BYTES: u64 = 8 << 20;
const TAIL_BYTES: u64 = 1000;

enum Event {
    Request(String),
    ProgramEnded,
    JudgeEnded,
}

/// If a [`Runner`](super::Runner) started this process, serves it and exits.
pub fn supervise_if_asked() {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT) {
        std::process::exit(i32::from(serve().is_err()));
    }
}

/// The first line names the folder for outputs, which is removed even if the judge was killed.
fn serve() -> Result<()> {
    platform::prepare_supervisor();
    let folder: OsString =
        serde_json::from_str(&io::stdin().lines().next().context("no folder")??)?;
    let served = serve_in(Path::new(&folder));
    let _ = fs::remove_dir_all(folder);
    served
}

fn serve_in(folder: &Path) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let requests = sender.clone();
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            let _ = requests.send(Event::Request(line));
        }
        requests.send(Event::JudgeEnded)
    });
    while let Ok(Event::Request(line)) = events.recv() {
        let run = watch(&serde_json::from_str(&line)?, folder, &sender, &events);
        let Some(reply) = run.map_err(|error| format!("{error:#}")).transpose() else { break };
        io::stdout().write_all((serde_json::to_string(&reply)? + "\n").as_bytes())?;
    }
    Ok(())
}

/// Runs one program. `None` means that the judge has gone.
fn watch(
    request: &Request,
    folder: &Path,
    sender: &Sender<Event>,
    events: &Receiver<Event>,
) -> Result<Option<Run>> {
    let Request { launch, input, limits } = request;
    let (name, arguments) = launch.words.split_first().context("the command is empty")?;
    let (output_file, error_file) = (folder.join(OUTPUT), folder.join(ERRORS));
    let (output, mut errors) = (fresh(&output_file)?, fresh(&error_file)?);
    let input = File::open(input).with_context(|| format!("cannot read {}", input.display()))?;
    let mut command = Command::new(name);
    command.args(arguments).stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?);
    command.envs(launch.environment.iter().cloned());

    let (started, ended) = (Instant::now(), sender.clone());
    let program = Program::start(command, *limits, move || drop(ended.send(Event::ProgramEnded)));
    let mut program = program.with_context(|| format!("cannot start `{}`", name.display()))?;
    let (mut seen, mut judge_ended, mut earlier_errors) = (Usage::default(), false, Vec::new());
    let (mut last_look, mut idle) = (Duration::ZERO, Duration::ZERO);
    loop {
        match events.recv_timeout(POLL) {
            Ok(Event::ProgramEnded) => break,
            Ok(Event::JudgeEnded | Event::Request(_)) => judge_ended = true,
            Err(_) => {}
        }
        let gap = started.elapsed() - last_look;
        if gap >= LONGEST_LOOK_GAP.min(last_look / 4) {
            last_look += gap;
            let now = program.usage_so_far();
            if now.cpu <= seen.cpu && !now.runnable {
                idle += gap;
            }
            (seen.cpu, seen.memory_kb) = (seen.cpu.max(now.cpu), seen.memory_kb.max(now.memory_kb));
        }
        if judge_ended
            || idle > limits.idle()
            || seen.cpu > limits.cpu
            || seen.memory_kb > Some(limits.memory_kb)
            || size(&output) > limits.output_bytes
        {
            program.kill();
        }
        if size(&errors) > ERROR_FILE_BYTES {
            earlier_errors = end_of(&error_file).unwrap_or_default();
            let _ = errors.set_len(0).and_then(|()| errors.rewind());
        }
    }
    let wall = started.elapsed();
    let Ending { failure, crashed, used } = program.finish()?;
    earlier_errors.extend(end_of(&error_file)?);
    Ok((!judge_ended).then(|| Run {
        cpu: used.cpu.max(seen.cpu),
        wall,
        idle,
        memory_kb: used.memory_kb.max(seen.memory_kb),
        failure,
        crashed,
        error_tail: last_lines(&earlier_errors),
        output_bytes: size(&output),
        folder: folder.into(),
    }))
}

/// A new file, so that nothing which escaped an earlier run can write to it. It is not opened to
/// append only, as programs built with MSYS2 cannot write to such a handle.
fn fresh(path: &Path) -> Result<File> {
    let _ = fs::remove_file(path);
    let file = File::options().write(true).create_new(true).open(path);
    file.with_context(|| format!("cannot create {}", path.display()))
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn end_of(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut tail) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(size(&file).saturating_sub(TAIL_BYTES)))?;
    file.take(TAIL_BYTES).read_to_end(&mut tail)?;
    Ok(tail)
}
