//! From a block of keys to bit planes.

use crate::vector::{LANES, Lanes, Vector};

/// For each bit of a key, the members of a block that have it.
pub(crate) type Planes = [Lanes; 64];

/// The planes of at most a block of keys. Places with no key have every bit.
#[inline(always)]
pub(crate) fn of<V: Vector>(zero: V, keys: &[u64]) -> Planes {
    let mut block = [[!0; LANES]; 64];
    for (number, &key) in keys.iter().enumerate() {
        set_key(&mut block, number, key);
    }
    transpose(zero, &mut block);
    block
}

/// Turns a block of 64-bit keys into 64 planes: plane k marks the keys that have bit k.
///
/// Key number `32 * lane + i` goes in with its low word at `[i][lane]` and its high word at
/// `[32 + i][lane]`. It comes out as bit i of that lane in every plane.
#[inline(always)]
pub(crate) fn transpose<V: Vector>(zero: V, keys: &mut [Lanes; 64]) {
    swap_quadrants(zero, keys, 16, 0x0000_ffff);
    swap_quadrants(zero, keys, 8, 0x00ff_00ff);
    swap_quadrants(zero, keys, 4, 0x0f0f_0f0f);
    swap_quadrants(zero, keys, 2, 0x3333_3333);
    swap_quadrants(zero, keys, 1, 0x5555_5555);
}

#[inline(always)]
fn swap_quadrants<V: Vector>(zero: V, keys: &mut [Lanes; 64], side: usize, low_bits: u32) {
    for square in keys.chunks_exact_mut(2 * side) {
        let (upper, lower) = square.split_at_mut(side);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let (a, b) = (zero.load(upper), zero.load(lower));
            let differing = a.shr(side as u32).xor(b).and(zero.splat(low_bits));
            a.xor(differing.shl(side as u32)).store(upper);
            b.xor(differing).store(lower);
        }
    }
}

/// Puts a key where [`transpose`] expects key `number`.
#[inline(always)]
pub(crate) fn set_key(keys: &mut [Lanes; 64], number: usize, key: u64) {
    let (lane, bit) = (number / 32 % LANES, number % 32);
    keys[bit][lane] = key as u32;
    keys[32 + bit][lane] = (key >> 32) as u32;
}

/// The key that [`set_key`] put in. Transposing twice gives the keys back, so this also reads the
/// keys out of transposed planes.
#[inline(always)]
pub(crate) fn key(keys: &[Lanes; 64], number: usize) -> u64 {
    let (lane, bit) = (number / 32 % LANES, number % 32);
    u64::from(keys[32 + bit][lane]) << 32 | u64::from(keys[bit][lane])
}
