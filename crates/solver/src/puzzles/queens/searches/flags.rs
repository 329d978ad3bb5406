//! Column by column, with three arrays that record which rows and diagonals are taken.
//!
//! It is given a transposed plan, so the plan's "rows" are the board's columns.

use super::plan::{Plan, SIDE};
use super::recursion::Method;
use crate::Square;
use crate::engine::Rejection;
use crate::puzzles::queens::Workings;

/// Each flag holds the queen that set it, so a rejection can name the attacker.
#[derive(Clone)]
pub(super) struct Flags {
    rows: [Option<Square>; SIDE],
    sums: [Option<Square>; 2 * SIDE],
    differences: [Option<Square>; 2 * SIDE],
    next_row: [u16; SIDE + 1],
}

/// Where a square's three flags are.
#[inline]
fn indices(n: u16, Square { row, col }: Square) -> [usize; 3] {
    [row, col + row, col + n - 1 - row].map(usize::from)
}

impl Flags {
    #[inline]
    fn set(&mut self, n: u16, square: Square, owner: Option<Square>) {
        let [row, sum, difference] = indices(n, square);
        self.rows[row] = owner;
        self.sums[sum] = owner;
        self.differences[difference] = owner;
    }
}

impl Method for Flags {
    fn new(plan: &Plan) -> Self {
        let clear = [None; 2 * SIDE];
        let mut flags =
            Self { rows: [None; SIDE], sums: clear, differences: clear, next_row: [0; SIDE + 1] };
        for queen in plan.fixed.iter().map(|queen| queen.transposed()) {
            flags.set(plan.n, queen, Some(queen));
        }
        flags
    }

    #[inline(always)]
    fn check_next(&mut self, plan: &Plan, depth: usize) -> Option<(Square, Option<Rejection>)> {
        let square = Square::new(self.next_row[depth], plan.rows[depth]);
        if square.row == plan.n {
            return None;
        }
        self.next_row[depth] += 1;
        if plan.objection(square.transposed()) == Some(Rejection::Forbidden) {
            return Some((square, Some(Rejection::Forbidden)));
        }
        let [row, sum, difference] = indices(plan.n, square);
        let owner = self.rows[row].or(self.sums[sum]).or(self.differences[difference]);
        Some((square, owner.map(Rejection::ClashesWith)))
    }

    fn place(&mut self, plan: &Plan, depth: usize, square: Square) {
        self.set(plan.n, square, Some(square));
        self.next_row[depth + 1] = 0;
    }

    fn undo(&mut self, plan: &Plan, depth: usize) -> Square {
        let square = Square::new(self.next_row[depth] - 1, plan.rows[depth]);
        self.set(plan.n, square, None);
        square
    }

    fn untried(&self, plan: &Plan, depth: usize) -> Vec<Square> {
        plan.squares_from(depth, self.next_row[depth]).into_iter().map(Square::transposed).collect()
    }

    fn detail(&self, plan: &Plan, _: usize) -> Workings {
        let n = usize::from(plan.n);
        let taken = |flags: &[Option<Square>]| flags.iter().map(Option::is_some).collect();
        Workings::Flags {
            rows: taken(&self.rows[..n]),
            sums: taken(&self.sums[..2 * n - 1]),
            differences: taken(&self.differences[..2 * n - 1]),
        }
    }
}
