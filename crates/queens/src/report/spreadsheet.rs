//! Cells that a spreadsheet shows as they were meant.

use crate::wording::printable;
use queens_judge::regex;
use std::path::Path;

/// Puts an apostrophe before a name that a spreadsheet could take for a formula, a number, a date,
/// a truth value or an error. Some split cells at a semicolon, so what follows one is guarded too.
pub fn as_text(name: &str) -> String {
    let value = regex!(
        r"(?i)^([\d.($¥￥€£#]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./,-]*\d|[一二三四五六七八九十]+月)"
    );
    let guard = |part: &str| {
        let is_formula =
            part.trim_start().starts_with(['=', '+', '-', '@', '"', '＝', '＋', '－', '＠']);
        let is_file = Path::new(part)
            .extension()
            .is_some_and(|end| end.to_string_lossy().starts_with(char::is_alphabetic));
        format!(
            "{}{part}",
            if is_formula || value.is_match(part.trim()) && !is_file { "'" } else { "" }
        )
    };
    printable(name).split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn what_could_be_read_as_a_value_is_guarded() {
        for name in ["=1+1", "Mar-3", "march 3", "SEP2", "007", "3月4日", "TRUE", "#N/A", "@a"] {
            assert_eq!(super::as_text(name), format!("'{name}"));
        }
        for name in ["sample2", "张三", "Mary", "May", "2021001.cpp"] {
            assert_eq!(super::as_text(name), name);
        }
    }
}
