//! The planes of one class's squares against blocks of the other: what both joins look probes up in.

use super::class::Class;
use super::groups::LAYERS;
use super::laid::Planes;
use crate::join::Table;
use crate::vector::wide::Wide;
use crate::vector::{LANES, Vector};

/// How far on the probing class's diagonals lie in the laid class's keys, in each half. They are not
/// 0 where a class has moved since it was listed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offsets([u8; 2]);

impl Offsets {
    /// For classes that have moved on by so many diagonals.
    pub(crate) fn between(probing_moved: [u8; 2], laid_moved: [u8; 2]) -> Offsets {
        Offsets([0, 1].map(|half| probing_moved[half].wrapping_sub(laid_moved[half])))
    }

    /// The bits of the probing class's keys for these bits of the laid class's.
    pub(super) fn probing_diagonals(self, laid: u64) -> u64 {
        let [low, high] =
            [0, 1].map(|half| ((laid >> (32 * half)) as u32).rotate_right(self.0[half].into()));
        u64::from(high) << 32 | u64::from(low)
    }

    /// The bits of the laid class's keys for a square of the probing class.
    #[inline(always)]
    fn laid_bits(self, square: [u8; 2]) -> [usize; 2] {
        [0, 1].map(|half| 32 * half + usize::from(square[half].wrapping_add(self.0[half])) % 32)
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
        (zero, zeros): (V, W),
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
