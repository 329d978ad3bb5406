//! The givens, prepared for searching and shared by every checkpoint.

use crate::engine::Rejection;
use crate::puzzles::queens::Givens;
use crate::{MAX_SIDE, Size, Square};
use std::rc::Rc;

pub(super) const SIDE: usize = MAX_SIDE as usize;

pub(super) struct Plan {
    pub(super) n: u16,
    pub(super) fixed: Vec<Square>,
    /// The row that each depth fills. Rows with a fixed queen are skipped, and take no steps.
    pub(super) rows: Vec<u16>,
    objections: Vec<Option<Rejection>>,
    allowed: [u32; SIDE],
}

impl Plan {
    pub(super) fn new(givens: &Givens) -> Rc<Self> {
        let n = givens.n();
        let fixed = givens.fixed().to_vec();
        let rows = (0..n).filter(|&row| fixed.iter().all(|queen| queen.row != row)).collect();
        let size = Size::square(n);
        let objections: Vec<_> = size.squares().map(|square| givens.objection(square)).collect();
        let mut allowed = [0; SIDE];
        for (square, objection) in size.squares().zip(&objections) {
            allowed[usize::from(square.row)] |= u32::from(objection.is_none()) << square.col;
        }
        Rc::new(Self { n, fixed, rows, objections, allowed })
    }

    #[inline]
    pub(super) fn objection(&self, square: Square) -> Option<Rejection> {
        self.objections[Size::square(self.n).index(square)]
    }

    /// The columns of `row` that the givens leave open, one bit each.
    #[inline]
    pub(super) fn allowed(&self, row: u16) -> u32 {
        self.allowed[usize::from(row)]
    }

    /// The squares of the row at `depth`, from column `first` on.
    pub(super) fn squares_from(&self, depth: usize, first: u16) -> Vec<Square> {
        let row = self.rows.get(depth);
        row.map(|&row| (first..self.n).map(|col| Square::new(row, col)).collect())
            .unwrap_or_default()
    }
}
