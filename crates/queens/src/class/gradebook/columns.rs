//! The layout of a grade book.
//!
//! | From | Is known by | The scores | Their maximum |
//! |---|---|---|---|
//! | Moodle | A first column of `Participant 12`, in any language | The column before the maximum | In every row |
//! | Canvas | The headings `Student`, `ID` and `Section` | `Title (assignment id)` | In the row `Points Possible` |
//! | Anywhere else | A heading for ids or names | An empty column for scores, or a new one | In its heading, or 100 |

use crate::class::roster::Platform;
use crate::class::roster::names::is_of_queens;
use crate::class::sheet::{Sheet, bare, number_in};
use crate::wording::printable;
use anyhow::{Context, Result, bail, ensure};
use queens_judge::patterns;

patterns! {
    ID = r"(?i)(^|[^a-z])(net|user|student|stu|s|u)?id\b|user ?name|login|e-?mail|number|student.?no|matri[ck]|学号|學號|学籍|考号|账号|用户名|邮件|邮箱|학번";
    NAME = r"(?i)name|^student$|姓名|全名|名字|^学生$|^姓氏?$|^名$|氏名|이름";
    SCORE = r"(?i)^(score|grade|marks?|points)\b|^(成绩|分数|得分|成績)|\[Total Pts";
    MAXIMUM = r"(?i)^max|^out of$|^points possible$|^最高|^满分";
    MAXIMUM_IN_A_HEADING = r"(?i)(?:Pts:(?: up to)?|满分|max\w*|out of)[\s.:：]*(\d+(?:[.,]\d+)?)|(?:^|\D)/\s*(\d+)\W*$|[(（](\d{1,3})\s*(?:分|pts|points|marks)?[)）]";
    PARTICIPANT = r"^(\D{3,}?)\s*(\d+)$";
    CANVAS_ASSIGNMENT = r" \(\d+\)$";
}

pub struct Columns {
    pub header: usize,
    /// The rows that are people's.
    pub people: Vec<usize>,
    /// The column of the ids that a platform puts in the names of hand-ins.
    pub platform_ids: Option<(Platform, usize)>,
    /// Student numbers, usernames and mail addresses.
    pub ids: Vec<usize>,
    pub names: Vec<usize>,
    pub score: usize,
    pub maximum: f64,
    pub has_decimal_commas: bool,
}

impl Columns {
    /// It adds a column for the scores to a roster that has none.
    pub fn of(sheet: &mut Sheet, asked: Option<&str>) -> Result<Columns> {
        let is_heading = |cell: &String| ID.is_match(cell) || NAME.is_match(cell.trim());
        // A title has one cell, unless the sheet has just one column.
        let is_header = |row: &Vec<String>| {
            row.iter().any(is_heading)
                && row.iter().filter(|cell| !cell.is_empty()).count() >= row.len().min(2)
        };
        let is_from_moodle = has_participants(sheet);
        let header =
            if is_from_moodle { Some(0) } else { sheet.rows.iter().take(10).position(is_header) };
        let header = header.with_context(|| t!("gradebook-has-no-header"))?;
        let headings = &sheet.rows[header];
        let ids: Vec<usize> = places(headings, |heading| ID.is_match(heading));
        let names = places(headings, |heading| NAME.is_match(heading) && !ID.is_match(heading));
        let is_filled = |row: &usize| sheet.rows[*row].iter().any(|cell| !cell.trim().is_empty());
        let people = (header + 1..sheet.rows.len()).filter(is_filled).collect();
        let has_decimal_commas = sheet.delimiter == b';';
        let mut columns = Columns {
            header,
            people,
            platform_ids: None,
            ids,
            names,
            score: 0,
            maximum: 100.0,
            has_decimal_commas,
        };
        if is_from_moodle {
            columns.read_moodle(sheet)?;
        } else if headings.starts_with(&["Student".into(), "ID".into()])
            && headings.contains(&"Section".into())
            && headings.iter().any(|heading| CANVAS_ASSIGNMENT.is_match(heading))
        {
            columns.read_canvas(sheet, asked)?;
        } else {
            columns.read_roster(sheet, asked)?;
        }
        Ok(columns)
    }

    fn take_maximum(&mut self, cell: &str) -> Result<()> {
        let maximum = number_in(cell).filter(|&maximum| maximum > 0.0);
        self.maximum = maximum.with_context(|| t!("gradebook-has-no-maximum"))?;
        if cell.contains(['.', ',']) {
            self.has_decimal_commas = cell.contains(',');
        }
        Ok(())
    }

    /// The headings are in the teacher's language, so it goes by what the columns hold.
    fn read_moodle(&mut self, sheet: &Sheet) -> Result<()> {
        self.platform_ids = Some((Platform::Moodle, 0));
        self.ids.retain(|&column| column != 0);
        if self.names.is_empty() && sheet.rows[0].len() > 3 {
            self.names.push(1);
        }
        let cells = |column: usize| self.people.iter().map(move |&row| &*sheet.rows[row][column]);
        let is_maximum = |&column: &usize| {
            let first = cells(column).next().and_then(number_in);
            first.is_some()
                && cells(column).all(|cell| number_in(cell) == first)
                && cells(column - 1)
                    .all(|cell| ["", "-"].contains(&cell.trim()) || number_in(cell).is_some())
        };
        let maximum = (2..sheet.rows[0].len())
            .rfind(is_maximum)
            .with_context(|| t!("gradebook-has-no-maximum"))?;
        let is_grade = |heading: &str| ["Grade", "成绩"].contains(&heading);
        self.score = places(&sheet.rows[0], is_grade).first().copied().unwrap_or(maximum - 1);
        self.take_maximum(&sheet.rows[self.people[0]][maximum])
    }

