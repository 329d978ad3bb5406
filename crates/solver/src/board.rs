//! Coordinates on a grid.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The longest side that can be played or searched: a row fits one `u32` mask.
pub const MAX_SIDE: u16 = 32;

/// A square, 0-based, with rows growing downward.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    pub row: u16,
    pub col: u16,
}

impl Square {
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// Whether the square has the colour of the top-left corner.
    pub const fn is_light(self) -> bool {
        (self.row ^ self.col) & 1 == 0
    }

    pub const fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub rows: u16,
    pub cols: u16,
}

impl Size {
    pub const fn new(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    pub const fn square(side: u16) -> Self {
        Self::new(side, side)
    }

    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub const fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The square's place in reading order.
    pub const fn index(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }

    pub const fn square_at(self, index: usize) -> Square {
        Square::new((index / self.cols as usize) as u16, (index % self.cols as usize) as u16)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.area()).map(move |index| self.square_at(index))
    }

    pub(crate) fn is_playable(self) -> bool {
        (1..=MAX_SIDE).contains(&self.rows) && (1..=MAX_SIDE).contains(&self.cols)
    }
}
