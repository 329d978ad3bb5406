//! A maze from a seed. Links and exercises hold seeds, so every draw here is frozen.

use super::{Direction, Maze};
use crate::{Random, Size, Square};

/// With more loops than this, listing the paths of a large maze would take too long.
const MOST_LOOPS: usize = 8;

impl Maze {
    /// It always has a path, and a few loops so that it usually has several.
    pub fn random(size: Size, random: &mut Random) -> Self {
        let mut maze = Self::open(size);
        let size = maze.size();
        for square in size.squares() {
            maze.set_wall(square, true);
        }
        maze.dig_corridors(random);
        let mut square = maze.exit();
        while maze.fewest_moves().is_none() {
            let is_up = square.col == 0 || square.row > 0 && random.below(2) == 0;
            square = if is_up { Direction::Up } else { Direction::Left }.step_from(square);
            maze.set_wall(square, false);
        }
        for _ in 0..(size.area() / 20).clamp(1, MOST_LOOPS) {
            let is_between =
                |&square: &Square| maze.is_wall(square) && maze.free_beside(square) == 2;
            if let Some(wall) = random.pick(&size.squares().filter(is_between).collect::<Vec<_>>())
            {
                maze.set_wall(wall, false);
            }
        }
        maze
    }

    /// A depth-first search that opens a wall only if that joins nothing to anything else.
    fn dig_corridors(&mut self, random: &mut Random) {
        let mut stack = vec![self.start()];
        while let Some(&square) = stack.last() {
            let can_dig = |&next: &Square| self.is_wall(next) && self.free_beside(next) == 1;
            match random.pick(&self.beside(square).filter(can_dig).collect::<Vec<_>>()) {
                Some(next) => {
                    self.set_wall(next, false);
                    stack.push(next);
                }
                None => _ = stack.pop(),
            }
        }
    }

    fn free_beside(&self, square: Square) -> usize {
        self.beside(square).filter(|&next| !self.is_wall(next)).count()
    }
}
