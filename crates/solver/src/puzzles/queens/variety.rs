//! A student's own board. Hand-ins are marked against it, so every draw here is frozen.

use super::conflicts;
use crate::{Random, Size, Square};

/// Empty on a board that has no solution.
pub(super) fn fixed_queens(size: Size, random: &mut Random) -> Vec<Square> {
    if size.rows < 4 {
        return Vec::new();
    }
    let mut queens = loop {
        if let Some(solution) = place_at_random(size, random) {
            break solution;
        }
    };
    let kept = if size.rows < 6 { 1 } else { 2 };
    while queens.len() > kept {
        queens.remove(random.below(queens.len()));
    }
    queens
}

/// It never backs up: a fresh try is the quicker way out of a dead end.
fn place_at_random(size: Size, random: &mut Random) -> Option<Vec<Square>> {
    let mut queens: Vec<Square> = Vec::new();
    for row in 0..size.rows {
        let is_safe = |&square: &Square| {
            queens.iter().all(|&queen| conflicts(&[queen, square]).next().is_none())
        };
        let safe: Vec<Square> =
            (0..size.cols).map(|col| Square::new(row, col)).filter(is_safe).collect();
        queens.push(random.pick(&safe)?);
    }
    Some(queens)
}
