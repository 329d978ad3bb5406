//! The permutation tree: columns are swapped into place, so only diagonals need testing.

use super::plan::{Plan, SIDE};
use super::recursion::Method;
use crate::Square;
use crate::engine::Rejection;
use crate::puzzles::queens::Workings;

#[derive(Clone)]
pub(super) struct Swap {
    /// The columns of the rows to fill, by depth. Fixed queens keep theirs out of it.
    columns: [u16; SIDE],
    /// For each call, the next position to swap with.
    next: [u8; SIDE + 1],
    /// The latest swap made or undone.
    moved: Option<(usize, usize)>,
    /// How many calls have a swap in force. A rejected swap stays on show for its step, and is
    /// undone as the next step begins.
    standing: usize,
}

impl Swap {
    /// Makes the swap of the call at `depth`, or undoes it if it is in force.
    #[inline]
    fn exchange(&mut self, depth: usize) {
        let other = usize::from(self.next[depth]) - 1;
        self.columns.swap(depth, other);
        self.moved = Some((depth, other));
        self.standing = depth + usize::from(self.standing == depth);
    }
}

impl Method for Swap {
    fn new(plan: &Plan) -> Self {
        let unused = (0..plan.n).filter(|&col| plan.fixed.iter().all(|queen| queen.col != col));
        let mut columns = [0; SIDE];
        columns.iter_mut().zip(unused).for_each(|(slot, col)| *slot = col);
        Self { columns, next: [0; SIDE + 1], moved: None, standing: 0 }
    }

    #[inline(always)]
    fn check_next(&mut self, plan: &Plan, depth: usize) -> Option<(Square, Option<Rejection>)> {
        let exhausted = usize::from(self.next[depth]) == plan.rows.len();
        // After the first call's last candidate no step follows, so nothing may change.
        if self.standing > depth && !(exhausted && depth == 0) {
            self.exchange(depth);
        }
        if exhausted {
            return None;
        }
        self.next[depth] += 1;
        self.exchange(depth);
        let square = Square::new(plan.rows[depth], self.columns[depth]);
        let rejection = plan.objection(square).or_else(|| {
            let earlier = plan.rows[..depth].iter().zip(&self.columns);
            earlier
                .map(|(&row, &col)| Square::new(row, col))
                .find(|queen| queen.col.abs_diff(square.col) == square.row - queen.row)
                .map(Rejection::ClashesWith)
        });
        Some((square, rejection))
    }

    fn place(&mut self, _: &Plan, depth: usize, _: Square) {
        self.next[depth + 1] = depth as u8 + 1;
    }

    fn undo(&mut self, plan: &Plan, depth: usize) -> Square {
        let square = Square::new(plan.rows[depth], self.columns[depth]);
        self.exchange(depth);
        square
    }

    fn untried(&self, plan: &Plan, depth: usize) -> Vec<Square> {
        // Deeper calls have shuffled the array: undo their swaps to see it as this call does.
        let mut columns = self.columns;
        for level in (depth..self.standing).rev() {
            columns.swap(level, usize::from(self.next[level]) - 1);
        }
        let rest = &columns[usize::from(self.next[depth])..plan.rows.len()];
        rest.iter().map(|&col| Square::new(plan.rows[depth], col)).collect()
    }

    fn detail(&self, plan: &Plan, depth: usize) -> Workings {
        let mut array = vec![0; usize::from(plan.n)];
        plan.fixed.iter().for_each(|queen| array[usize::from(queen.row)] = queen.col);
        plan.rows.iter().zip(self.columns).for_each(|(&row, col)| array[usize::from(row)] = col);
        let calls = self.next.iter().zip(0..).take(plan.rows.len().min(depth + 1));
        let partners = calls
            .map(|(&next, level): (_, u8)| (next > level).then(|| plan.rows[usize::from(next) - 1]))
            .collect();
        let swapped = self.moved.map(|(a, b)| (plan.rows[a], plan.rows[b]));
        Workings::Swap { array, swapped, partners }
    }
}
