//! A fixed pseudo-random sequence (xorshift64*), so that every run makes the same choices.

use crate::board::bits;

pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new() -> Random {
        Random(0x9e37_79b9_7f4a_7c15)
    }

    /// Another sequence for each seed, which SplitMix64's last step stirs so that none is alike.
    pub(crate) fn seeded(seed: u64) -> Random {
        let mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Random((mixed ^ mixed >> 31).max(1))
    }

    /// A number under `limit`, which is at most 2³².
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.word()) * limit as u64) >> 32) as usize
    }

    pub(crate) fn shuffle(&mut self, items: &mut [usize]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }

    pub(crate) fn word(&mut self) -> u32 {
        self.0 ^= self.0 >> 12;
        self.0 ^= self.0 << 25;
        self.0 ^= self.0 >> 27;
        (self.0.wrapping_mul(0x2545_f491_4f6c_dd1d) >> 32) as u32
    }

    /// The position of one set bit of `mask`, each equally likely.
    pub(crate) fn bit_of(&mut self, mask: u64) -> Option<usize> {
        bits(mask).nth(self.below(mask.count_ones() as usize))
    }
}
