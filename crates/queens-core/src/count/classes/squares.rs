//! The planes of one class's squares against blocks of the other: what both joins look probes up in.

use super::class::{Class, Diagonals};
use super::groups::LAYERS;
use crate::join::Table;
use crate::join::planes::Planes;
use crate::vector::wide::Wide;
use crate::vector::{LANES, Vector};

/// How far on the probing class's diagonals lie in the laid class's keys, modulo 32. They are not 0
/// where a class has moved since it was listed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offsets(Diagonals);

impl Offsets {
    /// For classes that have moved on by so many diagonals.
    pub(crate) fn between(probing_moved: Diagonals, laid_moved: Diagonals) -> Offsets {
        Offsets(Diagonals {
            sum: probing_moved.sum.wrapping_sub(laid_moved.sum),
            difference: probing_moved.difference.wrapping_sub(laid_moved.difference),
        })
    }

    /// The bits of the probing class's keys for these bits of the laid class's.
    pub(super) fn probing_diagonals(self, laid: u64) -> u64 {
        let sums = (laid as u32).rotate_right(self.0.sum.into());
        let differences = ((laid >> 32) as u32).rotate_right(self.0.difference.into());
        u64::from(differences) << 32 | u64::from(sums)
    }

    /// The two bits of the laid class's keys for a square of the probing class.
    #[inline(always)]
    fn laid_bits(self, square: Diagonals) -> [usize; 2] {
        let sum = usize::from(square.sum.wrapping_add(self.0.sum)) % 32;
        let difference = usize::from(square.difference.wrapping_add(self.0.difference)) % 32;
        [sum, 32 + difference]
    }
}

pub(super) struct Squares {
    table: Table<LAYERS>,
    planes: Vec<u32>,
}

impl Squares {
    pub(super) fn new() -> Squares {
        Squares { table: Table::new(), planes: vec![] }
    }

    /// The table for the probes of `class`, against as many blocks as `zeros` has vectors.
    #[inline(always)]
    pub(super) fn table<V: Vector, W: Wide>(
        &mut self,
        zero: V,
        zeros: W,
        class: &Class,
        offsets: Offsets,
        blocks: &[Planes],
    ) -> &Table<LAYERS> {
        let Squares { table, planes } = self;
        planes.resize(class.squares.len() * LAYERS * LANES, 0);
        for (layers, &square) in planes.chunks_exact_mut(LAYERS * LANES).zip(&class.squares) {
            let [one, other] = offsets.laid_bits(square);
            for (layer, keys) in blocks[..W::VECTORS].iter().enumerate() {
                let attacked = zero.load(&keys[one]).or(zero.load(&keys[other]));
                zero.splat(!0).without(attacked).store_at(layers, layer * LANES);
            }
        }
        table.fill(zeros, planes, class.width);
        table
    }
}
