//! A team's placements, with a row for each rank of even columns and in it a cell for each of odd.

use crate::count::classes::RANKS;
use crate::count::necklaces::plan::Copied;
use crate::count::parity::ByParity;
use std::cell::Cell;
use std::convert::TryInto;

pub(crate) struct Tally {
    /// The low 32 bits of each cell, and then `RANKS` spare ones.
    pub(crate) cells: Vec<u32>,
    pub(super) row_len: usize,
    /// A cell's row and column, once for each time that it has passed 2³². No board is known on
    /// which one does, but for a team of over 16 queens nothing proves that none can.
    pub(super) carries: Vec<(usize, usize)>,
}

impl Tally {
    pub(super) fn new(rows: usize, row_len: usize) -> Tally {
        Tally { cells: vec![0; rows * row_len + RANKS], row_len, carries: Vec::new() }
    }

    pub(super) fn clear(&mut self) {
        let used = self.cells.len() - RANKS;
        self.cells[..used].fill(0);
        self.carries.clear();
    }

    pub(super) fn row(&self, row: usize) -> &[u32] {
        &self.cells[row * self.row_len..][..self.row_len]
    }

    /// A function that adds an amount to the cell at a row and a column.
    #[inline(always)]
    pub(super) fn counter(&mut self) -> impl FnMut(usize, usize, u32) + '_ {
        let cells = &mut self.cells[..];
        let carries = &mut self.carries;
        let row_len = self.row_len;
        move |row, column, amount| {
            let cell = &mut cells[row * row_len + column];
            *cell = cell.wrapping_add(amount);
            if *cell < amount {
                carry(carries, row, column);
            }
        }
    }

    /// Copies a block of cells, none of which has been worked out yet.
    pub(super) fn copy(&mut self, ByParity { even: rows, odd: columns }: &ByParity<Vec<Copied>>) {
        for (row, column) in self.carries.clone() {
            let copy_of = |copies: &[Copied], rank: usize| {
                copies
                    .iter()
                    .find(|copied| usize::from(copied.from) == rank)
                    .map(|copied| usize::from(copied.to))
            };
            self.carries.extend(copy_of(rows, row).zip(copy_of(columns, column)));
        }
        let row_len = self.row_len;
        let cells = Cell::from_mut(&mut self.cells[..]).as_slice_of_cells();
        let row = |rank: u16| -> &[Cell<u32>; RANKS] {
            cells[usize::from(rank) * row_len..][..RANKS].try_into().expect("a row")
        };
        for two in rows.chunks(2) {
            // Two rows share each look-up of the columns. A lone last row is copied twice.
            let [upper_to, upper_from] = [two[0].to, two[0].from].map(row);
            let [lower_to, lower_from] = [two[two.len() - 1].to, two[two.len() - 1].from].map(row);
            for column in columns {
                let [to, from] = [column.to, column.from].map(|rank| usize::from(rank) % RANKS);
                upper_to[to].set(upper_from[from].get());
                lower_to[to].set(lower_from[from].get());
            }
        }
    }
}

#[cold]
fn carry(carries: &mut Vec<(usize, usize)>, row: usize, column: usize) {
    carries.push((row, column));
}
