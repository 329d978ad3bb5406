//! What a student needs to know of an algorithm in order to follow it by hand.

use crate::knight::{MOVES, MoveOrder, Order, Walk, moves_from};
use crate::queens::{Algorithm, Givens};
use crate::search::{Goal, Problem, Setup};
use crate::{Size, Square};
use serde::{Deserialize, Serialize};

/// A puzzle and a way to search it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    Queens(Algorithm),
    Knight(Order),
}

impl Method {
    pub const SCAN: Self = Self::Queens(Algorithm::Scan);
    pub const SWAP: Self = Self::Queens(Algorithm::Swap);
    pub const FLAGS: Self = Self::Queens(Algorithm::Flags);
    pub const BRUTE: Self = Self::Queens(Algorithm::Brute);

    pub fn is_knight(self) -> bool {
        matches!(self, Self::Knight(_))
    }

    /// Turns a queen's square into (array index, value), and back again.
    pub fn upright(self, square: Square) -> Square {
        if self == Self::FLAGS { square.transposed() } else { square }
    }

    /// The array while `path` is on the board. Only `swap` holds anything beyond the path.
    pub fn array(self, size: Size, path: &[Square]) -> Vec<Square> {
        if self != Self::SWAP {
            return path.to_vec();
        }
        let mut columns: Vec<u16> = (0..size.cols).collect();
        for (row, queen) in path.iter().enumerate().take(columns.len()) {
            let from = columns.iter().position(|&col| col == queen.col);
            columns.swap(row, from.unwrap_or(row));
        }
        columns.into_iter().zip(0..).map(|(col, row)| Square::new(row, col)).collect()
    }

    /// The knight's eight moves as (Δrow, Δcolumn), in the order that settles ties.
    pub fn moves(self) -> [(i16, i16); 8] {
        let order = match self {
            Self::Knight(Order::Custom(order)) => order,
            _ => MoveOrder::BASE,
        };
        order.indices().map(|index| MOVES[usize::from(index)])
    }

    /// The onward moves that a sorting order counts for `square`, with `path` walked.
    pub fn score(self, size: Size, path: &[Square], square: Square) -> Option<usize> {
        let onward = moves_from(size, square);
        match self {
            Self::Knight(Order::Warnsdorff) => Some(onward.filter(|to| !path.contains(to)).count()),
            Self::Knight(Order::Edges) => Some(onward.count()),
            _ => None,
        }
    }

    /// Of two candidates after `path`, the one with the lower rank is tried first.
    pub(super) fn rank(self, size: Size, path: &[Square], square: Square) -> usize {
        let place = match path.last() {
            Some(head) if self.is_knight() => self.moves().iter().position(|&(down, across)| {
                head.row.wrapping_add_signed(down) == square.row
                    && head.col.wrapping_add_signed(across) == square.col
            }),
            _ if self == Self::SWAP => {
                self.array(size, path).iter().position(|entry| entry.col == square.col)
            }
            _ => Some(self.upright(square).col.into()),
        };
        self.score(size, path, square).unwrap_or(0) * MOVES.len() + place.unwrap_or(0)
    }

    /// The search that starts with `pieces` on the board. `None` when they break the rules.
    pub(super) fn setup(self, size: Size, pieces: &[Square], goal: Goal) -> Option<Setup> {
        let problem = match self {
            Self::Queens(algorithm) => {
                Problem::Queens(Givens::new(size.rows, pieces, &[]).ok()?, algorithm)
            }
            Self::Knight(order) => Problem::Knight(Walk::new(size, false, pieces).ok()?, order),
        };
        Some(Setup { problem, goal })
    }
}
