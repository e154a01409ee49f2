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
//! The join meets a probe with 512 laid placements at a time. There are three ways to do it:
//! - `dense/` counts the fits in bulk. It suits short classes.
//! - `sparse.rs` passes over most probes and counts the fits one by one. It suits classes so full
//!   that hardly any pair fits.
//! - `banded/` passes over the same probes and counts in bulk. It suits long classes with many fits.

mod banded;
mod class;
mod dense;
mod groups;
mod lister;
mod placements;
mod sheaves;
mod sieve;
mod sparse;
mod squares;

pub use self::class::{ClassRows, Diagonals};

pub(super) use self::banded::{Band, BandedJoin};
pub(super) use self::class::{Class, likely_placements};
pub(super) use self::dense::{DenseJoin, Laid, Probing, RANKS, STRIP_MEMBERS};
pub(super) use self::groups::{Group, Wanted};
pub(super) use self::lister::Lister;
pub(super) use self::sheaves::{Sheaf, Sifting, bind};
pub(super) use self::sparse::{RankedSieve, SparseJoin};
pub(super) use self::squares::Offsets;
