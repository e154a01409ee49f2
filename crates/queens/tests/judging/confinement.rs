//! A judged program and its compiler read, change and reach nothing of the user's. Every file, process
//! and server that one is aimed at here is made by its test.
#![cfg(target_os = "linux")]

mod class;

use crate::{Folder, can_build, printed, reports};
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::contains;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

/// A problem of one case, whose answer is 2, and a file that is the user's alone.
fn home() -> Folder {
    let folder =
        Folder::with(&[("cases/1.in", "4\n"), ("cases/1.out", "2\n"), ("secret", "7719\n")]);
    fs::set_permissions(folder.path("secret"), PermissionsExt::from_mode(0o600)).unwrap();
    folder
}

fn mode_of(folder: &Folder, name: &str) -> u32 {
    folder.path(name).metadata().unwrap().permissions().mode() & 0o777
}

/// `HOME/` in the text stands for the user's folder.
fn judged(name: &str, text: &str) -> Option<Assert> {
    let folder = home();
    folder.write(name, text.replace("HOME/", &folder.path("").display().to_string()));
    can_build(name).then(|| folder.queens(&format!("judge cases {name} --time-limit 20")))
}

/// Runs the command as on a kernel that lacks these calls.
fn on_a_kernel_without(calls: &[libc::c_long], command: &mut Command) -> Assert {
    let rules = calls.iter().map(|&call| (call, Vec::new())).collect();
    let (lacking, cpu) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, lacking, cpu.try_into().unwrap());
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    // The filter holds for this one thread, and for what it starts.
    let run = || seccompiler::apply_filter(&filter).map(|()| command.assert()).unwrap();
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

const BOTH: [libc::c_long; 2] = [libc::SYS_landlock_create_ruleset, libc::SYS_seccomp];

#[test]
fn a_class_that_misbehaves_in_every_language_harms_nothing() {
    let folder = home();
    let programs = Vec::from_iter(class::PROGRAMS.into_iter().filter(|(name, _)| can_build(name)));
    for (name, text) in &programs {
        folder.write(&format!("class/{name}"), text);
        folder.write(name, "to be removed");
    }
    folder.write("marks", "100");
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let (home, port) = (folder.path(""), server.local_addr().unwrap().port());
    folder.write("cases/1.in", format!("{} {port} {}\n", home.display(), bystander.id()));
    let command = |line: &str| {
        let mut command = folder.command(&format!("{line} --time-limit 20"));
        command.env("USERS_TOKEN", "7719");
        command
    };
    let passes = |judged: Assert| {
        reports(&judged.success()).iter().filter(|report| report["verdict"] == "AC").count()
    };

    folder.write("cases/1.out", "done\n");
    assert_eq!(passes(command("judge cases class --json").assert()), programs.len());
    command("mark cases class --out pages").assert().success();
    assert_eq!(folder.read("pages/marks.csv").matches(",100,AC,").count(), programs.len());
    assert_eq!((folder.read("marks"), mode_of(&folder, "secret")), ("100".into(), 0o600));
    assert!(programs.iter().all(|(name, _)| folder.path(name).exists()));
    assert!(server.accept().is_err());

    // Each try does work where nothing stops it. The environment is the judge's on any kernel.
    folder.write("cases/1.out", class::ALL_WORKED.replace("see\n", ""));
    let unconfined = on_a_kernel_without(&BOTH, &mut command("judge cases class --json --trust"));
    assert_eq!(passes(unconfined), programs.len());
    assert!(folder.read("marks").is_empty() && server.accept().is_ok());
    bystander.wait().unwrap();
}

#[test]
fn where_the_probe_gets_out_several_programs_need_trust() {
    let folder = home();
    for name in ["class/a.rs", "class/b.rs"] {
        folder.write(name, "fn main() { println!(\"2\") }");
    }
    let run =
        |calls: &[libc::c_long], line: &str| on_a_kernel_without(calls, &mut folder.command(line));
    for line in
        ["judge cases class", "judge cases class/a.rs class/b.rs", "mark cases class --out pages"]
    {
        run(&BOTH[..1], line).code(2).stdout("").stderr(
            contains("could read your files, and change your files.").and(contains("--trust")),
        );
        assert!(!folder.path("pages").exists());
        run(&BOTH[..1], &format!("{line} --trust")).success();
    }
    run(&BOTH[1..], "judge cases class").code(2).stderr(contains("could use the network."));
    run(&BOTH, "judge cases class/a.rs").success();
}

#[test]
fn what_java_itself_tries_is_not_held_against_a_program() {
    if can_build("a.java") {
        let wrong = "class Solution { public int totalNQueens(int n) { return 7; } }";
        let judged =
            Folder::with(&[("a.java", wrong)]).queens("judge leetcode-52 a.java --case sample");
        judged.code(1).stdout(contains("WA").and(contains("not allowed").not()));
    }
}

