//! The searches as plain recursion, sharing no code with the solver's machines.

use solver::puzzles::Method;
use solver::puzzles::knight::{MOVES, Order};
use solver::puzzles::queens::Algorithm;
use solver::{Size, Square};

/// How things stand after one placement or backtrack.
pub(crate) struct State {
    pub(crate) square: Square,
    pub(crate) is_lift: bool,
    pub(crate) is_solution: bool,
    pub(crate) pieces: Vec<Square>,
    pub(crate) array: Vec<Square>,
}

struct Textbook {
    method: Method,
    size: Size,
    pieces: Vec<Square>,
    columns: Vec<u16>,
    states: Vec<State>,
}

pub(crate) fn states(method: Method, size: Size, start: &[Square]) -> Vec<State> {
    let (pieces, columns) = (start.to_vec(), (0..size.cols).collect());
    let mut search = Textbook { method, size, pieces, columns, states: Vec::new() };
    if let Some(&head) = start.last() {
        search.record(head, false);
    }
    search.descend();
    search.states
}

impl Textbook {
    fn descend(&mut self) {
        let depth = self.pieces.len();
        let algorithm = match self.method {
            Method::Knight(order) => {
                return self.jumps(order).into_iter().for_each(|square| self.visit(square));
            }
            Method::Queens(_) if depth == self.columns.len() => return,
            Method::Queens(algorithm) => algorithm,
            _ => unreachable!("the other puzzles have tests of their own"),
        };
        let swaps = algorithm == Algorithm::Swap;
        for other in if swaps { depth } else { 0 }..self.columns.len() {
            let partner = if swaps { other } else { depth };
            self.columns.swap(depth, partner);
            let square = match algorithm {
                Algorithm::Swap => Square::new(depth as u16, self.columns[depth]),
                Algorithm::Flags => Square::new(other as u16, depth as u16),
                _ => Square::new(depth as u16, other as u16),
            };
            if algorithm == Algorithm::Brute || is_safe(&self.pieces, square) {
                self.visit(square);
            }
            self.columns.swap(depth, partner);
        }
    }

    fn visit(&mut self, square: Square) {
        self.pieces.push(square);
        self.record(square, false);
        self.descend();
        self.pieces.pop();
        self.record(square, true);
    }

    fn record(&mut self, square: Square, is_lift: bool) {
        let pieces = self.pieces.clone();
        let is_solution = match self.method {
            Method::Knight(_) => pieces.len() == self.size.area(),
            _ => {
                pieces.len() == self.columns.len()
                    && (0..pieces.len()).all(|index| is_safe(&pieces[..index], pieces[index]))
            }
        };
        let permutation = self.columns.iter().zip(0..).map(|(&col, row)| Square::new(row, col));
        let array = if self.method == Method::Queens(Algorithm::Swap) {
            permutation.collect()
        } else {
            pieces.clone()
        };
        self.states.push(State { square, is_lift, is_solution, pieces, array });
    }

    fn jumps(&self, order: Order) -> Vec<Square> {
        let indices = match order {
            Order::Custom(order) => order.indices(),
            _ => [0, 1, 2, 3, 4, 5, 6, 7],
        };
        let around = |from: Square| {
            let steps = indices.map(|index| MOVES[usize::from(index)]).into_iter();
            let squares = steps.map(move |(down, across)| {
                Square::new((from.row as i16 + down) as u16, (from.col as i16 + across) as u16)
            });
            squares.filter(|&square| self.size.contains(square))
        };
        let is_open = |square: &Square| !self.pieces.contains(square);
        let mut open: Vec<Square> = around(*self.pieces.last().unwrap()).filter(is_open).collect();
        open.sort_by_key(|&square| match order {
            Order::Warnsdorff => around(square).filter(is_open).count(),
            Order::Edges => around(square).count(),
            _ => 0,
        });
        open
    }
}

fn is_safe(queens: &[Square], square: Square) -> bool {
    queens.iter().all(|queen| {
        let (down, across) = (queen.row.abs_diff(square.row), queen.col.abs_diff(square.col));
        down != 0 && across != 0 && down != across
    })
}
