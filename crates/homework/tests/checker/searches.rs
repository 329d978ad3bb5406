//! Plain searches, right and broken, that share no code with the checker.

use solver::knight::{Finding, Walk, find_tour};
use solver::{Size, Square};

/// Whether a queen this many rows below and columns to the right of another is refused.
pub(crate) type Test = fn(i32, i32) -> bool;

pub(crate) const SOUND: Test = |down, across| across == 0 || across.abs() == down;

/// The column of each row, for every board that passes the test.
pub(crate) fn queens(n: u16, refuses: Test) -> Vec<Vec<u16>> {
    let extend = |boards: Vec<Vec<u16>>, _| {
        let longer =
            boards.iter().flat_map(|board| (0..n).map(move |col| [&board[..], &[col]].concat()));
        longer.filter(|board| passes(board, refuses)).collect()
    };
    (0..n).fold(vec![Vec::new()], extend)
}

/// Whether the last queen passes.
pub(crate) fn passes(board: &[u16], refuses: Test) -> bool {
    let (&last, earlier) = board.split_last().unwrap();
    earlier
        .iter()
        .rev()
        .zip(1..)
        .all(|(&col, down)| !refuses(down, i32::from(last) - i32::from(col)))
}

pub(crate) fn lists(boards: &[Vec<u16>]) -> String {
    boards.iter().map(|board| format!("{board:?}\n")).collect()
}

pub(crate) fn tour(size: Size, start: Square, closed: bool) -> Option<Vec<Square>> {
    match find_tour(&Walk::new(size, closed, &[start]).ok()?) {
        Finding::Tour(path) => Some(path),
        _ => None,
    }
}
