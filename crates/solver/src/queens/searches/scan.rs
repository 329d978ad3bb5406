//! Row by row over one array, comparing each candidate with every earlier queen.

use super::plan::{Plan, SIDE};
use super::recursion::Method;
use crate::Square;
use crate::search::{Detail, Rejection};

#[derive(Clone)]
pub(super) struct Scan {
    queens: [Square; SIDE],
    next_col: [u16; SIDE + 1],
}

/// The first of `earlier`, all in rows above, that shares a column or a diagonal with `square`.
#[inline]
pub(super) fn attacker(earlier: &[Square], square: Square) -> Option<Rejection> {
    let attacks = |queen: &&Square| {
        let across = queen.col.abs_diff(square.col);
        (across == 0) | (across == square.row - queen.row)
    };
    earlier.iter().find(attacks).map(|&queen| Rejection::AttackedBy(queen))
}

impl Method for Scan {
    fn new(_: &Plan) -> Self {
        Self { queens: [Square::default(); SIDE], next_col: [0; SIDE + 1] }
    }

    #[inline(always)]
    fn check_next(&mut self, plan: &Plan, depth: usize) -> Option<(Square, Option<Rejection>)> {
        let col = self.next_col[depth];
        if col == plan.n {
            return None;
        }
        self.next_col[depth] += 1;
        let square = Square::new(plan.rows[depth], col);
        Some((square, plan.objection(square).or_else(|| attacker(&self.queens[..depth], square))))
    }

    fn place(&mut self, _: &Plan, depth: usize, square: Square) {
        self.queens[depth] = square;
        self.next_col[depth + 1] = 0;
    }

    fn undo(&mut self, _: &Plan, depth: usize) -> Square {
        self.queens[depth]
    }

    fn untried(&self, plan: &Plan, depth: usize) -> Vec<Square> {
        plan.squares_from(depth, self.next_col[depth])
    }

    fn detail(&self, _: &Plan, _: usize) -> Detail {
        Detail::None
    }
}
