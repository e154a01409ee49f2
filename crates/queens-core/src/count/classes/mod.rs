//! What both ways of counting by colour are built from: listing a *class*, the queens on rows of
//! one parity and columns of one parity, and joining the two classes of a colour.

mod class;
mod groups;
mod joiner;
mod laid;
mod packing;
mod placements;
mod sheaves;
mod sieve;
mod sift;
mod squares;

pub(super) use self::class::{Class, Classes, likely_placements};
pub(super) use self::groups::{Group, Wanted};
pub(super) use self::joiner::{Joiner, Probing, RANKS};
pub(super) use self::laid::Laid;
pub(super) use self::packing::STRIP_MEMBERS;
pub(super) use self::sheaves::Sheaf;
pub(super) use self::sieve::Sieve;
pub(super) use self::sift::Sifting;
pub(super) use self::squares::Offsets;
