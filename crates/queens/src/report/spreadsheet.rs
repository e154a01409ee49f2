//! CSV files that a spreadsheet opens as they were meant.

use crate::wording::printable;
use anyhow::Result;
use queens_judge::files::Output;
use queens_judge::regex;
use serde::Serialize;
use std::path::Path;

/// It is what makes Excel read Chinese names as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Spreadsheet {
    file: Output,
    header: &'static [&'static str],
}

impl Spreadsheet {
    /// Call it before the work. It replaces no file but one with this very header.
    pub fn claim(path: &Path, header: &'static [&'static str]) -> Result<Spreadsheet> {
        let has_header =
            |old: &[u8]| queens_judge::text::decode(old).lines().next() == Some(&header.join(","));
        Ok(Spreadsheet { file: Output::claim(path, has_header)?, header })
    }

    pub fn write(&self, rows: impl IntoIterator<Item = impl Serialize>) -> Result<()> {
        let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
        writer.write_record(self.header)?;
        rows.into_iter().try_for_each(|row| writer.serialize(row))?;
        Ok(self.file.write(&writer.into_inner()?)?)
    }
}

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
