//! The one list of the puzzles' pages. Each is a folder beside this file.

mod knight;
#[cfg(test)]
pub mod listing_tests;
mod maze;
mod queens;

use crate::puzzle_api::PuzzleUi;
use solver::puzzles::Puzzle;

pub fn ui(puzzle: Puzzle) -> &'static dyn PuzzleUi {
    match puzzle {
        Puzzle::Queens => &queens::QueensUi,
        Puzzle::Knight => &knight::KnightUi,
        Puzzle::Maze => &maze::MazeUi,
    }
}
