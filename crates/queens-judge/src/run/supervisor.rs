//! The process that starts programs, watches their limits and cleans up after them.

use super::platform::{self, Program};
use super::request::Request;
use super::result::{ERRORS, Ending, OUTPUT, Run, Trouble, Usage};
use crate::text;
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

/// How often a running program's usage is looked up, which on Linux reads every process's entry.
const LOOK_GAP: Duration = Duration::from_millis(100);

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
fn serve() -> io::Result<()> {
    platform::prepare_supervisor();
    let folder: OsString =
        serde_json::from_str(&io::stdin().lines().next().ok_or(io::ErrorKind::UnexpectedEof)??)?;
    let served = serve_in(Path::new(&folder));
    let _ = fs::remove_dir_all(folder);
    served
}

fn serve_in(folder: &Path) -> io::Result<()> {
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
        let Some(reply) = run.transpose() else { break };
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
) -> Result<Option<Run>, Trouble> {
    let limits = request.limits;
    let bad_outputs = |cause: io::Error| Trouble::Outputs(cause.into());
    let error_file = folder.join(ERRORS);
    let output = fresh(&folder.join(OUTPUT)).map_err(bad_outputs)?;
    let mut errors = fresh(&error_file).map_err(bad_outputs)?;
    let mut command = Command::new(&request.program);
    command.args(&request.arguments).envs(request.environment.iter().cloned());
    command.stdin(File::open(&request.input).map_err(|cause| Trouble::Input(cause.into()))?);
    command.stdout(output.try_clone().map_err(bad_outputs)?);
    let error_stream = if request.joins_outputs { &output } else { &errors };
    command.stderr(error_stream.try_clone().map_err(bad_outputs)?);
    if let Some(folder) = &request.folder {
        command.current_dir(folder);
    }

    let started = Instant::now();
    let ended = sender.clone();
    let program = Program::start(command, limits, move || drop(ended.send(Event::ProgramEnded)));
    let mut program = program.map_err(|cause| Trouble::Start(cause.into()))?;
    let mut seen = Usage::default();
    let mut judge_ended = false;
    let mut earlier_errors = Vec::new();
    let mut last_look = Duration::ZERO;
    let mut idle = Duration::ZERO;
    loop {
        match events.recv_timeout(POLL) {
            Ok(Event::ProgramEnded) => break,
            Ok(Event::JudgeEnded | Event::Request(_)) => judge_ended = true,
            Err(_) => {}
        }
        let gap = started.elapsed() - last_look;
        if gap >= LOOK_GAP {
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
    let Ending { exit, used } = program.finish().map_err(|cause| Trouble::Start(cause.into()))?;
    earlier_errors.extend(end_of(&error_file).map_err(bad_outputs)?);
    Ok((!judge_ended).then(|| Run {
        cpu: used.cpu.max(seen.cpu),
        wall,
        idle,
        memory_kb: used.memory_kb.max(seen.memory_kb),
        exit,
        error_tail: text::last_lines(&earlier_errors),
        output_bytes: size(&output),
        streams: folder.into(),
        fresh_folder: None,
    }))
}

/// A new file, so that nothing which escaped an earlier run can write to it. It is not opened to
/// append only, as programs built with MSYS2 cannot write to such a handle.
fn fresh(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::options().write(true).create_new(true).open(path)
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
