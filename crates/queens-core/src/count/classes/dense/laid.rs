//! One class of a join, laid out in blocks, so that it can meet many others.
//!
//! Each byte of a block belongs to one column set. A *strip* is 32 groups or parts of groups, taken
//! eight members at a time:
//!
//! ```text
//!              byte 0        byte 1       ...   byte 31
//!   block 0    A[0..8]       B[0..8]            Z[0..8]
//!   block 1    A[8..16]      B[8..13] pad       pad
//! ```

use super::packing::{Packer, Piece, STRIP};
use crate::board::bits;
use crate::count::classes::groups::{BYTE, Group, Groups, PADDING, Wanted};
use crate::join::planes::{self, Planes};
use crate::vector::{Backend, Kernel, LANES, Vector};

/// Groups larger than this on average are first forked on a diagonal.
const FORK_ABOVE: usize = 56;

/// Groups sampled to choose that diagonal.
const SAMPLE: usize = 128;

pub(crate) enum Laid {
    Strips(Vec<Strip>),
    /// The placements off a diagonal, and those on it. Probes on that diagonal need not meet the
    /// second, which saves about a fifth of all pairs.
    Fork {
        diagonal: u64,
        off_it: Box<Laid>,
        on_it: Box<Laid>,
    },
}

pub(crate) struct Strip {
    /// The rank of each byte's group. Padding has rank 0 and counts nothing.
    pub(super) ranks: [[u16; 4]; LANES],
    /// The lanes that hold any group.
    pub(super) lanes: usize,
    pub(super) blocks: Vec<Planes>,
}

impl Laid {
    /// `spare` is working memory.
    pub(super) fn new(backend: Backend, laid: Wanted<'_>, spare: &mut Vec<Groups>) -> Laid {
        let worth_forking = laid.members() > FORK_ABOVE * laid.groups.len();
        let diagonal = if worth_forking { busiest_diagonal(laid) } else { None };
        let Some(diagonal) = diagonal else {
            let mut packer = Packer::new(laid);
            let mut strips = Vec::new();
            while let Some(pieces) = packer.next_strip() {
                strips.push(backend.run(Lay(pieces)));
            }
            return Laid::Strips(strips);
        };
        let mut side = spare.pop().unwrap_or_default();
        let [off_it, on_it] = [0, diagonal].map(|value| {
            laid.select::<false>(diagonal, value, &mut side);
            Box::new(Laid::new(backend, side.whole(), spare))
        });
        spare.push(side);
        Laid::Fork { diagonal, off_it, on_it }
    }

    pub(crate) fn bytes(&self) -> usize {
        match self {
            Laid::Strips(strips) => {
                strips.iter().map(|strip| std::mem::size_of_val(&strip.blocks[..])).sum()
            }
            Laid::Fork { off_it, on_it, .. } => off_it.bytes() + on_it.bytes(),
        }
    }
}

/// The diagonal that most of a sample use, though not all: both sides of a fork are then smaller.
fn busiest_diagonal(laid: Wanted<'_>) -> Option<u64> {
    let mut uses = [0; 64];
    let mut sampled = 0;
    let step = laid.groups.len() / SAMPLE + 1;
    for &Group { start, len, rank } in laid.groups.iter().step_by(step) {
        for member in [rank % len, (rank + len / 2) % len] {
            bits(laid.list.keys[start + member]).for_each(|bit| uses[bit] += 1);
            sampled += 1;
        }
    }
    let bit =
        (0..64).filter(|&bit| (1..sampled).contains(&uses[bit])).max_by_key(|&bit| uses[bit])?;
    Some(1 << bit)
}

struct Lay<'a>(&'a [Piece<'a>]);

impl Kernel for Lay<'_> {
    type Output = Strip;

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) -> Strip {
        let Lay(pieces) = self;
        let mut ranks = [[0; 4]; LANES];
        ranks.iter_mut().flatten().zip(pieces).for_each(|(rank, piece)| *rank = piece.rank as u16);
        let depth = pieces.iter().map(Piece::blocks).max().unwrap_or(0);
        let mut blocks = Vec::with_capacity(depth);
        let mut keys = [[0; LANES]; 64];
        for start in (0..depth).map(|block| block * BYTE) {
            for byte in 0..STRIP {
                let members =
                    pieces.get(byte).and_then(|piece| piece.keys.get(start..start + BYTE));
                for (bit, &key) in members.unwrap_or(&[PADDING; BYTE]).iter().enumerate() {
                    planes::set_key(&mut keys, BYTE * byte + bit, key);
                }
            }
            planes::transpose(zero, &mut keys);
            blocks.push(keys);
        }
        Strip { ranks, lanes: (pieces.len() + 3) / 4, blocks }
    }
}
