//! Broken queens searches, known by what they print.

use super::{likely, of_total, reproduced};
use crate::boards::{Board, Turn};
use crate::judge::{Referee, Seen, Verdict};
use crate::totals::Space;
use crate::{Bug, Cause, Checked, Evidence, Fault, Puzzle};
use solver::Square;
use solver::queens::{Conflict, Line};

/// Searches that leave out part of the safety test, the simplest first.
pub(crate) const LAX: [Bug; 5] = [
    Bug::NoColumnCheck,
    Bug::NoDiagonalCheck,
    Bug::OneDiagonalMissing(Some(Line::Diagonal)),
    Bug::OneDiagonalMissing(Some(Line::AntiDiagonal)),
    Bug::AdjacentDiagonalOnly,
];

pub(super) fn of_boards(checked: &Checked, space: Space) -> Vec<Cause> {
    let boards = &checked.boards;
    let wrong = || {
        (0..boards.len())
            .filter(|&at| checked.verdicts[at] == Verdict::Wrong)
            .map(|at| boards.get(at))
    };
    let side = |board: Board| usize::from(board.size.rows);
    let mut referee = Referee::new(Puzzle::Queens);
    if wrong().all(|board| referee.fault(board).is_none()) {
        return Vec::new();
    }
    // One slip among many right boards is a slip of the hand, which no broken search makes.
    if wrong().count() * 10 < boards.len() {
        return Vec::new();
    }
    if wrong().all(|board| board.marks.len() > side(board)) {
        return vec![reproduced(
            Bug::NoUndo,
            matches(checked, space, Bug::NoUndo) == Some(Evidence::SameBoards),
        )];
    }
    if boards.iter().all(|board| board.marks.len() <= side(board)) && wrong().all(|board| matches!(referee.fault(board), Some(Fault::TooFew(count)) if count as usize + 1 == side(board))) {
        return vec![reproduced(Bug::OffByOnePrint, is_every_solution_cut(checked, space))];
    }
    let mut seen = Clashes::default();
    for board in wrong() {
        if board.marks.len() != side(board)
            || matches!(referee.fault(board), Some(Fault::OffBoard(_)))
        {
            return Vec::new();
        }
        seen.add(board);
    }
    let explains = |bug: &Bug| match *bug {
        Bug::NoColumnCheck => !seen.diagonal && !seen.anti_diagonal,
        _ if seen.straight => false,
        Bug::OneDiagonalMissing(Some(Line::Diagonal)) => !seen.anti_diagonal,
        Bug::OneDiagonalMissing(_) => !seen.diagonal,
        Bug::AdjacentDiagonalOnly => !seen.adjacent,
        _ => true,
    };
    let possible: Vec<Bug> = LAX.into_iter().filter(explains).collect();
    let cause =
        |&bug: &Bug| Some(Cause { bug, certain: false, evidence: matches(checked, space, bug)? });
    let mut causes: Vec<Cause> = possible.iter().filter_map(cause).collect();
    match &mut causes[..] {
        [] => {}
        [only] if only.evidence == Evidence::SameBoards => only.certain = true,
        _ => weigh_total(&mut causes, space, checked.report.claimed),
    }
    if causes.is_empty() {
        // With no diagonal test at all, many boards would show every kind of clash.
        let is_telling = possible.len() > 1 && wrong().count() > 3;
        causes.extend(possible.into_iter().skip(is_telling.into()).map(likely));
    }
    if causes.is_empty() && !seen.adjacent {
        causes.push(likely(Bug::AdjacentDiagonalOnly));
    } else if causes.is_empty() {
        causes.extend([Bug::NoColumnCheck, Bug::NoDiagonalCheck].map(likely));
    }
    causes
}

/// Keeps the causes that also give the stated total: some tasks ask only for it and a few boards.
fn weigh_total(causes: &mut Vec<Cause>, space: Space, claimed: Option<u64>) {
    let Some(claimed) = claimed else { return };
    let by_total = of_total(space, claimed, true);
    let gives_total = |cause: &Cause| by_total.iter().any(|other| other.bug.id() == cause.bug.id());
    if !causes.iter().any(gives_total) {
        return;
    }
    causes.retain(gives_total);
    if let [only] = &mut causes[..] {
        only.certain = true;
        if only.evidence == Evidence::SameStart {
            only.evidence = Evidence::SameTotal(claimed);
        }
    }
}

/// The kinds of clash on any of the boards.
#[derive(Default)]
struct Clashes {
    /// In a column, or in a row where the program works by columns.
    straight: bool,
    diagonal: bool,
    anti_diagonal: bool,
    /// Between queens that touch.
    adjacent: bool,
}

impl Clashes {
    fn add(&mut self, board: Board) {
        // By kind and number of line, the last queen on it.
        let n = usize::from(board.size.rows);
        let mut last: Vec<Option<Square>> = vec![None; 6 * n];
        for mark in board.marks {
            let (row, col) = (usize::from(mark.square.row), usize::from(mark.square.col));
            for slot in [row, n + col, 2 * n + row + col, 5 * n + row - col] {
                let earlier = last[slot].replace(mark.square);
                let Some(Conflict { a, b, line }) =
                    earlier.and_then(|queen| Conflict::between(mark.square, queen))
                else {
                    continue;
                };
                self.adjacent |= a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1;
                match line {
                    Line::Row | Line::Column => self.straight = true,
                    Line::Diagonal => self.diagonal = true,
                    Line::AntiDiagonal => self.anti_diagonal = true,
                }
            }
        }
    }
}

/// Whether the broken search prints just these boards, or starts with them, in any usual direction.
fn matches(checked: &Checked, space: Space, bug: Bug) -> Option<Evidence> {
    let count = checked.boards.len();
    let printed: Seen = checked.boards.iter().map(|board| (board.key(Turn::NONE), 0)).collect();
    let turns = if bug == Bug::NoUndo {
        &[Turn::NONE, Turn::TRANSPOSE, Turn::MIRROR][..]
    } else {
        &[Turn::NONE, Turn::TRANSPOSE]
    };
    turns.iter().find_map(|&turn| {
        let keys = Space { bug: Some(bug), ..space }.first_keys(count + 1, turn);
        let is_same = keys.len() >= count
            && (printed.len() == count || bug == Bug::NoUndo)
            && keys[..count].iter().all(|key| printed.contains_key(key));
        is_same.then_some(if keys.len() == count {
            Evidence::SameBoards
        } else {
            Evidence::SameStart
        })
    })
}

/// Whether the boards are all the solutions, each without the queen of its last or its first row.
fn is_every_solution_cut(checked: &Checked, space: Space) -> bool {
    let mut referee = Referee::new(Puzzle::Queens);
    let mut whole = Seen::new();
    let n = u32::from(space.size.rows);
    let is_mended = checked.boards.iter().all(|board| {
        // One row and one column are free, so the queen that was left out has one place.
        let lacking = |index: fn(Square) -> u16| {
            (n * (n - 1) / 2)
                .wrapping_sub(board.marks.iter().map(|mark| u32::from(index(mark.square))).sum())
                as u16
        };
        let square = Square::new(lacking(|square| square.row), lacking(|square| square.col));
        let marks = [board.marks, &[crate::Mark { square, step: 0 }]].concat();
        let mended = Board { marks: &marks, ..board };
        referee.fault_in_task(mended, space.task).is_none()
            && whole.insert(mended.key(Turn::NONE), 0).is_none()
    });
    is_mended && space.total().is_some_and(|total| total.count == whole.len() as u64)
}
