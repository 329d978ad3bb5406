//! The ways to search a maze, and following one by hand.

use super::{Direction, Route, maze_of, set_order};
use crate::puzzles::{Algo, HandMethod, Instance, OwnKeys, Value};
use crate::{Size, Square};
use serde::{Deserialize, Serialize};

/// The order in which the four directions are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order(pub [Direction; 4]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategy {
    pub order: Order,
    /// Whether a square stays marked after the search has left it. Then no square is entered twice,
    /// and only one path is found.
    pub keeps_marks: bool,
}

impl Order {
    pub const USUAL: Self = Self(Direction::ALL);

    /// All 24, the usual one first.
    pub fn all() -> Vec<Self> {
        let nth =
            |number: usize| Self([64, 16, 4, 1].map(|place| Direction::ALL[number / place % 4]));
        (0..256)
            .map(nth)
            .filter(|order| Direction::ALL.iter().all(|direction| order.0.contains(direction)))
            .collect()
    }
}

/// `DRUL`
impl Value for Order {
    fn parse(text: &str) -> Option<Self> {
        Self::all().into_iter().find(|order| order.write().eq_ignore_ascii_case(text))
    }

    fn write(&self) -> String {
        self.0.iter().map(|direction| direction.letter()).collect()
    }
}

impl Strategy {
    pub const UNMARK: Algo = Algo("unmark");
    pub const KEEP: Algo = Algo("keep");
}

impl HandMethod for Strategy {
    fn algo(&self) -> Algo {
        if self.keeps_marks { Self::KEEP } else { Self::UNMARK }
    }

    fn search_keys(&self) -> OwnKeys {
        let mut keys = OwnKeys::default();
        set_order(&mut keys, self.order);
        keys
    }

    /// Exercises always unmark.
    fn name(&self) -> String {
        format!("maze:{}", self.order.write())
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

    fn rank(&self, _: Size, path: &[Square], square: Square) -> usize {
        let Some(&head) = path.last() else { return 0 };
        self.order.0.iter().position(|direction| direction.step_from(head) == square).unwrap_or(0)
    }

    fn score(&self, _: Size, _: &[Square], _: Square) -> Option<usize> {
        None
    }

    fn onward(&self, instance: &Instance, path: &[Square]) -> Vec<Square> {
        Route::new(maze_of(instance), path).map(|route| route.onward()).unwrap_or_default()
    }

    fn clash(&self, _: &[Square]) -> Option<(Square, Square)> {
        None
    }
}
