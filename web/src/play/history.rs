//! Undo and redo. The present position lives in the link.

use crate::link::Position;

/// A full path on 32 × 32 is 1,024 moves.
const LIMIT: usize = 1100;

#[derive(Default)]
pub struct History {
    past: Vec<Position>,
    future: Vec<Position>,
}

impl History {
    /// Notes the position that a move is leaving.
    pub fn record(&mut self, left: Position) {
        if self.past.len() == LIMIT {
            self.past.remove(0);
        }
        self.past.push(left);
        self.future.clear();
    }

    /// With no history, as after a reload, undo still takes back the latest piece.
    pub fn undo(&mut self, present: &Position) -> Option<Position> {
        let earlier = self.past.pop().or_else(|| without_latest(present))?;
        self.future.push(present.clone());
        Some(earlier)
    }

    pub fn redo(&mut self, present: &Position) -> Option<Position> {
        let later = self.future.pop()?;
        self.past.push(present.clone());
        Some(later)
    }

    pub fn can_undo(&self, present: &Position) -> bool {
        !self.past.is_empty() || without_latest(present).is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn without_latest(present: &Position) -> Option<Position> {
    let mut earlier = present.clone();
    earlier.queens.pop().or_else(|| earlier.path.pop())?;
    Some(earlier)
}
