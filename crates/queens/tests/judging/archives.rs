//! Cases as people have them.

use crate::{Folder, reports, solver};
use predicates::prelude::*;
use predicates::str::contains;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

pub fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
        )
        .unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn judge(folder: &Folder, cases: &str) -> assert_cmd::assert::Assert {
    folder.queens(&format!("judge boj-9663 --json --dir {cases} {}", solver("boj-9663")))
}

#[test]
fn every_way_of_naming_is_read_from_folders_and_zip_files() {
    let names = [
        ("1.in", "1.out"),
        ("input1.txt", "output1.txt"),
        ("in2.txt", "out2.txt"),
        ("03", "03.a"),
        ("q.in.1", "q.out.1"),
        ("s2.in.txt", "s2.out.txt"),
    ];
    // As a problem of one's own, a case is `NEW` if its answer file is passed over.
    let files = || names.iter().flat_map(|&(input, answer)| [(input, "8"), (answer, "91")]);
    let folder = Folder::new();
    files().for_each(|(name, text)| folder.write(&format!("cases/{name}"), text));
    let wrapped = files().map(|(name, text)| (format!("数据/{name}"), text.into()));
    folder.write("cases.zip", zipped(wrapped.chain([("__MACOSX/数据/._1.in".into(), vec![0])])));
    for cases in ["cases", "cases.zip"] {
        let reports = reports(
            &folder
                .queens(&format!("judge {cases} --json {}", solver("boj-9663")))
                .code(1)
                .stderr(""),
        );
        let names: Vec<&str> =
            reports.iter().map(|report| report["case"].as_str().unwrap()).collect();
        assert_eq!(names, ["03", "1", "2", "input1.txt", "q.1", "s2"]);
        assert!(reports.iter().all(|report| report["verdict"] == "WA"));
    }
}

#[test]
fn answers_are_decoded_as_inputs_are() {
    let utf16: Vec<u8> = "\u{feff}1\r\n92\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for answer in [&utf16[..], b"1\r92\r", b"1\r\n92\r\n\x1a", b"1 \n92"] {
        let folder = Folder::with(&[("a.in", &b"1\r8\r0\r\x1a"[..]), ("a.out", answer)]);
        let judged = folder.queens(&format!("judge hdu-2553 --dir . {}", solver("hdu-2553")));
        judged.success().stdout(contains("breaks").not());
    }
}

#[test]
fn every_file_that_is_not_used_is_named() {
    let unused = ["notes.md", "7.out", "in9.txt", ".8.in", "a.out"];
    let folder = Folder::with(&[("a.in", "8"), ("a.ans", "92")]);
    unused.iter().for_each(|name| folder.write(name, "1"));
    #[cfg(unix)]
    std::os::unix::fs::symlink("nowhere", folder.path("b.in")).unwrap();
    let judged = judge(&folder, ".").success();
    let notes = String::from_utf8_lossy(&judged.get_output().stderr).into_owned();
    assert!(unused.iter().all(|name| notes.contains(&format!("{name}: "))), "{notes}");
    assert_eq!(
        (notes.contains("b.in: it cannot be read"), reports(&judged).len()),
        (cfg!(unix), 1)
    );
}

#[test]
fn a_zip_file_cannot_reach_outside_or_be_huge() {
    let folder = Folder::new();
    let entries = ["1.in", "../2.in", "/3.in"].map(|name| (name.to_owned(), b"8".to_vec()));
    folder.write("out.zip", zipped(entries));
    assert_eq!(
        reports(&judge(&folder, "out.zip").success().stderr(contains("leads out").count(2))).len(),
        1
    );

    folder
        .write("many.zip", zipped((0..20_001).map(|number| (format!("{number}.in"), Vec::new()))));
    judge(&folder, "many.zip").code(2).stderr(contains("the limit is 20000"));

    let mut huge = zipped([("1.in".into(), b"8".to_vec())]);
    let directory = huge.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    folder.write("huge.zip", huge);
    judge(&folder, "huge.zip").code(2).stderr(contains("512 MiB"));

    folder.write("text.zip", "8");
    judge(&folder, "text.zip").code(2).stderr(contains("as a zip file"));
}

#[test]
fn a_link_in_a_zip_file_is_not_followed_and_an_entry_may_not_hide_its_size() {
    let folder = Folder::new();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_directory("empty", SimpleFileOptions::default()).unwrap();
    zip.add_symlink("2.in", "1.in", SimpleFileOptions::default()).unwrap();
    zip.start_file("1.in", SimpleFileOptions::default()).unwrap();
    zip.write_all(b"8").unwrap();
    folder.write("link.zip", zip.finish().unwrap().into_inner());
    let judged = judge(&folder, "link.zip").success().stderr(contains("2.in: it is a link"));
    assert_eq!(reports(&judged).len(), 1);

    let mut lying = zipped([("1.in".into(), b"8   \n".to_vec())]);
    let directory = lying.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    lying[directory + 24] = 1;
    folder.write("lying.zip", lying);
    judge(&folder, "lying.zip").code(2).stderr(contains("lying.zip"));
}

#[test]
fn the_only_input_of_a_name_takes_an_answer_that_is_named_in_another_way() {
    let folder = Folder::with(&[("p/1.in", "8"), ("p/output1.txt", "91")]);
    let judged = folder.queens(&format!("judge p --json {}", solver("boj-9663"))).code(1);
    assert_eq!(reports(&judged.stderr(""))[0]["verdict"], "WA");
}

#[test]
fn a_snapshot_that_is_damaged_or_has_a_twin_is_an_error() {
    let snapshot = "---\nsource: a\n---\n|92$\n";
    let folder = Folder::with(&[("a.in", "8"), ("a.snap", snapshot)]);
    judge(&folder, ".").success();
    folder.write("a.snap", "92\n");
    judge(&folder, ".").code(2).stderr(contains("cannot read snapshot").and(contains("a.snap")));
    let twins = [("a.in", "8"), ("a.snap", snapshot), ("A.snap", snapshot)];
    folder.write("twins.zip", zipped(twins.map(|(name, text)| (name.into(), text.into()))));
    judge(&folder, "twins.zip").code(2).stderr(contains("both belong to one case"));
}
