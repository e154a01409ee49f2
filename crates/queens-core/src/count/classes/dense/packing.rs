//! Deals the groups of a class into strips, so that few places in their blocks stay empty.

use crate::count::classes::groups::{BYTE, Group, Wanted};
use crate::join::MAX_RUN;
use crate::vector::LANES;

/// Pieces in a strip: the bytes of a vector.
pub(super) const STRIP: usize = 4 * LANES;

/// The most blocks in a strip. All that a run of probes fits in one byte of each goes to a counter.
const MAX_BLOCKS: usize = 64;
const _: () = assert!(MAX_BLOCKS * BYTE * MAX_RUN <= u16::MAX as usize);

/// The most placements in a strip.
pub(crate) const STRIP_MEMBERS: usize = STRIP * MAX_BLOCKS * BYTE;

/// A block costs the same however empty it is, so a strip ends where fewer pieces than this go on.
const LEAST_FILLED: usize = 20;

/// A group, or a part of one.
pub(super) struct Piece<'a> {
    pub(super) rank: usize,
    /// Padded to whole bytes.
    pub(super) keys: &'a [u64],
}

impl Piece<'_> {
    pub(super) fn blocks(&self) -> usize {
        self.keys.len() / BYTE
    }
}

pub(super) struct Packer<'a> {
    /// Shortest first.
    waiting: Vec<Piece<'a>>,
    strip: Vec<Piece<'a>>,
}

impl<'a> Packer<'a> {
    pub(super) fn new(laid: Wanted<'a>) -> Packer<'a> {
        let piece = |group: &Group| Piece {
            rank: group.rank,
            keys: &laid.list.keys[group.start..][..group.padded_len()],
        };
        let waiting = laid.groups.iter().rev().map(piece).collect();
        Packer { waiting, strip: Vec::with_capacity(STRIP) }
    }

    /// The longest pieces left. What is cut off them waits as a piece of its own.
    pub(super) fn next_strip(&mut self) -> Option<&[Piece<'a>]> {
        let most = self.blocks().min(MAX_BLOCKS) * BYTE;
        self.strip.clear();
        while self.strip.len() < STRIP {
            let Some(Piece { rank, keys }) = self.waiting.pop() else { break };
            let (now, later) = keys.split_at(most.min(keys.len()));
            self.strip.push(Piece { rank, keys: now });
            if !later.is_empty() {
                let at = self.waiting.partition_point(|piece| piece.keys.len() <= later.len());
                self.waiting.insert(at, Piece { rank, keys: later });
            }
        }
        (!self.strip.is_empty()).then_some(&self.strip[..])
    }

    /// How deep to make the next strip. The last is as shallow as will hold all that is left.
    fn blocks(&self) -> usize {
        if self.waiting.len() > STRIP {
            // The join takes blocks two at a time.
            let blocks = self.waiting[self.waiting.len() - LEAST_FILLED].blocks();
            return if blocks > 1 { blocks + blocks % 2 } else { 1 };
        }
        let pieces = |depth: usize| -> usize {
            self.waiting.iter().map(|piece| (piece.blocks() + depth - 1) / depth).sum()
        };
        let least = self.waiting.iter().map(Piece::blocks).sum::<usize>() / STRIP;
        (least.max(1)..MAX_BLOCKS).find(|&depth| pieces(depth) <= STRIP).unwrap_or(MAX_BLOCKS)
    }
}
