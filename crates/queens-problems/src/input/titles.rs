//! What may stand before the data: titles, which are skipped, and a label such as `n =`.

use super::Scanner;
use super::text::words;
use crate::error::Result;

/// What a label ends in, unless it is one letter.
const LABELS: [&str; 3] = ["input", "size", "输入"];

/// What makes the number after it a heading's, unless a label stands between them.
const HEADINGS: [&str; 13] = [
    "sample", "example", "case", "test", "data set", "problem", "sheet", "table", "#", "例", "第",
    "测试", "예제",
];

/// Titles this far before the data are not searched for numbers, as each search reads the input.
const SEARCHED_TITLES: usize = 32;

/// Where the data starts in a line that has none before it, or `None` if the line is a title.
/// Data is digits and `symbols`. A line with a slip in it, such as `1O`, is data, to be refused.
pub(super) fn data_start(line: &str, symbols: &str) -> Option<usize> {
    let is_cell = |c: char| c.is_ascii_digit() || symbols.contains(c);
    let is_letter = |c: char| !is_cell(c) && (c.is_alphabetic() || c == '\u{fffd}');
    let (label, rest) = line.split_at(line.rfind(['=', ':']).map_or(0, |mark| mark + 1));
    let name = label.rsplit(|c| !is_letter(c)).find(|run| !run.is_empty()).unwrap_or("");
    if (name.len() == 1 || LABELS.iter().any(|&known| name.to_lowercase().ends_with(known)))
        && !label.contains(|c: char| c.is_ascii_digit())
        && rest.contains(is_cell)
        && !rest.contains(is_letter)
    {
        return Some(label.len());
    }
    let cells = words(line).filter(|word| word.chars().all(is_cell)).count();
    // A spreadsheet's `NaN` is a number too.
    let opens_with_number = words(line).next().is_some_and(|word| word.parse::<f64>().is_ok());
    let is_mark = line.trim_matches(|c| "()[]# ".contains(c)).parse::<u8>().is_ok();
    let is_prose = line.matches(is_letter).count() > 1 || is_mark || !line.contains(is_cell);
    (opens_with_number || 2 * cells > words(line).count() || !is_prose).then_some(0)
}

/// The numbers in a title that could be data: those that stand alone or end it.
fn loose_numbers(title: &str) -> Vec<&str> {
    let is_gap = |c: char| " ,;:=()[]\"'".contains(c);
    let title = title.trim_end_matches(|c: char| !c.is_alphanumeric());
    // Chinese puts no space before a number.
    let pieces =
        title.split(is_gap).map(|piece| piece.rsplit(|c: char| !c.is_ascii()).next().unwrap_or(""));
    let mut pieces: Vec<&str> = pieces.collect();
    if let Some(last) = pieces.last_mut() {
        *last = last.trim_start_matches(|c: char| !c.is_ascii_digit());
    }
    let is_number = |piece: &&str| piece.trim_start_matches('#').parse::<u64>().is_ok();
    let before =
        title.split(|c: char| c.is_ascii_digit()).next().unwrap_or("").trim_end().to_lowercase();
    let is_heading = HEADINGS.iter().any(|word| before.contains(word))
        && !["=", ":", " n", "size"].iter().any(|label| before.ends_with(label));
    pieces.into_iter().filter(is_number).skip(is_heading.into()).collect()
}

impl Scanner<'_> {
    /// From here on, refuses ragged rows; a submission does without the code for that. And refuses
    /// at once an input that `reads_whole` with the numbers in a title taken as data, as `size 8` before
    /// a list of sizes does. The titles of a typed input pass, as its rest is yet to come.
    #[doc(hidden)]
    pub fn refuse_doubts(&mut self, reads_whole: impl Fn(&mut Scanner<'_>) -> bool) -> Result<()> {
        self.row_check = Some(super::rows::check);
        if self.typed || self.symbols.is_none() {
            return Ok(());
        }
        self.refill()?;
        let (mut titles, mut data) = (Vec::new(), self.position);
        for line in self.text[self.position..].split_inclusive('\n') {
            if let Some(start) = data_start(line.trim_end(), ".*#Q") {
                data += start;
                break;
            }
            titles.push((data, line.trim()));
            data += line.len();
        }
        if titles.len() == 1 && data == self.text.len() {
            return Ok(());
        }
        let mut all_later = String::new();
        for &(at, title) in titles.iter().rev().take(SEARCHED_TITLES) {
            let own: String =
                loose_numbers(title).iter().map(|number| format!("{number} ")).collect();
            all_later.insert_str(0, &own);
            let is_whole = |numbers: &str| {
                let other = format!("{numbers}\n{}", &self.text[data..]);
                let mut other = Scanner::new(other.as_bytes()).with_limit(u64::MAX - 1);
                reads_whole(&mut other)
            };
            if !own.is_empty() && (is_whole(&own) || own != all_later && is_whole(&all_later)) {
                let expected = "a title with no number that could be data, or data as in `n = 8`";
                let shown =
                    format!("`{:.60}`, which could be either", title.replace(char::is_control, ""));
                return Err(self.fault_at(at, expected, &shown));
            }
        }
        Ok(())
    }
}
