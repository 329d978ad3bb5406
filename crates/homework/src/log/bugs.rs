//! The bug behind a log's first slip, where the log leaves no doubt.

use super::moves::Move;
use crate::boards::Board;
use crate::bug::Bug;
use crate::cause::trace::{Trace, offset};
use crate::report::{Fault, Mark, Slip};
use solver::engine::Course;
use solver::puzzles::queens::Conflict;
use solver::{Size, Square};

/// This many placements are enough to tell one lax search from another.
const COMPARED: usize = 2000;

pub(super) fn behind(slip: Slip, moves: &[Move], size: Size, course: Course) -> Option<Bug> {
    let placed: Vec<Square> = moves
        .iter()
        .filter(|step| step.is_placing)
        .map(|step| step.square)
        .take(COMPARED)
        .collect();
    match slip {
        Slip::MissingUndo(_) => Some(Bug::NoUndo),
        Slip::GivesUp(_) => {
            let marks =
                placed.iter().zip(1..).map(|(&square, step)| Mark { square, step }).collect();
            let is_greedy = Trace::of(&Board { line: 0, size, marks })?.is_greedy();
            Some(if is_greedy { Bug::GreedyDeadEnd } else { Bug::NeverBacksUp })
        }
        // A wrong entry of the table is taken again and again.
        Slip::Illegal(Fault::Jump { from, to, .. }) => {
            let is_same = |two: &&[Move]| {
                two[0].is_placing
                    && two[1].is_placing
                    && offset(two[0].square, two[1].square) == offset(from, to)
            };
            if moves.windows(2).filter(is_same).count() > 1 {
                Some(Bug::WrongMoveTable)
            } else {
                None
            }
        }
        Slip::Illegal(Fault::Revisit { .. }) => of_revisits(moves),
        Slip::Illegal(Fault::Clash(_)) => lax_test(&placed, size.rows, course),
        _ => None,
    }
}

fn of_revisits(moves: &[Move]) -> Option<Bug> {
    let mut path: Vec<Square> = Vec::new();
    for step in moves.iter().take(COMPARED) {
        if !step.is_placing {
            path.pop();
        } else if step.square != moves[0].square && path.contains(&step.square) {
            return Some(Bug::NoVisitedTest);
        } else {
            path.push(step.square);
        }
    }
    Some(Bug::StartRevisited)
}

/// The one gap in the safety test with which a search makes just these placements.
fn lax_test(placed: &[Square], n: u16, course: Course) -> Option<Bug> {
    let by_rows: Vec<Square> = placed
        .iter()
        .map(|&at| if course == Course::Columns { at.transposed() } else { at })
        .collect();
    let makes_them = |&bug: &Bug| {
        let mut rest = &by_rows[..];
        follows(bug, n, &mut Vec::new(), &mut rest) && rest.is_empty()
    };
    let bugs: Vec<Bug> = Bug::LAX.into_iter().filter(makes_them).collect();
    if let [only] = bugs[..] { Some(only) } else { None }
}

/// Runs the lax search, and takes each of its placements off the front of `rest` while they agree.
fn follows(bug: Bug, n: u16, queens: &mut Vec<Square>, rest: &mut &[Square]) -> bool {
    let row = queens.len() as u16;
    if row == n {
        return true;
    }
    for square in (0..n).map(|col| Square::new(row, col)) {
        let mut clashes = queens.iter().filter_map(|&queen| Conflict::between(square, queen));
        if !clashes.all(|clash| bug.overlooks(clash)) {
            continue;
        }
        let Some(&next) = rest.split_off_first() else { return true };
        queens.push(square);
        if next != square || !follows(bug, n, queens, rest) {
            return false;
        }
        queens.pop();
    }
    true
}
