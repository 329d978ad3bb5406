//! Plain searches, right and broken, that share no code with the checker.

use solver::puzzles::knight::{Finding, Walk, find_tour};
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

/// The first path over every square that these moves give, fewest onward moves first.
pub(crate) fn tour_by(size: Size, moves: &[(i16, i16)], path: &mut Vec<Square>) -> bool {
    let open = |from: Square, path: &[Square]| -> Vec<Square> {
        let moved = |&(down, across)| {
            Square::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(across))
        };
        moves.iter().map(moved).filter(|&to| size.contains(to) && !path.contains(&to)).collect()
    };
    let mut candidates = open(path[path.len() - 1], path);
    candidates.sort_by_key(|&to| open(to, path).len());
    for to in candidates {
        path.push(to);
        if tour_by(size, moves, path) {
            return true;
        }
        path.pop();
    }
    path.len() == size.area()
}

/// Step numbers from 1, inside a border of `filler`.
pub(crate) fn step_grid(size: Size, path: &[Square], border: u16, filler: i32) -> String {
    let cell = |row: u16, col: u16| {
        let square = Square::new(row.wrapping_sub(border), col.wrapping_sub(border));
        let step = path.iter().position(|&visited| visited == square);
        format!("{:3}", step.map_or(filler, |index| index as i32 + 1))
    };
    let line =
        |row| (0..size.cols + 2 * border).map(|col| cell(row, col)).collect::<String>() + "\n";
    (0..size.rows + 2 * border).map(line).collect()
}
