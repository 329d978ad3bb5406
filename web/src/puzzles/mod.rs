//! The one list of the puzzles' pages. Each is a folder beside this file.

mod colouring;
mod knapsack;
mod knight;
#[cfg(test)]
pub mod listing_tests;
mod maze;
mod permutations;
mod queens;
mod subsets;
mod sudoku;

use crate::puzzle_api::PuzzleUi;
use crate::puzzle_api::practice::{PracticeUi, Practising};
use crate::puzzle_api::slots::SlotPages;
use solver::puzzles::Puzzle;

pub fn ui(puzzle: Puzzle) -> &'static dyn PuzzleUi {
    match puzzle {
        Puzzle::Queens => &queens::QueensUi,
        Puzzle::Knight => &knight::KnightUi,
        Puzzle::Maze => &maze::MazeUi,
        Puzzle::Permutations => &SlotPages(&permutations::PermutationsUi),
        Puzzle::Subsets => &SlotPages(&subsets::SubsetsUi),
        Puzzle::Knapsack => &SlotPages(&knapsack::KnapsackUi),
        Puzzle::Colouring => &SlotPages(&colouring::ColouringUi),
        Puzzle::Sudoku => &SlotPages(&sudoku::SudokuUi),
    }
}

/// For code that only the exercises on a grid come to.
pub fn on_grid(puzzle: Puzzle) -> &'static dyn PracticeUi {
    match ui(puzzle).practising() {
        Practising::OnGrid(practice) => practice,
        Practising::OnSlots(_) => {
            unreachable!("a puzzle with slots has exercises of its own kinds")
        }
    }
}

/// The puzzle that Check's general reader means.
pub fn of_reader(read: homework::Puzzle) -> Puzzle {
    let is_it = |&puzzle: &Puzzle| matches!(ui(puzzle).checking(), crate::puzzle_api::check::Checking::ByReader(reader) if reader.reader_puzzle() == read);
    Puzzle::ALL.iter().copied().find(is_it).unwrap_or_default()
}