    fn read_canvas(&mut self, sheet: &Sheet, asked: Option<&str>) -> Result<()> {
        self.platform_ids = Some((Platform::Canvas, 1));
        self.ids.retain(|&column| column != 1);
        self.names = vec![0];
        let headings = &sheet.rows[self.header];
        let assignments = places(headings, |heading| CANVAS_ASSIGNMENT.is_match(heading));
        self.score = choose(headings, &assignments, asked)?;
        let is_a_person = |row: &usize| !sheet.rows[*row][1].trim().is_empty();
        let points = self
            .people
            .iter()
            .rfind(|row| !is_a_person(row) && !sheet.rows[**row][0].trim().is_empty());
        self.take_maximum(points.map_or("", |&row| &sheet.rows[row][self.score]))?;
        self.people.retain(is_a_person);
        Ok(())
    }

    fn read_roster(&mut self, sheet: &mut Sheet, asked: Option<&str>) -> Result<()> {
        let headings = sheet.rows[self.header].clone();
        let is_empty = |column: &usize| {
            self.people
                .iter()
                .all(|&row| ["", "-", "Needs Grading"].contains(&sheet.rows[row][*column].trim()))
        };
        let mut free = places(&headings, |heading| {
            SCORE.is_match(heading)
                || is_of_queens(heading)
                || MAXIMUM_IN_A_HEADING.is_match(heading)
        });
        free.retain(is_empty);
        let all: Vec<usize> = (0..headings.len())
            .filter(|column| !self.ids.contains(column) && !self.names.contains(column))
            .collect();
        self.score = match asked {
            Some(asked) if fitting(&headings, &all, asked).is_empty() => {
                sheet.add_column(self.header, asked)
            }
            Some(_) => choose(&headings, &all, asked)?,
            None if free.is_empty() => sheet.add_column(
                self.header,
                if headings.iter().any(|heading| SCORE.is_match(heading)) {
                    "queens"
                } else {
                    "score"
                },
            ),
            None => choose(&headings, &free, None)?,
        };
        let score = self.score;
        self.ids.retain(|&column| column != score);
        let in_heading = MAXIMUM_IN_A_HEADING.captures(&sheet.rows[self.header][score]);
        let in_heading =
            in_heading.and_then(|found| Some(found.iter().skip(1).flatten().next()?.as_str()));
        let column = places(&headings, |heading| MAXIMUM.is_match(heading))
            .into_iter()
            .find(|&column| column != score);
        let in_column =
            column.zip(self.people.first()).map(|(column, &row)| &*sheet.rows[row][column]);
        in_heading.or(in_column).map_or(Ok(()), |maximum| self.take_maximum(maximum))
    }

    /// What to call the person of a row.
    pub fn label_of(&self, cells: &[String]) -> String {
        let id = self.platform_ids.map(|(_, column)| column).or(self.ids.first().copied());
        let parts = self.names.iter().copied().chain(id).map(|column| bare(&cells[column]));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

/// The number of `Participant 12`.
pub fn participant_in(cell: &str) -> Option<&str> {
    Some(PARTICIPANT.captures(cell.trim())?.get(2)?.as_str())
}

fn has_participants(sheet: &Sheet) -> bool {
    let Some((headings, rows)) = sheet.rows.split_first() else { return false };
    let cells = rows.iter().map(|row| row[0].trim()).filter(|cell| !cell.is_empty());
    let words: Option<Vec<&str>> =
        cells.map(|cell| Some(PARTICIPANT.captures(cell)?.get(1)?.as_str())).collect();
    let Some([word, others @ ..]) = words.as_deref() else { return false };
    // A roster's ids may be `stu12`. Moodle's worksheet has more columns, and no word so short.
    let is_moodles =
        ["Participant", "参与者"].contains(word) || headings.len() >= 7 && word.len() > 7;
    is_moodles && others.iter().all(|other| other == word)
}

fn places(headings: &[String], fits: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..headings.len()).filter(|&place| fits(headings[place].trim())).collect()
}

/// The columns with this very heading, or else those that have it in theirs.
fn fitting(headings: &[String], among: &[usize], asked: &str) -> Vec<usize> {
    let asked = asked.to_lowercase();
    let those = |fits: &dyn Fn(&str) -> bool| {
        Vec::from_iter(
            among.iter().copied().filter(|&place| fits(&headings[place].trim().to_lowercase())),
        )
    };
    let exact =
        those(&|heading| heading == asked || CANVAS_ASSIGNMENT.replace(heading, "") == asked);
    if exact.is_empty() { those(&|heading| heading.contains(&asked)) } else { exact }
}

/// The column that the teacher asked for; or else the only one, or the only one named for queens.
fn choose(headings: &[String], among: &[usize], asked: Option<&str>) -> Result<usize> {
    ensure!(!among.is_empty(), t!("gradebook-has-no-header"));
    let chosen = match asked {
        Some(asked) => fitting(headings, among, asked),
        None if among.len() == 1 => among.into(),
        None => among.iter().copied().filter(|&place| is_of_queens(&headings[place])).collect(),
    };
    if let [only] = chosen[..] {
        return Ok(only);
    }
    let choices: Vec<String> =
        among.iter().map(|&place| format!("  {}", printable(&headings[place]))).collect();
    bail!(t!("gradebook-which-column", choices = choices.join("\n")))
}
