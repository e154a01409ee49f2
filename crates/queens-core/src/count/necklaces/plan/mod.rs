//! What a unit of `necklaces-1` is: its row sets in order with their weights, the column sets that
//! are counted with them, and the patches of each team's tally. Any engine turns that into one sum.
//!
//! **Frozen:** stored checkpoints depend on `strands.rs`, `columns.rs` and `order.rs`.

mod columns;
mod order;
mod patches;
mod strands;
mod unit;

pub use self::columns::Columns;
pub use self::patches::{Copied, Patch};
pub use self::unit::{RowSet, Team, TeamRows, Teams, Unit};

use self::columns::Shapes;
use self::strands::{Necklaces, Strands};
use crate::count::limits::MAX_OPEN_COUNT;
use crate::count::parity::Colour;
use crate::count::sets::all_lines;
use crate::error::{Error, within};

/// Below this there are too few rows to rotate, and the split is that by prefixes.
pub const SMALLEST: usize = 4;

/// The units of one size.
pub struct Plan {
    size: usize,
    pub(super) strands: Strands,
    pub(super) shapes: Shapes,
    pub(super) units: Vec<Necklaces>,
}

impl Plan {
    /// `size` is at least [`SMALLEST`]. It takes under a second up to 26, and about four times as
    /// long for every two rows more.
    pub(crate) fn new(size: usize) -> Result<Plan, Error> {
        within(size, MAX_OPEN_COUNT)?;
        let strands = Strands::new(size);
        let shapes = Shapes::new(size);
        let units = order::dearest_first(size, &strands, &shapes);
        Ok(Plan { size, strands, shapes, units })
    }

    /// The size of the board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many units there are.
    pub fn units(&self) -> usize {
        self.units.len()
    }

    /// The unit of this number, if there is one.
    pub fn unit(&self, number: usize) -> Option<Unit<'_>> {
        let necklaces = *self.units.get(number)?;
        let mut row_sets = Vec::new();
        for strand in self.strands.of(necklaces) {
            for (step, &rows) in strand.row_sets.iter().enumerate() {
                if !self.strands.leaves_room(rows) {
                    continue;
                }
                // Each step swaps the colours of an even board. So does mirroring it, which is why
                // either team may be the light one.
                let colour =
                    if self.size % 2 == 0 && step % 2 == 1 { Colour::Dark } else { Colour::Light };
                let first = TeamRows { rows, colour };
                let second = TeamRows { rows: rows ^ all_lines(self.size), colour: colour.other() };
                row_sets.push(RowSet { teams: Teams { first, second }, weight: strand.weight });
            }
        }
        Some(Unit { size: self.size, columns: self.shapes.columns_for(necklaces), row_sets })
    }
}
