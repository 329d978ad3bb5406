//! The eight ways to turn or reflect a square board.

use super::Givens;
use super::field::Field;
use crate::{Size, Square};

/// Turns are clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// Across `\`.
    Diagonal,
    /// Across `/`.
    AntiDiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
    ];

    /// The image of a whole solution, again by row.
    pub fn of_solution(self, queens: &[Square]) -> Vec<Square> {
        let mut image = queens.to_vec();
        for &queen in queens {
            let moved = self.of_square(queens.len(), queen);
            image[usize::from(moved.row)] = moved;
        }
        image
    }

    /// Where a square of a board of side `n` goes.
    pub fn of_square(self, n: usize, Square { row, col }: Square) -> Square {
        let last = n as u16 - 1;
        let (row, col) = match self {
            Self::Identity => (row, col),
            Self::QuarterTurn => (col, last - row),
            Self::HalfTurn => (last - row, last - col),
            Self::ThreeQuarterTurn => (last - col, row),
            Self::Mirror => (row, last - col),
            Self::Flip => (last - row, col),
            Self::Diagonal => (col, row),
            Self::AntiDiagonal => (last - col, last - row),
        };
        Square::new(row, col)
    }

    /// The symmetries that leave a position as it is, and so carry its solutions to each other.
    pub(super) fn keeping(field: &Field) -> Vec<Self> {
        let keeps = |symmetry: &Self| {
            Size::square(field.n as u16).squares().all(|square| {
                field.allows(square) == field.allows(symmetry.of_square(field.n, square))
            })
        };
        Self::ALL.into_iter().filter(keeps).collect()
    }
}

impl Givens {
    /// The symmetries that carry this position's solutions to each other, the identity first.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        Symmetry::keeping(&Field::new(self))
    }
}
