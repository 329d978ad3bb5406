//! The knight's start, as the text states it.

use super::judgement::Judgement;
use crate::boards::Board;
use crate::lines::sheet::Notes;
use crate::options::Puzzle;
use crate::report::{Finding, Obstacle, Question};
use crate::rules::space::Space;
use solver::puzzles::knight::{self, NoTour, Walk};
use solver::{Size, Square};

/// The last start that the text names, if it counts from 0 and if it counts from 1.
pub(super) fn stated(notes: &Notes, size: Size) -> [Option<Square>; 2] {
    // A start off the board is what was typed to quit.
    let on_board = |numbers: [i32; 2]| [0, 1].map(|base| square(numbers, base, size));
    let mut starts = notes.starts.iter().rev().map(|&(_, numbers)| on_board(numbers));
    starts.find(|squares| *squares != [None, None]).unwrap_or_default()
}

fn square([row, col]: [i32; 2], base: i32, size: Size) -> Option<Square> {
    let square = Square::new(u16::try_from(row - base).ok()?, u16::try_from(col - base).ok()?);
    if size.contains(square) { Some(square) } else { None }
}

/// The first tour that does not begin on the start stated above it.
pub(super) fn other_start(judgement: &Judgement, notes: &Notes) -> Option<Finding> {
    if judgement.report.reading.puzzle != Puzzle::Knight || notes.starts.is_empty() {
        return None;
    }
    for board in judgement.boards.iter() {
        let after = notes.starts.partition_point(|&(line, _)| line <= board.line);
        // A start may also be stated under its tour.
        let around = &notes.starts[after.saturating_sub(1)..notes.starts.len().min(after + 1)];
        let (line, numbers) = around[0];
        let is_a_square = [0, 1].iter().any(|&base| square(numbers, base, board.size).is_some());
        let Some(first) = board.squares().next() else { continue };
        if is_a_square && !around.iter().any(|&(_, numbers)| names(numbers, first, &[0, 1])) {
            let is_certain = !could_name(numbers, &board, first);
            return Some(Finding::OtherStart { line, first, is_certain });
        }
    }
    None
}

/// In either order.
fn names([a, b]: [i32; 2], square: Square, bases: &[i32]) -> bool {
    let own = [i32::from(square.row), i32::from(square.col)];
    bases.iter().any(|base| [a - base, b - base] == own || [b - base, a - base] == own)
}

/// A few programs count rows from the bottom, or keep a border of two squares.
fn could_name(numbers: [i32; 2], board: &Board, first: Square) -> bool {
    let from_bottom =
        Square::new(board.size.rows.wrapping_sub(first.row).wrapping_sub(1), first.col);
    names(numbers, from_bottom, &[0, 1]) || (names(numbers, first, &[2]) && numbers != [2, 2])
}

/// Asks for the start where the answer depends on it.
pub(super) fn has_tour(
    notes: &Notes,
    Space { size, start, task, .. }: Space,
) -> Result<bool, Obstacle> {
    let has_tour = |path: &[Square]| {
        let walk = Walk::new(size, task.closed, path).ok()?;
        Some(NoTour::of(&walk).is_none() && knight::find_tour(&walk) != knight::Finding::Impossible)
    };
    if has_tour(&[]) == Some(false) {
        return Ok(false);
    }
    // Every square of a board with an even area and no short side starts a tour.
    let is_anywhere = size.area().is_multiple_of(2) && size.rows.min(size.cols) > 4;
    if let Some(start) = start {
        return Ok(has_tour(&[start]).unwrap_or(is_anywhere || start.is_light()));
    }
    match stated(notes, size).map(|start| has_tour(&[start?])) {
        [Some(a), Some(b)] if a == b => Ok(a),
        [Some(only), None] | [None, Some(only)] => Ok(only),
        _ if is_anywhere => Ok(true),
        _ => Err(Obstacle::Question(Question::Start)),
    }
}
