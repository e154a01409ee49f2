//! Sets of lines as bits. Bit i stands for line i, counted from the top or left.

use super::parity::ByParity;

/// The set of all `width` lines.
pub(crate) fn all_lines(width: usize) -> u32 {
    (1 << width) - 1
}

/// The set with its first `steps` lines moved to the end.
pub(crate) fn rotated(set: u32, width: usize, steps: usize) -> u32 {
    (set >> steps | set << (width - steps)) & all_lines(width)
}

pub(crate) fn rotations(set: u32, width: usize) -> impl Iterator<Item = u32> {
    (0..width).map(move |steps| rotated(set, width, steps))
}

/// The even lines of a set, and its odd lines, each as a set of half the width.
///
/// ```text
/// set    ... o2 e2 o1 e1 o0 e0
/// even            ... e2 e1 e0
/// odd             ... o2 o1 o0
/// ```
pub(crate) fn halves(set: u32) -> ByParity<u32> {
    ByParity { even: set, odd: set >> 1 }.map(|set| {
        let twos = (set & 0x1111_1111) | (set >> 1 & 0x2222_2222);
        let fours = (twos | twos >> 2) & 0x0f0f_0f0f;
        let eights = (fours | fours >> 4) & 0x00ff_00ff;
        (eights | eights >> 8) & 0xffff
    })
}

/// The set that has these [`halves`].
pub(crate) fn woven(halves: ByParity<u32>) -> u32 {
    let ByParity { even, odd } = halves.map(|half| {
        let eights = (half | half << 8) & 0x00ff_00ff;
        let fours = (eights | eights << 4) & 0x0f0f_0f0f;
        let twos = (fours | fours << 2) & 0x3333_3333;
        (twos | twos << 1) & 0x5555_5555
    });
    even | odd << 1
}
