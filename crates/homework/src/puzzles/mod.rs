//! The one list of puzzles whose output has shapes of its own, and is judged on a given board.

pub mod maze;

use solver::Encoded;
use solver::puzzles::Puzzle;

/// The question and the answer are of the puzzle's own types.
pub fn check_on_board(puzzle: Puzzle, question: &Encoded) -> Option<Encoded> {
    match puzzle {
        Puzzle::Queens | Puzzle::Knight => None,
        Puzzle::Maze => Some(Encoded::of(&maze::check(&question.decode()?))),
    }
}
