//! A fixed pseudo-random sequence (xorshift64*), so that every run makes the same choices.

use crate::board::bits;

pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new() -> Random {
        Random(0x9e37_79b9_7f4a_7c15)
    }

    pub(crate) fn word(&mut self) -> u32 {
        self.0 ^= self.0 >> 12;
        self.0 ^= self.0 << 25;
        self.0 ^= self.0 >> 27;
        (self.0.wrapping_mul(0x2545_f491_4f6c_dd1d) >> 32) as u32
    }

    /// The position of one set bit of `mask`, each equally likely.
    pub(crate) fn bit_of(&mut self, mask: u64) -> Option<usize> {
        bits(mask).nth(((u64::from(self.word()) * u64::from(mask.count_ones())) >> 32) as usize)
    }
}
