//! The one list of puzzles. Each is a folder beside this file.

mod dispatch;
pub mod knight;
pub mod maze;
pub mod queens;

// Saved tallies hold a puzzle's place in this list, so a new one goes at the end.
dispatch::list_puzzles! {
    Queens = queens::Queens,
    Knight = knight::Knight,
    Maze = maze::MazePuzzle,
}
