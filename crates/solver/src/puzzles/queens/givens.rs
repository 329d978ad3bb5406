//! The position that a search starts from.

use super::{Conflict, conflicts};
use crate::engine::Rejection;
use crate::{Size, Square};
use serde::{Deserialize, Serialize};

/// A board with fixed queens that are at peace, and squares where no queen may stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Givens {
    n: u16,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GivensError {
    /// The side is not in `1..=MAX_SIDE`.
    Size,
    OffBoard(Square),
    OnBlocked(Square),
    Clash(Conflict),
}

impl Givens {
    pub fn new(n: u16, fixed: &[Square], blocked: &[Square]) -> Result<Self, GivensError> {
        let size = Size::square(n);
        if !size.is_playable() {
            return Err(GivensError::Size);
        }
        if let Some(&square) = fixed.iter().chain(blocked).find(|&&square| !size.contains(square)) {
            return Err(GivensError::OffBoard(square));
        }
        if let Some(&square) = fixed.iter().find(|queen| blocked.contains(queen)) {
            return Err(GivensError::OnBlocked(square));
        }
        if let Some(conflict) = conflicts(fixed).next() {
            return Err(GivensError::Clash(conflict));
        }
        let in_order =
            |squares: &[Square]| size.squares().filter(|s| squares.contains(s)).collect();
        Ok(Self { n, fixed: in_order(fixed), blocked: in_order(blocked) })
    }

    /// The empty board.
    pub fn none(n: u16) -> Result<Self, GivensError> {
        Self::new(n, &[], &[])
    }

    pub fn n(&self) -> u16 {
        self.n
    }

    /// In reading order.
    pub fn fixed(&self) -> &[Square] {
        &self.fixed
    }

    /// In reading order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    pub fn is_empty(&self) -> bool {
        self.fixed.is_empty() && self.blocked.is_empty()
    }

    /// Why the givens alone rule out a queen on `square`.
    pub(crate) fn objection(&self, square: Square) -> Option<Rejection> {
        if self.blocked.contains(&square) {
            return Some(Rejection::Forbidden);
        }
        let attacker = self.fixed.iter().find(|&&queen| Conflict::between(square, queen).is_some());
        attacker.map(|&queen| Rejection::ClashesWith(queen))
    }

    pub(crate) fn transposed(&self) -> Self {
        let flip = |squares: &[Square]| squares.iter().map(|square| square.transposed()).collect();
        Self { n: self.n, fixed: flip(&self.fixed), blocked: flip(&self.blocked) }
    }
}
