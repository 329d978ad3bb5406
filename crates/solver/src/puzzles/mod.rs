//! The one list of puzzles. Each is a folder beside this file.

pub mod colouring;
mod dispatch;
pub mod knapsack;
pub mod knight;
pub mod maze;
pub mod permutations;
pub mod queens;
pub mod subsets;
pub mod sudoku;

// Saved tallies hold a puzzle's place in this list, so a new one goes at the end.
dispatch::list_puzzles! {
    Queens = queens::Queens,
    Knight = knight::Knight,
    Maze = maze::MazePuzzle,
    Permutations = permutations::Permutations,
    Subsets = subsets::Subsets,
    Knapsack = knapsack::Knapsack,
    Colouring = colouring::Colouring,
    Sudoku = sudoku::Sudoku,
}
