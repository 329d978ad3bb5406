//! The knight's moves, and a path that obeys them.

use crate::{Size, Square};
use serde::{Deserialize, Serialize};

/// The base order as (Δrow, Δcolumn): clockwise, from one up and two left.
pub const MOVES: [(i16, i16); 8] =
    [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)];

pub fn is_knight_move(from: Square, to: Square) -> bool {
    matches!((from.row.abs_diff(to.row), from.col.abs_diff(to.col)), (1, 2) | (2, 1))
}

/// The squares of the board one move away, in the base order.
pub fn moves_from(size: Size, from: Square) -> impl Iterator<Item = Square> {
    MOVES
        .into_iter()
        .map(move |(down, across)| {
            Square::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(across))
        })
        .filter(move |&to| size.contains(to))
}

/// A legal path on a board, possibly empty, and whether its tour has to end one move from its start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    size: Size,
    closed: bool,
    path: Vec<Square>,
    /// By square, in reading order: the step number from 1, or 0 when unvisited.
    steps: Vec<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Illegal {
    /// A side is not in `1..=MAX_SIDE`.
    Size,
    OffBoard(Square),
    NotAKnightMove {
        from: Square,
        to: Square,
    },
    Visited {
        square: Square,
        step: u16,
    },
}

impl Walk {
    pub fn new(size: Size, closed: bool, path: &[Square]) -> Result<Self, Illegal> {
        if !size.is_playable() {
            return Err(Illegal::Size);
        }
        let mut walk = Self { size, closed, path: Vec::new(), steps: vec![0; size.area()] };
        path.iter().try_for_each(|&square| walk.push(square))?;
        Ok(walk)
    }

    pub fn push(&mut self, to: Square) -> Result<(), Illegal> {
        if !self.size.contains(to) {
            return Err(Illegal::OffBoard(to));
        }
        if let Some(step) = self.step_at(to) {
            return Err(Illegal::Visited { square: to, step });
        }
        if let Some(from) = self.head().filter(|&from| !is_knight_move(from, to)) {
            return Err(Illegal::NotAKnightMove { from, to });
        }
        self.path.push(to);
        self.steps[self.size.index(to)] = self.path.len() as u16;
        Ok(())
    }

    /// An empty walk starts in the top-left corner.
    pub(super) fn started(&self) -> Self {
        let mut walk = self.clone();
        if walk.path.is_empty() {
            walk.path.push(Square::default());
            walk.steps[0] = 1;
        }
        walk
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn closed(&self) -> bool {
        self.closed
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    pub fn head(&self) -> Option<Square> {
        self.path.last().copied()
    }

    /// When the knight stood on `square`, counting from 1.
    pub fn step_at(&self, square: Square) -> Option<u16> {
        Some(self.steps[self.size.index(square)]).filter(|&step| step > 0)
    }

    /// The unvisited squares one move from `square`.
    pub fn onward(&self, square: Square) -> impl Iterator<Item = Square> {
        moves_from(self.size, square).filter(|&to| self.step_at(to).is_none())
    }

    pub fn is_full(&self) -> bool {
        self.path.len() == self.size.area()
    }

    /// Whether the last square is one move from the first.
    pub fn closes(&self) -> bool {
        self.head().is_some_and(|head| is_knight_move(head, self.path[0]))
    }

    pub fn is_tour(&self) -> bool {
        self.is_full() && (!self.closed || self.closes())
    }

    /// The unvisited squares that no chain of moves can reach any more.
    pub fn cut_off(&self) -> Vec<Square> {
        let Some(head) = self.head() else { return Vec::new() };
        let mut reached: Vec<bool> = self.steps.iter().map(|&step| step > 0).collect();
        let mut frontier = vec![head];
        while let Some(square) = frontier.pop() {
            frontier.extend(
                moves_from(self.size, square)
                    .filter(|&to| !std::mem::replace(&mut reached[self.size.index(to)], true)),
            );
        }
        self.size.squares().filter(|&square| !reached[self.size.index(square)]).collect()
    }
}
