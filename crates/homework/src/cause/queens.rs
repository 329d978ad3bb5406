//! Broken queens searches, known by what they print.

use crate::boards::{Board, Turn};
use crate::bug::{Bug, Cause, Evidence};
use crate::judge::judgement::Judgement;
use crate::options::Puzzle;
use crate::report::Mark;
use crate::rules::broken_totals::gives_total;
use crate::rules::referee::Referee;
use crate::rules::space::Space;
use solver::Square;
use solver::puzzles::queens::Conflict;
use std::collections::HashSet;

/// Different bugs often begin with the same few boards.
const LEAST_TELLING_BOARDS: usize = 12;

/// The one gap in the safety test with which a search prints these boards, and counts this total.
pub(super) fn lax_test(judgement: &Judgement, space: Space) -> Option<Cause> {
    let printed = keys(judgement);
    let count = judgement.boards.len();
    if printed.len() < count {
        return None;
    }
    let cause = |bug: Bug| {
        let is_whole = begins_with(space, bug, &printed, count, &[Turn::NONE, Turn::TRANSPOSE])?;
        match judgement.report.claimed {
            None if is_whole => Some(Cause::certain(bug, Evidence::SameBoards)),
            None => Some(Cause { bug, certain: false, evidence: Evidence::SameStart }),
            Some(claimed) if !gives_total(space, bug, claimed) => None,
            Some(_) if is_whole => Some(Cause::certain(bug, Evidence::SameBoards)),
            Some(claimed) => Some(Cause::certain(bug, Evidence::SameTotal(claimed))),
        }
    };
    let causes: Vec<Cause> = Bug::LAX.into_iter().filter_map(cause).collect();
    match causes[..] {
        [only] if only.certain || count >= LEAST_TELLING_BOARDS => Some(only),
        _ => None,
    }
}

pub(super) fn other_bug(judgement: &Judgement, space: Space) -> Option<Cause> {
    let boards = &judgement.boards;
    let n = usize::from(space.size.rows);
    if boards.iter().skip(1).all(|board| board.marks.len() > n)
        && boards.get(boards.len() - 1).marks.len() > n
    {
        return no_undo(judgement, space);
    }
    if boards.iter().all(|board| board.marks.len() + 1 == n)
        && is_every_solution_cut(judgement, space)
    {
        return Some(Cause::certain(Bug::OffByOnePrint, Evidence::SameBoards));
    }
    // A person who works by pencil gets stuck in the same place.
    let is_printed = !judgement.report.reading.has_open_places;
    let board = boards.get(0);
    if boards.len() == 1
        && is_printed
        && (is_first_fit(&board) || is_first_fit(&board.transposed()))
    {
        return Some(Cause::by_signs(Bug::NeverBacksUp));
    }
    None
}

fn keys(judgement: &Judgement) -> HashSet<u64> {
    judgement.boards.iter().map(|board| board.key(Turn::NONE)).collect()
}

/// If the broken search begins with the printed boards, whether it also ends with them.
fn begins_with(
    space: Space,
    bug: Bug,
    printed: &HashSet<u64>,
    count: usize,
    turns: &[Turn],
) -> Option<bool> {
    let broken = Space { bug: Some(bug), ..space };
    let leading = |turn: Turn| broken.leading(count, &|board| printed.contains(&board.key(turn)));
    turns.iter().find(|&&turn| leading(turn) == Some(count))?;
    Some(broken.count(count as u64) == Some(count as u64))
}

/// Queens pile up: each board holds all those of the one before.
fn no_undo(judgement: &Judgement, space: Space) -> Option<Cause> {
    let boards = &judgement.boards;
    let turns = [Turn::NONE, Turn::TRANSPOSE, Turn::MIRROR];
    match begins_with(space, Bug::NoUndo, &keys(judgement), boards.len(), &turns) {
        Some(true) => return Some(Cause::certain(Bug::NoUndo, Evidence::SameBoards)),
        Some(false) => {
            return Some(Cause { bug: Bug::NoUndo, certain: false, evidence: Evidence::SameStart });
        }
        None => {}
    }
    let holds_last = |index: usize| {
        let queens: HashSet<Square> = boards.get(index).squares().collect();
        boards.get(index - 1).squares().all(|queen| queens.contains(&queen))
    };
    let has_grown = boards.get(0).marks.len() < boards.get(boards.len() - 1).marks.len();
    let is_one_for_each = space.total().is_some_and(|total| total.count == boards.len() as u64);
    if has_grown && is_one_for_each && (1..boards.len()).all(holds_last) {
        return Some(Cause::by_signs(Bug::NoUndo));
    }
    None
}

/// Whether the boards are all the solutions, each without one of its queens.
fn is_every_solution_cut(judgement: &Judgement, space: Space) -> bool {
    let mut referee = Referee::new(Puzzle::Queens);
    let mut whole = HashSet::new();
    let n = u32::from(space.size.rows);
    for mut board in judgement.boards.iter() {
        // One row and one column are free, so the queen that was left out has one place.
        let lacking = |index: fn(Square) -> u16| {
            let used: u32 = board.squares().map(|square| u32::from(index(square))).sum();
            (n * (n - 1) / 2).wrapping_sub(used) as u16
        };
        let square = Square::new(lacking(|square| square.row), lacking(|square| square.col));
        board.marks.push(Mark { square, step: 0 });
        if referee.fault_in_task(&board, space.task).is_some()
            || !whole.insert(board.key(Turn::NONE))
        {
            return false;
        }
    }
    whole.len() > 1 && space.total().is_some_and(|total| total.count == whole.len() as u64)
}

/// Whether each row has a queen on its first safe square, but for rows that have no safe square.
/// The program may stop at the first such row.
fn is_first_fit(board: &Board) -> bool {
    let mut queens: Vec<Square> = Vec::new();
    let printed: HashSet<Square> = board.squares().collect();
    for row in 0..board.size.rows {
        let is_safe = |&square: &Square| {
            queens.iter().all(|&queen| Conflict::between(square, queen).is_none())
        };
        match (0..board.size.cols).map(|col| Square::new(row, col)).find(is_safe) {
            Some(square) if printed.contains(&square) => queens.push(square),
            Some(_) => return false,
            None if queens.len() == board.marks.len() => return true,
            None => {}
        }
    }
    queens.len() == board.marks.len() && queens.len() < board.size.rows.into()
}
