//! A maze's walls, start and exit.

use crate::{MAX_SIDE, Size, Square};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Down,
    Right,
    Up,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Down, Self::Right, Self::Up, Self::Left];

    /// (Δrow, Δcolumn)
    pub fn offset(self) -> (i16, i16) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }

    pub fn letter(self) -> char {
        ['D', 'R', 'U', 'L'][self as usize]
    }

    /// Past the top or the left edge, it is a square that no board contains.
    pub fn step_from(self, square: Square) -> Square {
        let (down, across) = self.offset();
        Square::new(square.row.wrapping_add_signed(down), square.col.wrapping_add_signed(across))
    }

    pub fn between(from: Square, to: Square) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step_from(from) == to)
    }
}

/// The start and the exit are two different squares, and neither is a wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    size: Size,
    /// In reading order.
    walls: Vec<bool>,
    start: Square,
    exit: Square,
}

impl Maze {
    /// With no walls, from corner to corner. A side is brought into `2..=MAX_SIDE`.
    pub fn open(size: Size) -> Self {
        let size = Size::new(size.rows.clamp(2, MAX_SIDE), size.cols.clamp(2, MAX_SIDE));
        Self::with_ends(size, Square::new(0, 0), Square::new(size.rows - 1, size.cols - 1))
    }

    pub(super) fn with_ends(size: Size, start: Square, exit: Square) -> Self {
        Self { size, walls: vec![false; size.area()], start, exit }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn start(&self) -> Square {
        self.start
    }

    pub fn exit(&self) -> Square {
        self.exit
    }

    pub fn is_end(&self, square: Square) -> bool {
        square == self.start || square == self.exit
    }

    pub fn is_wall(&self, square: Square) -> bool {
        self.walls[self.size.index(square)]
    }

    /// The start and the exit stay free.
    pub fn set_wall(&mut self, square: Square, is_wall: bool) {
        self.walls[self.size.index(square)] = is_wall && !self.is_end(square);
    }

    /// Moves the start or the exit, whichever is on `from`. It cannot go onto the other.
    pub fn move_end(&mut self, from: Square, to: Square) {
        if !self.is_end(from) || self.is_end(to) {
            return;
        }
        if from == self.start {
            self.start = to;
        } else {
            self.exit = to;
        }
        self.set_wall(to, false);
    }

    /// The squares beside this one, walls included.
    pub fn beside(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        Direction::ALL
            .map(|direction| direction.step_from(square))
            .into_iter()
            .filter(move |&to| size.contains(to))
    }

    /// In reading order, the fewest moves from each square to the exit that keep off `taken`.
    pub fn moves_to_exit(&self, taken: &[Square]) -> Vec<Option<u16>> {
        let mut is_closed = self.walls.clone();
        for &square in taken {
            is_closed[self.size.index(square)] = true;
        }
        let mut moves = vec![None; self.size.area()];
        let mut queue = VecDeque::from([(self.exit, 0)]);
        while let Some((square, distance)) = queue.pop_front() {
            if !std::mem::replace(&mut is_closed[self.size.index(square)], true) {
                moves[self.size.index(square)] = Some(distance);
                queue.extend(self.beside(square).map(|next| (next, distance + 1)));
            }
        }
        moves
    }

    /// `None` if there is no path.
    pub fn fewest_moves(&self) -> Option<u16> {
        self.moves_to_exit(&[])[self.size.index(self.start)]
    }
}
