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

/// The puzzle that Check's general reader means.
pub fn of_reader(read: homework::Puzzle) -> Puzzle {
    let is_it = |&puzzle: &Puzzle| matches!(ui(puzzle).checking(), crate::puzzle_api::check::Checking::ByReader(reader) if reader.reader_puzzle() == read);
    Puzzle::ALL.iter().copied().find(is_it).unwrap_or_default()
}

#[cfg(test)]
mod code_exercise_tests;
