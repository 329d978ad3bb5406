//! Row by row over one array, comparing each candidate with every earlier queen.

use super::plan::{Plan, SIDE};
use super::recursion::Method;
use crate::Square;
use crate::engine::Rejection;
use crate::puzzles::queens::Workings;

#[derive(Clone)]
pub(super) struct Scan {
    queens: [Square; SIDE],
    next_col: [u16; SIDE + 1],
    /// For each call and column, the first earlier queen that attacks it. A whole row is compared
    /// when its call begins, which is several times as fast as one square at a time.
    attackers: [[u8; SIDE]; SIDE],
}

const NOBODY: u8 = u8::MAX;

impl Method for Scan {
    fn new(_: &Plan) -> Self {
        let attackers = [[NOBODY; SIDE]; SIDE];
        Self { queens: [Square::default(); SIDE], next_col: [0; SIDE + 1], attackers }
    }

    #[inline(always)]
    fn check_next(&mut self, plan: &Plan, depth: usize) -> Option<(Square, Option<Rejection>)> {
        let col = self.next_col[depth];
        if col == plan.n {
            return None;
        }
        self.next_col[depth] += 1;
        let square = Square::new(plan.rows[depth], col);
        let attacker = self.queens.get(usize::from(self.attackers[depth][usize::from(col)]));
        Some((square, plan.objection(square).or(attacker.copied().map(Rejection::ClashesWith))))
    }

    fn place(&mut self, plan: &Plan, depth: usize, square: Square) {
        self.queens[depth] = square;
        self.next_col[depth + 1] = 0;
        let Some(&row) = plan.rows.get(depth + 1) else { return };
        // Diagonals that leave the board wrap round to the unused half.
        let mut attackers = [NOBODY; 2 * SIDE];
        for (index, queen) in self.queens[..=depth].iter().enumerate().rev() {
            let down = row - queen.row;
            for col in [queen.col.wrapping_sub(down), queen.col, queen.col + down] {
                attackers[usize::from(col) % (2 * SIDE)] = index as u8;
            }
        }
        self.attackers[depth + 1].copy_from_slice(&attackers[..SIDE]);
    }

    fn undo(&mut self, _: &Plan, depth: usize) -> Square {
        self.queens[depth]
    }

    fn untried(&self, plan: &Plan, depth: usize) -> Vec<Square> {
        plan.squares_from(depth, self.next_col[depth])
    }

    fn detail(&self, _: &Plan, _: usize) -> Workings {
        Workings::None
    }
}
