//! Following a queens algorithm by hand.

use super::{Algorithm, conflicts};
use crate::puzzles::{Algo, HandMethod, Instance, OwnKeys};
use crate::{Size, Square};

impl Algorithm {
    pub fn named(algo: Algo) -> Self {
        Self::ALL.into_iter().find(|algorithm| algorithm.algo() == algo).unwrap_or_default()
    }
}

impl HandMethod for Algorithm {
    fn algo(&self) -> Algo {
        super::link::ALGOS[*self as usize]
    }

    fn search_keys(&self) -> OwnKeys {
        OwnKeys::default()
    }

    fn name(&self) -> String {
        self.algo().0.to_owned()
    }

    fn is_path(&self) -> bool {
        false
    }

    fn prunes(&self) -> bool {
        *self != Self::Brute
    }

    fn upright(&self, square: Square) -> Square {
        if *self == Self::Flags { square.transposed() } else { square }
    }

    /// Only `swap` holds anything beyond the path.
    fn array(&self, size: Size, path: &[Square]) -> Vec<Square> {
        if *self != Self::Swap {
            return path.to_vec();
        }
        let mut columns: Vec<u16> = (0..size.cols).collect();
        for (row, queen) in path.iter().enumerate().take(columns.len()) {
            let from = columns.iter().position(|&col| col == queen.col);
            columns.swap(row, from.unwrap_or(row));
        }
        columns.into_iter().zip(0..).map(|(col, row)| Square::new(row, col)).collect()
    }

    fn rank(&self, size: Size, path: &[Square], square: Square) -> usize {
        if *self == Self::Swap {
            self.array(size, path).iter().position(|entry| entry.col == square.col).unwrap_or(0)
        } else {
            self.upright(square).col.into()
        }
    }

    fn score(&self, _: Size, _: &[Square], _: Square) -> Option<usize> {
        None
    }

    fn onward(&self, _: &Instance, _: &[Square]) -> Vec<Square> {
        Vec::new()
    }

    fn clash(&self, queens: &[Square]) -> Option<(Square, Square)> {
        conflicts(queens).next().map(|conflict| (conflict.a, conflict.b))
    }
}
