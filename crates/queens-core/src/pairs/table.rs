//! The pairs that are apart on a few rows, in time linear in the list.
//!
//! A table has a cell for every choice of symbols on those rows. It starts as the number of records
//! with just those symbols. Then, for one row after another, each cell becomes the sum of the other
//! cells along that row, so it counts the records that differ from it there. A blank's cell takes
//! the whole sum. In the end each record finds in its own cell how many are apart from it.
//!
//! The last row runs along a *line* of 16 cells, which is a vector or two. It is dealt with as the
//! records are put in: each adds 1 to all cells of its line but its own.

use super::records::{AT_ONCE, Record, SYMBOLS, Shape};
use crate::board::bits;
use crate::vector::{Backend, Kernel, Vector};
use std::num::Wrapping;
use std::ops::{Add, Sub};

/// A cell's place is worked out from this many bytes of a record.
const BYTES: usize = 3;

/// The most of its first rows for which a table costs less than splitting the list by the last.
pub(super) fn rows_worth_tabling(shape: &Shape, records: usize) -> usize {
    let (mut rows, mut lines) = (1, shape.width(0));
    while rows < shape.rows.min(2 * BYTES) && 2 * lines <= records {
        lines *= shape.width(rows);
        rows += 1;
    }
    rows
}

#[derive(Default)]
pub(super) struct Tables {
    /// No cell passes the length of its list, so most lists can have half the bits.
    narrow: Vec<Line<u16>>,
    wide: Vec<Line<u32>>,
    /// Each record's cell: its line times 16, and its place in that.
    cells: Vec<u32>,
}

impl Tables {
    /// The ordered pairs that are apart on the first `rows`, as [`rows_worth_tabling`] gave them.
    pub(super) fn apart(
        &mut self,
        backend: Backend,
        list: &[Record],
        shape: &Shape,
        rows: usize,
    ) -> u64 {
        let Tables { narrow, wide, cells } = self;
        find_cells(list, shape, rows, cells);
        if list.len() <= u16::MAX.into() {
            backend.run(Table { lines: narrow, cells, shape, rows })
        } else {
            backend.run(Table { lines: wide, cells, shape, rows })
        }
    }
}

#[inline(never)]
fn find_cells(list: &[Record], shape: &Shape, rows: usize, cells: &mut Vec<u32>) {
    // What each symbol of each row adds to the number of a cell.
    let mut steps = [[0; SYMBOLS]; 2 * BYTES];
    let mut stride = SYMBOLS;
    for (row, steps) in steps[..rows - 1].iter_mut().enumerate() {
        for (rank, symbol) in bits(shape.symbols(row).into()).enumerate() {
            steps[symbol] = (rank * stride) as u32;
        }
        stride *= shape.width(row);
    }
    steps[rows - 1] = std::array::from_fn(|symbol| symbol as u32);
    let mut by_byte = [[0; 256]; BYTES];
    for (by_byte, two_rows) in by_byte.iter_mut().zip(steps.chunks_exact(2)) {
        for (by_low, high) in by_byte.chunks_exact_mut(SYMBOLS).zip(two_rows[1]) {
            by_low.copy_from_slice(&two_rows[0].map(|low| low + high));
        }
    }
    let cell = |record: &Record| -> u32 {
        by_byte.iter().zip(record).map(|(steps, &byte)| steps[usize::from(byte)]).sum()
    };
    cells.clear();
    cells.extend(list.iter().map(cell));
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Line<C>([Wrapping<C>; SYMBOLS]);

impl<C: Copy> Line<C>
where
    Wrapping<C>: Add<Output = Wrapping<C>> + Sub<Output = Wrapping<C>>,
{
    #[inline(always)]
    fn plus(mut self, other: Line<C>) -> Line<C> {
        for (cell, other) in self.0.iter_mut().zip(other.0) {
            *cell = *cell + other;
        }
        self
    }

    #[inline(always)]
    fn minus(mut self, other: Line<C>) -> Line<C> {
        for (cell, other) in self.0.iter_mut().zip(other.0) {
            *cell = *cell - other;
        }
        self
    }
}

struct Table<'a, C> {
    lines: &'a mut Vec<Line<C>>,
    cells: &'a [u32],
    shape: &'a Shape,
    rows: usize,
}

impl<C: Copy + Default + From<bool> + Into<u64>> Kernel for Table<'_, C>
where
    Wrapping<C>: Add<Output = Wrapping<C>> + Sub<Output = Wrapping<C>>,
{
    type Output = u64;

    /// The compiler turns the sums of lines into the back end's instructions.
    #[inline(always)]
    fn run<V: Vector>(self, _: V) -> u64 {
        let Table { lines, cells, shape, rows } = self;
        lines.clear();
        lines.resize((0..rows - 1).map(|row| shape.width(row)).product(), Line::default());
        let lines = &mut lines[..];

        let mut differing = [Line([Wrapping(C::from(true)); SYMBOLS]); SYMBOLS];
        for symbol in bits(shape.squares(rows - 1).into()) {
            differing[symbol].0[symbol] = Wrapping(C::from(false));
        }
        let bunches = cells.chunks_exact(AT_ONCE);
        let mut put_in = |cell: u32| {
            let line = &mut lines[cell as usize / SYMBOLS];
            *line = line.plus(differing[cell as usize % SYMBOLS]);
        };
        bunches.remainder().iter().copied().for_each(&mut put_in);
        for bunch in bunches {
            let bunch: [u32; AT_ONCE] = std::array::from_fn(|at| bunch[at]);
            for &cell in &bunch {
                put_in(cell);
            }
        }

        let mut stride = 1;
        for row in 0..rows - 1 {
            let has_blank = shape.has_blank(row);
            for slab in lines.chunks_exact_mut(stride * shape.width(row)) {
                for first in 0..stride {
                    let mut sum = Line::default();
                    let mut at = first;
                    while at < slab.len() {
                        sum = sum.plus(slab[at]);
                        at += stride;
                    }
                    at = first;
                    while at < slab.len() {
                        slab[at] = sum.minus(slab[at]);
                        at += stride;
                    }
                    if has_blank {
                        slab[first] = sum;
                    }
                }
            }
            stride *= shape.width(row);
        }

        let mut apart = 0;
        for &cell in cells {
            apart += lines[cell as usize / SYMBOLS].0[cell as usize % SYMBOLS].0.into();
        }
        apart
    }
}
