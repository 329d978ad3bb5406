//! Lists and counts the paths in the search's order. Unlike the search, it never enters a square
//! from which the exit cannot be reached, so the next path is always near.

use super::{Maze, Order};
use crate::puzzle_api::Count;
use crate::puzzle_api::Job;
use crate::puzzles::SolutionList;
use crate::{Encoded, MAX_SIDE, Square};

/// Work is measured in rows that a flood fill has passed over. This much takes about a millisecond.
const WORK_AT_A_TIME: u64 = 100_000;
/// Enough for the open 6 × 6 grid and its 1,262,816 paths.
const MOST_WORK: u64 = 400_000_000;

/// A bit for each square, row by row.
type Rows = [u32; MAX_SIDE as usize];

pub(super) struct Paths {
    maze: Maze,
    order: Order,
    /// Neither a wall nor on the path.
    open: Rows,
    path: Vec<Square>,
    /// For each square of the path, the ways on that are still to be taken, the next one last.
    untried: Vec<Vec<Square>>,
    found: u64,
    work: u64,
}

impl Paths {
    pub(super) fn new(maze: Maze, order: Order) -> Self {
        let mut open = Rows::default();
        for square in maze.size().squares().filter(|&square| !maze.is_wall(square)) {
            open[usize::from(square.row)] |= 1 << square.col;
        }
        let start = maze.start();
        let mut paths =
            Self { maze, order, open, path: Vec::new(), untried: Vec::new(), found: 0, work: 0 };
        paths.enter(start);
        paths
    }

    /// Goes on until `path` is the next path. False when there is none.
    fn advance(&mut self) -> bool {
        while let Some(ways) = self.untried.last_mut() {
            if let Some(next) = ways.pop() {
                self.enter(next);
                if next == self.maze.exit() {
                    self.found += 1;
                    return true;
                }
            } else if let Some(left) = self.path.pop() {
                self.untried.pop();
                self.open[usize::from(left.row)] |= 1 << left.col;
            }
        }
        false
    }

    fn enter(&mut self, square: Square) {
        self.open[usize::from(square.row)] &= !(1 << square.col);
        self.path.push(square);
        let mut ways = Vec::new();
        if square != self.maze.exit() {
            let beside = self.order.0.iter().rev().map(|direction| direction.step_from(square));
            ways.extend(
                beside.filter(|&next| self.maze.size().contains(next) && has(&self.open, next)),
            );
        }
        // The square was entered because it leads out, so a lone way on does too.
        if ways.len() > 1 || self.path.len() == 1 {
            let reached = self.flood_from_exit();
            ways.retain(|&next| has(&reached, next));
        }
        self.untried.push(ways);
        self.work += 4;
    }

    fn flood_from_exit(&mut self) -> Rows {
        let (exit, rows) = (self.maze.exit(), usize::from(self.maze.size().rows));
        let mut reached = Rows::default();
        reached[usize::from(exit.row)] = 1 << exit.col;
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for row in (0..rows).rev() {
                let above = if row > 0 { reached[row - 1] } else { 0 };
                let below = reached.get(row + 1).copied().unwrap_or(0);
                let grown = (reached[row] | reached[row] << 1 | reached[row] >> 1 | above | below)
                    & self.open[row];
                has_grown |= grown != reached[row];
                reached[row] = grown;
            }
            self.work += rows as u64;
        }
        reached
    }

    fn count(&self, most_work: u64) -> Count {
        if self.untried.is_empty() {
            Count::Exactly(self.found)
        } else if self.work >= most_work {
            Count::TooMany
        } else {
            Count::Running { percent: (self.work * 100 / most_work) as u8 }
        }
    }
}

fn has(rows: &Rows, square: Square) -> bool {
    rows[usize::from(square.row)] >> square.col & 1 == 1
}

/// Counts in one go, and gives up after a fraction of a second.
pub fn count_paths(maze: &Maze) -> Count {
    let (mut paths, most_work) = (Paths::new(maze.clone(), Order::USUAL), MOST_WORK / 20);
    while paths.work < most_work && paths.advance() {}
    paths.count(most_work)
}

impl Job for Paths {
    fn work(&mut self) -> bool {
        let until = self.work + WORK_AT_A_TIME;
        while self.work < until && self.advance() {}
        !matches!(self.count(MOST_WORK), Count::Running { .. })
    }

    fn answer(&self) -> Option<Encoded> {
        Some(Encoded::of(&self.count(MOST_WORK)))
    }
}

impl SolutionList for Paths {
    fn fetch(&mut self, number: u64) -> Option<Option<Vec<Square>>> {
        if number < self.found {
            *self = Self::new(self.maze.clone(), self.order);
        }
        let until = self.work + WORK_AT_A_TIME;
        while self.found <= number {
            if self.work >= until {
                return None;
            }
            if !self.advance() {
                return Some(None);
            }
        }
        Some(Some(self.path.clone()))
    }

    fn position(&self) -> u64 {
        self.found
    }
}
