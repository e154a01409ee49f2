//! Lists the placements of one parity class, a row at a time and eight placements at once.

use super::class::Diagonals;
use crate::vector::{Kernel, LANES, Vector};

/// Bit i stands for the class's column i.
const COLUMNS: usize = 0;
/// The two halves of the key that `Groups` describes.
const SUMS: usize = 1;
const DIFFERENCES: usize = 2;
/// Two words that hold the column of each queen, four bits each, first row lowest.
const PATH: usize = 3;
const FIELDS: usize = 5;

/// One row of a class.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Bit i is set where the class's column i is open.
    pub(super) open: u32,
    /// The diagonals of the class's column 0.
    pub(super) first: Diagonals,
}

/// Placements with each field in a list of its own. The lists may run on past `len`.
#[derive(Default)]
pub(super) struct Placements {
    fields: [Vec<u32>; FIELDS],
    len: usize,
}

impl Placements {
    pub(super) fn columns(&self) -> &[u32] {
        &self.fields[COLUMNS][..self.len]
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = u64> + '_ {
        self.long_words(SUMS)
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = u64> + '_ {
        self.long_words(PATH)
    }

    fn long_words(&self, low: usize) -> impl Iterator<Item = u64> + '_ {
        let halves = self.fields[low][..self.len].iter().zip(&self.fields[low + 1]);
        halves.map(|(&low, &high)| u64::from(high) << 32 | u64::from(low))
    }

    /// Makes every list hold `more` placements past `len`.
    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        if self.fields[0].len() < self.len + more {
            let room = self.len + self.len / 4 + more;
            self.fields.iter_mut().for_each(|field| field.resize(room, 0));
        }
    }
}

/// Leaves in `found` every placement of one queen on each of `rows`.
pub(super) struct Place<'a> {
    pub(super) rows: &'a [Row],
    pub(super) found: &'a mut Placements,
    pub(super) spare: &'a mut Placements,
}

impl Kernel for Place<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        let Place { rows, found, spare } = self;
        found.len = 0;
        found.make_room(LANES);
        found.fields.iter_mut().for_each(|field| field[0] = 0);
        found.len = 1;
        for (queen, &row) in rows.iter().enumerate() {
            add_row(zero, queen, row, found, spare);
            std::mem::swap(found, spare);
        }
    }
}

#[inline(always)]
fn add_row<V: Vector>(
    zero: V,
    queen: usize,
    row: Row,
    shorter: &mut Placements,
    longer: &mut Placements,
) {
    // The lanes past the end get no free column.
    shorter.make_room(LANES);
    zero.splat(!0).store_at(&mut shorter.fields[COLUMNS], shorter.len);
    longer.len = 0;
    let sum = u32::from(row.first.sum);
    let difference = u32::from(row.first.difference);
    for at in (0..shorter.len).step_by(LANES) {
        longer.make_room(LANES * row.open.count_ones() as usize);
        let mut parent = [zero; FIELDS];
        for (value, field) in parent.iter_mut().zip(&shorter.fields) {
            *value = zero.load_at(field, at);
        }
        let diagonals = parent[SUMS].shr(sum).or(parent[DIFFERENCES].shr(difference));
        let mut free = zero.splat(row.open).without(diagonals.or(parent[COLUMNS]));
        while free.zero_lanes() != !0 {
            let column = free.without(free.plus(zero.splat(!0)));
            let keep = !free.zero_lanes();
            let nibble = column.bit_position().shl(4 * (queen as u32 % 8));
            let (low, high) = if queen < 8 { (nibble, zero) } else { (zero, nibble) };
            let added = [column, column.shl(sum), column.shl(difference), low, high];
            for i in 0..FIELDS {
                parent[i].or(added[i]).compress(keep).store_at(&mut longer.fields[i], longer.len);
            }
            longer.len += keep.count_ones() as usize;
            free = free.xor(column);
        }
    }
}
