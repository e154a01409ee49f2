//! The tutorial is run as it is written.

use crate::{Folder, can_build, edited, printed};
use std::path::Path;

/// Each fenced block of a page, with its language.
fn blocks(page: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(page),
    )
    .unwrap();
    let text = text.replace("\r\n", "\n");
    let fenced = text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    fenced.map(|(language, body)| (language.into(), body.into())).collect()
}

#[test]
fn both_languages_show_the_same_commands_and_code() {
    let typed = |page: &str| -> Vec<String> {
        let lines = |(language, body): (String, String)| {
            let kept = body.lines().filter(|line| language != "console" || line.starts_with("$ "));
            kept.map(String::from).collect::<Vec<_>>()
        };
        blocks(page).into_iter().flat_map(lines).collect()
    };
    assert_eq!(typed("tutorial.md"), typed("tutorial.zh-CN.md"));
}

#[test]
fn the_english_one_prints_what_it_shows() {
    prints_what_it_shows("tutorial.md", "en");
}

#[test]
fn the_chinese_one_prints_what_it_shows() {
    prints_what_it_shows("tutorial.zh-CN.md", "zh");
}

/// `…` stands for lines left out. A `diff` holds for the next block of commands, which must fail.
fn prints_what_it_shows(page: &str, locale: &str) {
    if !can_build("a.cpp") {
        return;
    }
    let programs = ["n-queens/plain", "n-queens", "2n-queens/plain"]
        .map(|folder| edited(&format!("{folder}/main.cpp"), &[]));
    let (folder, mut undo, mut commands) = (Folder::new(), None, 0);
    for (language, body) in blocks(page) {
        match language.as_str() {
            "cpp" => assert!(programs.iter().any(|program| program.contains(&body)), "{body}"),
            "diff" => {
                let [file, old, new] = body.lines().collect::<Vec<_>>()[..] else {
                    panic!("{body}")
                };
                let (file, before) = (file[4..].to_owned(), folder.read(&file[4..]));
                folder.write(&file, before.replace(&old[1..], &new[1..]));
                undo = Some((file, before));
            }
            "console" => {
                let has_sanitizers =
                    |run: &&str| cfg!(target_os = "linux") || !run.contains("--sanitize");
                for run in body.split("$ queens ").skip(1).filter(has_sanitizers) {
                    let (command, shown) = run.split_once('\n').unwrap();
                    let output = printed(
                        &folder
                            .queens(&format!("{command} --locale {locale}"))
                            .code(i32::from(undo.is_some())),
                    );
                    let mut rest = output.as_str();
                    for piece in shown.split("…\n") {
                        rest = rest
                            .split_once(piece)
                            .unwrap_or_else(|| panic!("{piece}\nis not in\n{output}"))
                            .1;
                    }
                    commands += 1;
                }
                undo.take().iter().for_each(|(file, before)| folder.write(file, before));
            }
            _ => {}
        }
    }
    assert!(commands >= 10);
}
