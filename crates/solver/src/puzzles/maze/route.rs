//! A path from the start that keeps the rules.

use super::{Direction, Maze};
use crate::Square;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    maze: Maze,
    /// It begins with the start.
    path: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadStep {
    NotTheStart(Square),
    Outside,
    NotBeside { from: Square, to: Square },
    Wall(Square),
    Visited { square: Square, step: u16 },
    PastTheExit,
}

impl Route {
    /// An empty path stands on the start.
    pub fn new(maze: Maze, path: &[Square]) -> Result<Self, BadStep> {
        let mut route = Self { path: vec![maze.start()], maze };
        if let Some((&first, rest)) = path.split_first() {
            if first != route.head() {
                return Err(BadStep::NotTheStart(first));
            }
            for &square in rest {
                route.push(square)?;
            }
        }
        Ok(route)
    }

    pub fn push(&mut self, to: Square) -> Result<(), BadStep> {
        if let Some(objection) = self.objection(to) {
            return Err(objection);
        }
        self.path.push(to);
        Ok(())
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    pub fn head(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    pub fn is_out(&self) -> bool {
        self.head() == self.maze.exit()
    }

    pub fn onward(&self) -> Vec<Square> {
        self.maze.beside(self.head()).filter(|&to| self.objection(to).is_none()).collect()
    }

    /// The longest beginning of the path from which the exit can be reached, as its length, and the
    /// next square of the shortest way on. `None` if the maze has no path.
    pub fn way_on(&self) -> Option<(usize, Square)> {
        self.maze.fewest_moves()?;
        (1..=self.path.len()).rev().find_map(|length| {
            let moves = self.maze.moves_to_exit(&self.path[..length]);
            let distance = |to| Some((moves[self.maze.size().index(to)]?, to));
            let (_, next) = self.maze.beside(self.path[length - 1]).filter_map(distance).min()?;
            Some((length, next))
        })
    }

    fn objection(&self, to: Square) -> Option<BadStep> {
        if self.is_out() {
            Some(BadStep::PastTheExit)
        } else if !self.maze.size().contains(to) {
            Some(BadStep::Outside)
        } else if self.maze.is_wall(to) {
            Some(BadStep::Wall(to))
        } else if let Some(index) = self.path.iter().position(|&square| square == to) {
            Some(BadStep::Visited { square: to, step: index as u16 + 1 })
        } else if Direction::between(self.head(), to).is_none() {
            Some(BadStep::NotBeside { from: self.head(), to })
        } else {
            None
        }
    }
}
