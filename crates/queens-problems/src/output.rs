//! Writing solutions.

/// The text of two successive columns a and b, 1-based and each followed by a space, at
/// `32 * a + b`; then that of a lone column, at `32 * 32 + b`.
///
/// ```text
/// | bytes 0 to 5: the text | byte 6: unused | byte 7: its length |
/// ```
static TEXTS: [[u8; 8]; 33 * 32] = {
    let mut texts = [[0; 8]; 33 * 32];
    let mut step = 0;
    while step < 2 * texts.len() {
        let entry = step / 2;
        let number = 1 + if step % 2 == 0 { entry / 32 } else { entry % 32 } as u8;
        let (start, digits) = (texts[entry][7] as usize, 1 + (number > 9) as usize);
        if number <= 32 {
            texts[entry][start] = b'0' + number / 10;
            texts[entry][start + digits - 1] = b'0' + number % 10;
            texts[entry][start + digits] = b' ';
            texts[entry][7] += digits as u8 + 1;
        }
        step += 1;
    }
    texts
};

/// Appends the 1-based columns of up to 32 queens, each followed by a space.
#[inline]
pub fn append_columns(solution: &[u8], text: &mut Vec<u8>) {
    let start = text.len();
    text.extend_from_slice(&[0; 128]);
    let (line, mut len) = (&mut text[start..][..128], 0);
    let mut append = |first: u8, second: u8| {
        let piece = &TEXTS[32 * usize::from(first) + usize::from(second)];
        line[len..len + 8].copy_from_slice(piece);
        len += usize::from(piece[7]);
    };
    let pairs = solution.chunks_exact(2);
    let lone = pairs.remainder();
    pairs.for_each(|pair| append(pair[0] % 32, pair[1] % 32));
    lone.iter().for_each(|column| append(32, column % 32));
    text.truncate(start + len);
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
