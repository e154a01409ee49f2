//! What both ways of counting by colour are built from.
//!
//! A *class* is the queens on rows of one parity and columns of one parity. A colour has two, which
//! share no row or column, so they can clash only on diagonals. To count a colour on given rows:
//!
//! ```text
//! probes = every placement of one class, with the columns and diagonals that it uses   (lister.rs)
//! laid   = the same for the other class
//! for each probe, and each laid placement with none of its diagonals:                  (the join)
//!     tally[the probe's columns][the laid placement's columns] += 1
//! ```
//!
//! The join meets a probe with 512 laid placements at a time. `dense/` counts the fits in bulk, and
//! `sparse/` is for classes so full that hardly any pair fits.

mod class;
mod dense;
mod groups;
mod lister;
mod placements;
mod sparse;
mod squares;

pub use self::class::{ClassRows, Diagonals};

pub(super) use self::class::{Class, likely_placements};
pub(super) use self::dense::{DenseJoin, Laid, Probing, RANKS, STRIP_MEMBERS};
pub(super) use self::groups::{Group, Wanted};
pub(super) use self::lister::Lister;
pub(super) use self::sparse::{Sheaf, Sieve, Sifting, SparseJoin};
pub(super) use self::squares::Offsets;
