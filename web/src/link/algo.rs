//! The algorithms that a link can name, for either puzzle.

use super::Puzzle;
use solver::exercise::Method;
use solver::knight::{MoveOrder, Order};
use solver::queens::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algo {
    Queens(Algorithm),
    Clockwise,
    Warnsdorff,
    Edges,
    Custom,
}

impl Puzzle {
    pub const ALL: [Self; 2] = [Self::Queens, Self::Knight];

    pub fn algos(self) -> Vec<Algo> {
        match self {
            Self::Queens => Algorithm::ALL.map(Algo::Queens).to_vec(),
            Self::Knight => vec![Algo::Clockwise, Algo::Warnsdorff, Algo::Edges, Algo::Custom],
        }
    }
}

impl Algo {
    /// `order` is the one that `custom` stands for.
    pub fn method(self, order: MoveOrder) -> Method {
        Method::Knight(match self {
            Self::Queens(algorithm) => return Method::Queens(algorithm),
            Self::Clockwise => Order::Clockwise,
            Self::Warnsdorff => Order::Warnsdorff,
            Self::Edges => Order::Edges,
            Self::Custom => Order::Custom(order),
        })
    }

    pub fn puzzle(self) -> Puzzle {
        if matches!(self, Self::Queens(_)) { Puzzle::Queens } else { Puzzle::Knight }
    }

    pub fn of(method: Method) -> Self {
        match method {
            Method::Queens(algorithm) => Self::Queens(algorithm),
            Method::Knight(Order::Clockwise) => Self::Clockwise,
            Method::Knight(Order::Warnsdorff) => Self::Warnsdorff,
            Method::Knight(Order::Edges) => Self::Edges,
            Method::Knight(Order::Custom(_)) => Self::Custom,
        }
    }
}
