//! Following the knight's search by hand.

use super::{MOVES, MoveOrder, Order, moves_from, set_move_order};
use crate::keys::Value;
use crate::puzzles::{Algo, HandMethod, Instance, OwnKeys};
use crate::{Size, Square};

impl Order {
    /// The eight moves as (Δrow, Δcolumn), in the order that settles ties.
    pub fn moves(self) -> [(i16, i16); 8] {
        self.move_order().indices().map(|index| MOVES[usize::from(index)])
    }

    fn move_order(self) -> MoveOrder {
        match self {
            Self::Custom(order) => order,
            _ => MoveOrder::BASE,
        }
    }
}

impl HandMethod for Order {
    fn algo(&self) -> Algo {
        Algo(match self {
            Self::Clockwise => "clockwise",
            Self::Warnsdorff => "warnsdorff",
            Self::Edges => "edges",
            Self::Custom(_) => "custom",
        })
    }

    fn search_keys(&self) -> OwnKeys {
        let mut keys = OwnKeys::default();
        set_move_order(&mut keys, self.move_order());
        keys
    }

    /// A custom order is written as its eight digits.
    fn name(&self) -> String {
        match self {
            Self::Custom(order) => order.write(),
            _ => self.algo().0.to_owned(),
        }
    }

    fn is_path(&self) -> bool {
        true
    }

    fn prunes(&self) -> bool {
        true
    }

    fn upright(&self, square: Square) -> Square {
        square
    }

    fn array(&self, _: Size, path: &[Square]) -> Vec<Square> {
        path.to_vec()
    }

    fn rank(&self, size: Size, path: &[Square], square: Square) -> usize {
        let Some(head) = path.last() else { return 0 };
        let place = self.moves().iter().position(|&(down, across)| {
            head.row.wrapping_add_signed(down) == square.row
                && head.col.wrapping_add_signed(across) == square.col
        });
        self.score(size, path, square).unwrap_or(0) * MOVES.len() + place.unwrap_or(0)
    }

    fn score(&self, size: Size, path: &[Square], square: Square) -> Option<usize> {
        let onward = moves_from(size, square);
        match self {
            Self::Warnsdorff => Some(onward.filter(|to| !path.contains(to)).count()),
            Self::Edges => Some(onward.count()),
            Self::Clockwise | Self::Custom(_) => None,
        }
    }

    fn onward(&self, instance: &Instance, path: &[Square]) -> Vec<Square> {
        let Some(&head) = path.last() else { return Vec::new() };
        moves_from(instance.size, head).filter(|to| !path.contains(to)).collect()
    }

    fn clash(&self, _: &[Square]) -> Option<(Square, Square)> {
        None
    }
}
