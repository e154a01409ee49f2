//! The largest boards that can be counted.

/// The largest size that [`count`](crate::count) takes.
pub const MAX_COUNT: usize = 26;

/// The largest open board that a [`Job`](crate::Job) counts, with
/// [`Split::Necklaces1`](crate::Split::Necklaces1).
pub const MAX_OPEN_COUNT: usize = 30;
