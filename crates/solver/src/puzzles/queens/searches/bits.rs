//! Three bit masks. Attacked squares are never tried, so every check passes.

use super::plan::{Plan, SIDE};
use super::recursion::Method;
use crate::Square;
use crate::engine::Rejection;
use crate::puzzles::queens::Workings;
use serde::{Deserialize, Serialize};

/// One call's variables. Bit `c` stands for column `c`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Masks {
    pub cols: u32,
    /// Attacks along `\`, which move to the next higher bit with each row.
    pub diag: u32,
    /// Attacks along `/`, which move to the next lower bit with each row.
    pub anti: u32,
    /// The candidates not yet taken.
    pub free: u32,
}

impl Masks {
    /// The masks of the call below the one at `depth`, with a queen in `col`.
    #[inline]
    pub(super) fn below(self, plan: &Plan, depth: usize, col: u16) -> Self {
        let bit = 1 << col;
        let row = plan.rows.get(depth + 1).copied();
        let rows_down = row.unwrap_or(plan.n) - plan.rows[depth];
        let board = u32::MAX >> (32 - plan.n);
        let cols = self.cols | bit;
        let diag = (self.diag | bit).unbounded_shl(rows_down.into()) & board;
        let anti = (self.anti | bit).unbounded_shr(rows_down.into());
        let free = row.map_or(0, |row| plan.allowed(row) & !(cols | diag | anti));
        Self { cols, diag, anti, free }
    }

    pub(super) fn first(plan: &Plan) -> Self {
        Self { free: plan.rows.first().map_or(0, |&row| plan.allowed(row)), ..Self::default() }
    }

    pub(super) fn free_cols(self) -> impl Iterator<Item = u16> {
        (0..32).filter(move |col| self.free >> col & 1 == 1)
    }
}

#[derive(Clone)]
pub(super) struct Bits {
    calls: [Masks; SIDE + 1],
}

impl Method for Bits {
    fn new(plan: &Plan) -> Self {
        Self { calls: [Masks::first(plan); SIDE + 1] }
    }

    #[inline(always)]
    fn check_next(&mut self, plan: &Plan, depth: usize) -> Option<(Square, Option<Rejection>)> {
        let free = &mut self.calls[depth].free;
        let col = (*free != 0).then(|| free.trailing_zeros() as u16)?;
        *free &= *free - 1;
        Some((Square::new(plan.rows[depth], col), None))
    }

    fn place(&mut self, plan: &Plan, depth: usize, square: Square) {
        self.calls[depth + 1] = self.calls[depth].below(plan, depth, square.col);
    }

    fn undo(&mut self, plan: &Plan, depth: usize) -> Square {
        let bit = self.calls[depth + 1].cols ^ self.calls[depth].cols;
        Square::new(plan.rows[depth], bit.trailing_zeros() as u16)
    }

    fn untried(&self, plan: &Plan, depth: usize) -> Vec<Square> {
        self.calls[depth].free_cols().map(|col| Square::new(plan.rows[depth], col)).collect()
    }

    fn detail(&self, _: &Plan, depth: usize) -> Workings {
        Workings::Bits(self.calls[..=depth].to_vec())
    }
}
