//! When two queens attack each other.

use crate::Square;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Line {
    Row,
    Column,
    /// `\`: `row - col` is the same all along it.
    Diagonal,
    /// `/`: `row + col` is the same all along it.
    AntiDiagonal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    pub a: Square,
    pub b: Square,
    pub line: Line,
}

impl Conflict {
    /// A queen between the two does not shield them, and no square attacks itself.
    pub fn between(a: Square, b: Square) -> Option<Self> {
        let down = i32::from(b.row) - i32::from(a.row);
        let across = i32::from(b.col) - i32::from(a.col);
        let line = match (down, across) {
            (0, 0) => return None,
            (0, _) => Line::Row,
            (_, 0) => Line::Column,
            _ if down == across => Line::Diagonal,
            _ if down == -across => Line::AntiDiagonal,
            _ => return None,
        };
        Some(Self { a, b, line })
    }
}

/// Every attacking pair once, with `a` the later queen of the two.
pub fn conflicts(queens: &[Square]) -> impl Iterator<Item = Conflict> {
    queens.iter().enumerate().flat_map(|(index, &later)| {
        queens[..index].iter().filter_map(move |&earlier| Conflict::between(later, earlier))
    })
}
