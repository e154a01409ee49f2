//! Writing solutions.

/// A solution as its 1-based columns, each followed by a space, from a table of their digits.
pub struct LineFormat([([u8; 4], u8); 256]);

impl Default for LineFormat {
    fn default() -> LineFormat {
        LineFormat(std::array::from_fn(|column| {
            let [tens, units] =
                [(column + 1) / 10 % 10, (column + 1) % 10].map(|digit| b'0' + digit as u8);
            if column < 9 { ([units, b' ', 0, 0], 2) } else { ([tens, units, b' ', 0], 3) }
        }))
    }
}

impl LineFormat {
    /// Appends the line, without its end, for a solution of up to 32 queens.
    #[inline]
    pub fn append(&self, solution: &[u8], text: &mut Vec<u8>) {
        let start = text.len();
        text.extend_from_slice(&[0; 4 * 32]);
        let (line, mut len) = (&mut text[start..], 0);
        for &column in solution {
            let (digits, width) = self.0[usize::from(column)];
            line[len..len + 4].copy_from_slice(&digits);
            len += usize::from(width);
        }
        text.truncate(start + len);
    }
}

/// The 1-based columns with `between` them.
pub(crate) fn numbered<T: Copy + Into<usize>>(columns: &[T], between: &str) -> String {
    let numbers: Vec<String> =
        columns.iter().map(|&column| (column.into() + 1).to_string()).collect();
    numbers.join(between)
}

/// Each row as `.` and `Q`.
pub(crate) fn drawn(solution: &[u8]) -> Vec<String> {
    let row = |&queen: &u8| {
        (0..solution.len() as u8).map(|c| if c == queen { 'Q' } else { '.' }).collect()
    };
    solution.iter().map(row).collect()
}
