//! Even and odd lines, and a value for each.

use std::ops::{Index, IndexMut};

/// Whether a row or a column, counted from 0, is even or odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    /// Even, then odd.
    pub const BOTH: [Parity; 2] = [Parity::Even, Parity::Odd];

    pub(crate) fn other(self) -> Parity {
        match self {
            Parity::Even => Parity::Odd,
            Parity::Odd => Parity::Even,
        }
    }

    /// The line of this parity that has so many of them before it.
    pub(crate) fn line(self, index: usize) -> usize {
        match self {
            Parity::Even => 2 * index,
            Parity::Odd => 2 * index + 1,
        }
    }

    /// How many lines of a board have this parity.
    pub(crate) fn width(self, size: usize) -> usize {
        match self {
            Parity::Even => (size + 1) / 2,
            Parity::Odd => size / 2,
        }
    }
}

/// A value for the even lines and one for the odd lines. They are ordered by the even one first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct ByParity<T> {
    pub even: T,
    pub odd: T,
}

impl<T> ByParity<T> {
    /// Asks for the even value first.
    pub fn from_fn(mut value_of: impl FnMut(Parity) -> T) -> ByParity<T> {
        ByParity { even: value_of(Parity::Even), odd: value_of(Parity::Odd) }
    }

    pub(crate) fn map<U>(self, mut convert: impl FnMut(T) -> U) -> ByParity<U> {
        ByParity { even: convert(self.even), odd: convert(self.odd) }
    }

    pub(crate) fn swapped(self) -> ByParity<T> {
        ByParity { even: self.odd, odd: self.even }
    }
}

impl<T> Index<Parity> for ByParity<T> {
    type Output = T;

    fn index(&self, parity: Parity) -> &T {
        match parity {
            Parity::Even => &self.even,
            Parity::Odd => &self.odd,
        }
    }
}

impl<T> IndexMut<Parity> for ByParity<T> {
    fn index_mut(&mut self, parity: Parity) -> &mut T {
        match parity {
            Parity::Even => &mut self.even,
            Parity::Odd => &mut self.odd,
        }
    }
}

/// The colour of a square: light where row + column is even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Its rows and columns have the same parity.
    Light,
    /// Its rows and columns have different parities.
    Dark,
}

impl Colour {
    pub(crate) fn other(self) -> Colour {
        match self {
            Colour::Light => Colour::Dark,
            Colour::Dark => Colour::Light,
        }
    }

    /// The rows in which a column of this parity has this colour.
    pub(crate) fn rows_for(self, columns: Parity) -> Parity {
        match self {
            Colour::Light => columns,
            Colour::Dark => columns.other(),
        }
    }
}
