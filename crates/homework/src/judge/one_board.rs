//! A lone board that is not full: worked out by pencil, or left by a search that found nothing.

use super::judgement::Judgement;
use super::starts;
use crate::boards::Board;
use crate::lines::sheet::Notes;
use crate::options::{Options, Puzzle, Shape, Task};
use crate::report::{Fault, Finding, Obstacle};
use crate::rules::referee::Referee;
use crate::rules::space::{BUDGET, Space};
use solver::puzzles::queens::conflicts;

/// Whether there is no more to say of the answer.
pub(super) fn judge(
    judgement: &mut Judgement,
    notes: &Notes,
    options: &Options,
    space: Space,
) -> Result<bool, Obstacle> {
    if judgement.boards.len() != 1 || judgement.report.valid == 1 {
        return Ok(false);
    }
    let board = judgement.boards.get(0);
    let report = &mut judgement.report;
    match (space.puzzle, Referee::new(space.puzzle).fault(&board)) {
        (Puzzle::Queens, Some(Fault::TooFew(placed))) => {
            report
                .findings
                .push(Finding::HalfDone { placed, can_finish: can_finish(&board, space) });
        }
        (Puzzle::Knight, _) if board.marks.len() <= 1 => {
            let start = space.start.or(board.squares().next());
            if starts::has_tour(notes, Space { start, ..space })? {
                report.findings.push(Finding::SolutionExists);
            } else {
                report.findings.push(Finding::NoTourExists);
                report.reading.start =
                    start.or(starts::stated(notes, space.size).into_iter().flatten().next());
            }
            return Ok(true);
        }
        (Puzzle::Knight, Some(Fault::Unfinished { visited, .. })) => {
            let has_one_zero = report.reading.shape == Shape::StepGrids
                && board.marks[0].step == 1
                && visited as usize + 1 == space.size.area();
            if has_one_zero && options.one_based.is_none() && space.start.is_none() {
                report.findings.push(Finding::ZeroMayBeStart);
            }
        }
        _ => {}
    }
    Ok(false)
}

/// `None` where the search for a way to finish takes too long.
fn can_finish(board: &Board, space: Space) -> Option<bool> {
    let mut fixed = space.task.fixed.clone();
    fixed.extend(board.squares().filter(|queen| !space.task.fixed.contains(queen)));
    if conflicts(&fixed).next().is_some() {
        return Some(false);
    }
    let task = Task { fixed, ..space.task.clone() };
    let mut is_found = false;
    let is_whole = Space { task: &task, ..space }.each(BUDGET, &mut |_| {
        is_found = true;
        false
    });
    if is_found || is_whole { Some(is_found) } else { None }
}
