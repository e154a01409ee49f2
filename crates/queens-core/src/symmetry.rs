//! The eight symmetries of a square, and which of them a board has.

use crate::board::bits;

/// Transposes if asked, then reverses the order of the rows, the columns, or both.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    pub(crate) transpose: bool,
    pub(crate) flip_rows: bool,
    pub(crate) flip_columns: bool,
}

impl Symmetry {
    /// The symmetries that map these row masks onto themselves. The identity is first.
    pub(crate) fn all_of(rows: &[u32]) -> Vec<Symmetry> {
        let keeps = |symmetry: &Symmetry| {
            (0..rows.len()).all(|row| {
                let mut images = bits(rows[row].into()).map(|c| symmetry.image(rows.len(), row, c));
                images.all(|(r, c)| rows[r] >> c & 1 == 1)
            })
        };
        Symmetry::all().filter(keeps).collect()
    }

    pub(crate) fn all() -> impl Iterator<Item = Symmetry> {
        (0..8u8).map(|n| Symmetry {
            transpose: n & 4 != 0,
            flip_rows: n & 2 != 0,
            flip_columns: n & 1 != 0,
        })
    }

    pub(crate) fn image(self, size: usize, row: usize, column: usize) -> (usize, usize) {
        let (row, column) = if self.transpose { (column, row) } else { (row, column) };
        let flip = |line: usize, flipped: bool| if flipped { size - 1 - line } else { line };
        (flip(row, self.flip_rows), flip(column, self.flip_columns))
    }
}

/// The low `width` bits of `mask` in the opposite order.
pub(crate) fn reversed(mask: u32, width: usize) -> u32 {
    (u64::from(mask.reverse_bits()) << width >> 32) as u32
}

/// Whether left and right look the same.
pub(crate) fn is_mirrored(rows: &[u32]) -> bool {
    rows.iter().all(|&row| reversed(row, rows.len()) == row)
}
