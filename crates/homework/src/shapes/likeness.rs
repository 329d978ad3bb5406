//! How much a board looks like the work of a program for its puzzle.

use crate::boards::Board;
use crate::options::Puzzle;
use crate::report::Fault;
use solver::Square;
use solver::puzzles::knight::is_knight_move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// The numbers do not fit the board.
    Unlike,
    /// They fit, and no more can be said.
    Possible,
    /// Each queen has a row of her own, or a third of the moves are a knight's.
    Near,
    /// Each queen has a row and a column of her own, or two thirds of the moves are a knight's.
    Close,
    /// Nine in ten of many moves are a knight's, which is no accident.
    Telling,
    Right,
}

impl Likeness {
    pub(crate) const ALL: [Self; 6] =
        [Self::Unlike, Self::Possible, Self::Near, Self::Close, Self::Telling, Self::Right];
}

pub(super) fn likeness(puzzle: Puzzle, board: &Board, fault: Option<Fault>) -> Likeness {
    if fault.is_none() {
        return Likeness::Right;
    }
    // One piece off the board is a slip. More mean that these are other numbers.
    if board.squares().filter(|&square| !board.size.contains(square)).count() > 1 {
        return Likeness::Unlike;
    }
    match puzzle {
        Puzzle::Queens => of_queens(board),
        Puzzle::Knight => of_tour(board),
    }
}

fn of_queens(board: &Board) -> Likeness {
    let count = board.marks.len();
    if board.squares().any(|square| !board.size.contains(square)) {
        return Likeness::Possible;
    }
    let lines = |index: fn(Square) -> u16| {
        let mut used: Vec<u16> = board.squares().map(index).collect();
        used.sort_unstable();
        used.dedup();
        used.len()
    };
    let (rows, cols) = (lines(|square| square.row), lines(|square| square.col));
    // A row of 0 and 1 makes a list that uses only two columns.
    if rows.max(cols) < count || rows.min(cols) < 3 || count * 2 <= board.size.rows.into() {
        Likeness::Possible
    } else if rows == cols {
        Likeness::Close
    } else {
        Likeness::Near
    }
}

fn of_tour(board: &Board) -> Likeness {
    if board.marks.last().is_some_and(|last| last.step as usize > 2 * board.size.area()) {
        return Likeness::Unlike;
    }
    let moves = board.marks.len().saturating_sub(1);
    let legal =
        board.marks.windows(2).filter(|two| is_knight_move(two[0].square, two[1].square)).count();
    match board.marks.len() {
        0 => Likeness::Possible,
        // A search that finds nothing leaves only its start.
        1 => Likeness::Near,
        _ if moves >= 8 && legal * 10 >= moves * 9 => Likeness::Telling,
        _ if legal * 3 >= moves * 2 => Likeness::Close,
        _ if legal * 3 >= moves => Likeness::Near,
        _ => Likeness::Possible,
    }
}
