//! Bugs in how solutions are kept, known by which boards repeat.

use crate::boards::{Board, Turn};
use crate::bug::{Bug, Cause, Evidence};
use crate::judge::judgement::{Judgement, Verdict};
use crate::options::Puzzle;
use crate::report::Finding;
use crate::rules::space::Space;
use solver::Square;

pub(super) fn cause(judgement: &Judgement, space: Space) -> Option<Cause> {
    let report = &judgement.report;
    if let Some(cause) = stored_without_copy(judgement, space) {
        return Some(cause);
    }
    let is_complete =
        |finding: &Finding| matches!(finding, Finding::Complete(_) | Finding::CompleteFrom(..));
    let only_repeats = report.valid == report.boards && report.distinct_valid < report.valid;
    if !only_repeats || !report.findings.iter().any(is_complete) {
        None
    } else if starts_over(judgement) {
        Some(Cause::certain(Bug::GlobalState, Evidence::SameBoards))
    } else if space.puzzle == Puzzle::Queens && repeats_the_middle(judgement, space) {
        Some(Cause::certain(Bug::MirrorDuplicates, Evidence::SameBoards))
    } else {
        None
    }
}

/// There is a board for each solution, and each is the one live board as the search left it.
fn stored_without_copy(Judgement { boards, .. }: &Judgement, space: Space) -> Option<Cause> {
    let first = boards.get(0);
    let key = first.key(Turn::NONE);
    if boards.len() < 2 || boards.iter().any(|board| board.key(Turn::NONE) != key) {
        return None;
    }
    let counts_all =
        |space: Space| space.total().is_some_and(|total| total.count == boards.len() as u64);
    if !counts_all(Space { start: space.shared_start(boards.iter()), ..space })
        && !counts_all(space)
    {
        return None;
    }
    if first.marks.is_empty() {
        return Some(Cause::certain(Bug::StoredWithoutCopy, Evidence::SameBoards));
    }
    Some(Cause::by_signs(Bug::StoredWithoutCopy))
}

fn starts_over(Judgement { report, verdicts, .. }: &Judgement) -> bool {
    let distinct = report.distinct_valid as usize;
    let is_in_step = |index: usize| verdicts[index] == Verdict::Repeat((index % distinct) as u32);
    verdicts.len().is_multiple_of(distinct) && (distinct..verdicts.len()).all(is_in_step)
}

/// Whether just the solutions that start in the middle are there twice.
fn repeats_the_middle(
    Judgement { report, boards, verdicts, .. }: &Judgement,
    space: Space,
) -> bool {
    let middle = Square::new(0, space.size.cols / 2);
    let repeats = (report.valid - report.distinct_valid) as usize;
    let fits = |middle: Square| {
        let is_central = |board: &Board| board.squares().any(|queen| queen == middle);
        let mut judged = boards.iter().zip(verdicts);
        judged.all(|(board, verdict)| *verdict == Verdict::Right || is_central(&board))
            && boards.iter().filter(is_central).count() == 2 * repeats
    };
    space.size.cols % 2 == 1 && (fits(middle) || fits(middle.transposed()))
}
