//! The laid class of the banded and the sparse join, bound into *sheaves*: two blocks of placements,
//! from any groups, that have as many diagonals in common as can be found quickly.

use super::class::Class;
use super::groups::{Group, LAYERS, PADDING, Wanted};
use super::squares::Offsets;
use crate::join::BLOCK;
use crate::join::planes::{self, Planes};
use crate::vector::{Backend, Kernel, Vector};

/// Placements in a sheaf.
pub(super) const SHEAF: usize = LAYERS * BLOCK;

/// More common diagonals than this are not looked for.
const MOST_SHARED: usize = 11;

pub(crate) struct Sheaf {
    /// The key bits that all its members have.
    pub(super) shared: u64,
    pub(super) blocks: [Planes; LAYERS],
    /// The rank of each member's group.
    pub(super) ranks: [u16; SHEAF],
}

/// The two sides of a join with sheaves. `S` is the form in which that join takes its sieves.
pub(crate) struct Sifting<'a, S> {
    /// The class of the sieves. Its list is not read.
    pub(crate) class: &'a Class,
    pub(crate) sieves: &'a [S],
    pub(crate) sheaves: &'a [Sheaf],
    pub(crate) offsets: Offsets,
}

#[derive(Clone, Copy)]
struct Member {
    key: u64,
    rank: u16,
}

/// Puts each placement in one sheaf. Only the last sheaf may be padded.
pub(crate) fn bind(backend: Backend, laid: Wanted<'_>) -> Vec<Sheaf> {
    let mut members = Vec::with_capacity(laid.members());
    for &Group { rank, start, len } in laid.groups {
        let keys = &laid.list.keys[start..][..len];
        members.extend(keys.iter().map(|&key| Member { key, rank: rank as u16 }));
    }
    let mut gathered = 0;
    for more in (1..=MOST_SHARED).rev() {
        gathered += gather(backend, &mut members[gathered..], 0, more);
    }
    members.chunks(SHEAF).map(|members| backend.run(Bind(members))).collect()
}

/// Moves whole sheaves to the front that have `more` diagonals in common, besides the `shared` ones
/// of all `members`. Returns how many members they hold.
fn gather(backend: Backend, members: &mut [Member], shared: u64, more: usize) -> usize {
    if more == 0 {
        return members.len() / SHEAF * SHEAF;
    }
    // Each further diagonal needs a longer list. The factor was tuned, and affects only the speed.
    let fewest_worth_trying = (0..more).fold(SHEAF, |len, _| len * 9 / 5);
    let mut gathered = 0;
    while members.len() - gathered >= fewest_worth_trying {
        let left = &mut members[gathered..];
        let diagonal = backend.run(Busiest { members: left, besides: shared });
        let mut users = 0;
        for at in 0..left.len() {
            let uses_it = left[at].key & diagonal != 0;
            left.swap(at, users);
            users += usize::from(uses_it);
        }
        match gather(backend, &mut left[..users], shared | diagonal, more - 1) {
            0 => break,
            taken => gathered += taken,
        }
    }
    gathered
}

/// The diagonal that most of a sample use, or 0 if they use no other.
struct Busiest<'a> {
    members: &'a [Member],
    besides: u64,
}

impl Kernel for Busiest<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) -> u64 {
        let Busiest { members, besides } = self;
        let sample: [u64; BLOCK] =
            std::array::from_fn(|at| members[at * members.len() / BLOCK].key & !besides);
        let mut most = 0;
        let mut busiest = 0;
        for (bit, plane) in planes::of(zero, &sample).iter().enumerate() {
            let uses: u32 = plane.iter().map(|word| word.count_ones()).sum();
            if uses > most {
                most = uses;
                busiest = 1 << bit;
            }
        }
        busiest
    }
}

struct Bind<'a>(&'a [Member]);

impl Kernel for Bind<'_> {
    type Output = Sheaf;

    #[inline(always)]
    fn run<V: Vector>(self, zero: V) -> Sheaf {
        let mut keys = [PADDING; SHEAF];
        let mut ranks = [0; SHEAF];
        for (at, member) in self.0.iter().enumerate() {
            keys[at] = member.key;
            ranks[at] = member.rank;
        }
        Sheaf {
            shared: keys.iter().fold(PADDING, |shared, key| shared & key),
            blocks: [planes::of(zero, &keys[..BLOCK]), planes::of(zero, &keys[BLOCK..])],
            ranks,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::classes::{ClassRows, Lister};
    use crate::count::parity::Parity::Even;

    #[test]
    fn sheaves_hold_every_placement_once_and_have_diagonals_in_common() {
        let board = vec![(1 << 20) - 1; 20];
        let rows = ClassRows { row_parity: Even, column_parity: Even, set: 0b11_0110_1101 };
        let class = Lister::new(Backend::best(), &board).list(rows, |set| Some(set as usize));
        let mut listed = Vec::new();
        for group in &class.list.groups {
            let keys = &class.list.keys[group.start..][..group.len];
            listed.extend(keys.iter().map(|&key| (key, group.rank as u16)));
        }
        listed.sort_unstable();
        for backend in Backend::available() {
            let (sheaves, mut bound) = (bind(backend, class.list.whole()), Vec::new());
            for sheaf in &sheaves {
                for (member, &rank) in sheaf.ranks.iter().enumerate() {
                    let planes = sheaf.blocks[member / BLOCK].iter().rev();
                    let key = planes.fold(0, |key, plane| {
                        key << 1 | u64::from(plane[member % BLOCK / 32] >> (member % 32) & 1)
                    });
                    assert_eq!(key & sheaf.shared, sheaf.shared);
                    bound.extend((key != PADDING).then_some((key, rank)));
                }
            }
            bound.sort_unstable();
            assert!(bound == listed, "{}", backend.name());
            let shared: u32 = sheaves.iter().map(|sheaf| sheaf.shared.count_ones()).sum();
            assert!(shared as usize > 3 * sheaves.len(), "{shared} in {}", sheaves.len());
        }
    }
}
