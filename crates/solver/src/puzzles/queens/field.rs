//! A position as bit masks: the form that every fast search starts from.

use super::Givens;
use crate::{MAX_SIDE, Square};

pub(super) const SIDE: usize = MAX_SIDE as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Field {
    pub(super) n: usize,
    /// By row, the columns where its queen may stand. A row that has its queen keeps that one bit.
    pub(super) allowed: [u32; SIDE],
    pub(super) open_rows: u32,
    pub(super) open_cols: u32,
}

impl Field {
    pub(super) fn new(givens: &Givens) -> Self {
        let n = usize::from(givens.n());
        let all = u32::MAX >> (SIDE - n);
        let mut field = Self { n, allowed: [0; SIDE], open_rows: all, open_cols: all };
        field.allowed[..n].fill(all);
        givens.blocked().iter().for_each(|&square| field.block(square));
        givens.fixed().iter().fold(field, |field, &queen| field.with(queen))
    }

    pub(super) fn block(&mut self, square: Square) {
        self.allowed[usize::from(square.row)] &= !(1 << square.col);
    }

    /// Whether a queen stands on `square`, or could.
    pub(super) fn allows(&self, square: Square) -> bool {
        let row = self.allowed.get(usize::from(square.row));
        row.is_some_and(|row| row.unbounded_shr(square.col.into()) & 1 == 1)
    }

    /// The position with a queen on `square`, which it must allow.
    pub(super) fn with(mut self, square: Square) -> Self {
        let bit = 1u32 << square.col;
        self.open_rows &= !(1 << square.row);
        self.open_cols &= !bit;
        self.allowed[usize::from(square.row)] = bit;
        for row in ones(self.open_rows) {
            let distance = row.abs_diff(square.row);
            self.allowed[usize::from(row)] &= !(bit | bit << distance | bit >> distance);
        }
        self
    }

    /// The squares of `row` that the position allows, from left to right.
    pub(super) fn squares_in(&self, row: u16) -> impl Iterator<Item = Square> + use<> {
        ones(self.allowed[usize::from(row)]).map(move |col| Square::new(row, col))
    }

    /// By row, for a position with no open row.
    pub(super) fn queens(&self) -> Vec<Square> {
        (0..self.n as u16).flat_map(|row| self.squares_in(row)).collect()
    }
}

/// The places of the set bits, lowest first.
pub(super) fn ones(mut mask: u32) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as u16)?;
        mask &= mask - 1;
        Some(place)
    })
}
