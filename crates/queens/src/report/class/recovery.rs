//! The record of a folder that has none, as release 0.1.1 wrote none.

use crate::class::edits::Table;
use crate::class::record::{Column, Marked, Record, Row};
use crate::class::sheet::bare;
use minijinja::HtmlEscape;
use queens_judge::patterns;
use std::collections::HashMap;

patterns! {
    TITLE = "<title>(?:Marks for (.*)|(.*) 成绩单)</title>";
    INDEX_ROW = r#"<td><a href="students(?:/|&#x2f;)([^"/\\&]+)">(.*)</a></td>\s*<td[^>]*>(\d*)\??</td>"#;
}

/// The index has the scores as they were judged, and so shows which the teacher has changed since.
/// `problem` is the one that is being marked now.
pub fn record_of(table: &Table, index: &str, problem: &str) -> Record {
    let escaped = |text: &str| HtmlEscape(text).to_string();
    let title = TITLE.captures(index).and_then(|found| found.get(1).or(found.get(2)));
    let marked = title.map_or("", |title| title.as_str());
    let in_index: HashMap<&str, (&str, &str)> = INDEX_ROW
        .captures_iter(index)
        .map(|found| found.extract().1)
        .map(|[page, name, score]| (name, (page, score)))
        .collect();
    let row_of = |cells: &Vec<String>| {
        let cell = |column: Column| bare(&cells[table.place_of(column)]).to_owned();
        let name = cell(Column::Student);
        let (page, score) = in_index.get(&*escaped(&name))?;
        let causes =
            cell(Column::Causes).split_whitespace().map(|id| (id.into(), id.into())).collect();
        let (verdict, file, note) = (cell(Column::Verdict), cell(Column::File), String::new());
        let judged =
            Marked { score: score.parse().ok(), verdict, file, causes, note, failed: None };
        Some(Row { name, page: (*page).into(), judged, ..Row::default() })
    };
    Record {
        problem: if marked == escaped(problem) { problem } else { marked }.into(),
        rows: table.body().iter().filter_map(row_of).collect(),
        ..Record::default()
    }
}