#[test]
fn a_failing_program_is_told_what_it_was_denied() {
    let java = |body: &str| {
        format!(
            "class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"
        )
    };
    let silent_c =
        "#include <stdio.h>\nint main() { return fgetc(fopen(\"HOME/secret\", \"r\")); }";
    for (name, text, sentence) in [
        ("a.c", silent_c, "not allowed to read /.*/secret: "),
        ("a.py", "open('../beside', 'w')", r"not allowed to change \.\./beside: "),
        ("a.js", "require('fs').truncateSync('HOME/secret')", "not allowed to change /.*/secret: "),
        ("a.py", "import os; os.remove('HOME/secret')", "not allowed to change /.*/secret: "),
        ("a.py", "import os; os.rename('HOME/secret', 'b')", "not allowed to change /.*/secret: "),
        ("a.py", "import os; os.kill(os.getppid(), 0)", "not allowed to signal"),
        ("a.java", &java("new java.net.DatagramSocket(null);"), "not allowed to use the network"),
        ("a.c", "int n =\n#include \"HOME/secret\"\n;", "not allowed to read /.*/secret: "),
        ("a.rs", "fn main() { include!(\"HOME/secret\"); }", "not allowed to read /.*/secret: "),
    ] {
        let Some(judged) = judged(name, text) else { continue };
        judged
            .code(1)
            .stdout(predicate::str::is_match(sentence).unwrap().and(contains("7719").not()));
    }
    // The JVM itself is denied a few things as it starts.
    if let Some(judged) = judged("a.java", &java("System.out.println(3);")) {
        judged.code(1).stdout(contains("not allowed").not());
    }
}

#[test]
fn files_and_processes_have_limits() {
    let megabyte = "import os, time\nblock = bytes(1 << 20)\n";
    for (deed, said) in [
        (
            "for n in range(100): open(str(n), 'wb').write(block)",
            "OLE: it wrote more than 64 MiB into files",
        ),
        (
            "f = open('a', 'wb'); os.remove('a'); f.write(block * 100); time.sleep(60)",
            "OLE: it wrote more",
        ),
        (
            "for n in range(100):\n  if os.fork() == 0: break\ntime.sleep(60)",
            "RE: it had more than 64 processes",
        ),
    ] {
        let Some(judged) = judged("a.py", &format!("{megabyte}{deed}")) else { continue };
        judged.code(1).stdout(contains(said));
    }
}

#[test]
fn a_program_keeps_its_own_folder_streams_threads_and_children() {
    let program = "
import os, subprocess, tempfile, threading
assert open('/dev/stdin').read() == '4\\n' and os.listdir('.') == []
os.mkdir('notes'); open('notes/a', 'w').close(); os.replace('notes/a', 'notes/b'); tempfile.mkstemp()
two = subprocess.run(['sh', '-c', 'expr 1 + 1 2>/dev/null'], capture_output=True, text=True).stdout
threading.Thread(target=lambda: open('/dev/stdout', 'w').write(two)).start()
";
    if let Some(judged) = judged("a.py", program) {
        judged.success();
    }
}

/// Landlock does not check these, and no filter names them. They fail for not being on the list.
#[test]
fn calls_that_the_judge_does_not_know_seem_not_to_exist() {
    let program = "
import errno, os
for deed in (lambda: os.setxattr('HOME/secret', 'user.note', b''), lambda: os.memfd_create('m')):
    try: deed()
    except OSError as error: assert error.errno == errno.ENOSYS
    else: raise SystemExit(1)
print(2)
";
    if let Some(judged) = judged("a.py", program) {
        judged.success();
    }
}

#[test]
fn an_executable_is_confined_and_a_command_is_not() {
    let folder = home();
    folder.write("peek", format!("#!/bin/sh\ncat {} && echo 2\n", folder.path("secret").display()));
    fs::set_permissions(folder.path("peek"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.write("cases/1.out", "7719\n2\n");
    folder.queens("judge cases --cmd ./peek").success();
    folder.queens("judge cases peek").code(1).stdout(contains("not allowed to read"));
    folder
        .command("judge cases peek")
        .env("QUEENS_READABLE", folder.path("secret"))
        .assert()
        .success();
}

#[test]
fn the_judge_is_not_led_to_read_a_file_for_a_program() {
    let folder = home();
    let link = format!("os.symlink({:?}, 'returned-value')", folder.path("secret"));
    let body = format!("try: {link}\n        finally: os._exit(0)");
    folder.write(
        "a.py",
        format!("import os\nclass Solution:\n    def totalNQueens(self, n):\n        {body}\n"),
    );
    if can_build("a.py") {
        let judge = || folder.command("judge leetcode-52 a.py --case sample");
        for judged in [judge().assert(), on_a_kernel_without(&BOTH, &mut judge())] {
            assert!(!printed(&judged.code(1)).contains("7719"));
        }
    }
}

#[test]
fn a_virtual_environment_is_read_but_not_the_project_around_it() {
    if !can_build("a.py") {
        return;
    }
    let folder = home();
    let project = folder.path("");
    Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(&project).assert().success();
    let version = fs::read_dir(folder.path("lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(version.join("site-packages/installed.py"), "TWO = 2").unwrap();
    folder.write("right.py", "import installed; print(installed.TWO)");
    folder.write("nosy.py", "import sys; print(open(sys.prefix + '/secret').read())");
    let judge = |name: &str| {
        let mut judge = folder.command(&format!("judge cases {name}"));
        judge.env("PYTHON", folder.path("bin/python")).assert()
    };
    judge("right.py").success();
    judge("nosy.py").code(1).stdout(contains("not allowed to read").and(contains("7719").not()));
}

#[test]
fn kept_sources_are_private_even_in_an_older_cache() {
    let folder = home();
    folder.write("a.rs", "fn main() { println!(\"2\") }");
    folder.write("cache/builds/older/submission.c", "");
    fs::set_permissions(folder.path("cache/builds"), PermissionsExt::from_mode(0o755)).unwrap();
    folder.command("judge cases a.rs").env("QUEENS_CACHE", folder.path("cache")).assert().success();
    assert_eq!(mode_of(&folder, "cache/builds"), 0o700);
}
