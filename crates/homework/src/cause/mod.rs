//! From a wrong answer to the bug that most likely printed it.

mod knight;
mod queens;
mod totals;

pub(crate) use knight::Trace;
pub(crate) use queens::LAX;
pub(crate) use totals::{Count, is_broken_total, of_counts, size_of_broken_total};

use crate::boards::Turn;
use crate::judge::Verdict;
use crate::totals::Space;
use crate::{Bug, Cause, Checked, Evidence, Finding, Puzzle};
use totals::of_total;

pub(crate) fn diagnose(checked: &Checked, space: Space) -> Vec<Cause> {
    let report = &checked.report;
    let total = report.findings.iter().find_map(|finding| match *finding {
        Finding::Complete(total) | Finding::CompleteFrom(_, total) => Some(total.count),
        _ => None,
    });
    if let Some(causes) = all_alike(checked, space) {
        return causes;
    }
    if report.valid < report.boards {
        return match space.puzzle {
            Puzzle::Queens => queens::of_boards(checked, space),
            Puzzle::Knight => knight::of_boards(checked),
        };
    }
    if report.distinct_valid < report.valid {
        return repeats(checked, total.is_some()).into_iter().collect();
    }
    let wrong_total = report.findings.iter().find_map(|finding| match *finding {
        Finding::ClaimWrong { size, claimed, .. } => {
            Some(of_total(Space { size, ..space }, claimed, true))
        }
        _ => None,
    });
    // A search with a missing test would have printed wrong boards, had it printed them all.
    let fits = |cause: &Cause| {
        total.is_none() || matches!(cause.bug, Bug::GlobalState | Bug::MirrorDuplicates)
    };
    let causes = wrong_total.unwrap_or_default().into_iter().filter(fits);
    causes.map(|cause| Cause { certain: false, ..cause }).collect()
}

fn likely(bug: Bug) -> Cause {
    Cause { bug, certain: false, evidence: Evidence::Symptoms }
}

fn reproduced(bug: Bug, is_exact: bool) -> Cause {
    if is_exact {
        Cause { bug, certain: true, evidence: Evidence::SameBoards }
    } else {
        likely(bug)
    }
}

/// Every stored board is the one live board, as the search left it.
fn all_alike(checked: &Checked, space: Space) -> Option<Vec<Cause>> {
    let first = checked.boards.get(0);
    let key = first.key(Turn::NONE);
    let count = checked.boards.len() as u64;
    if checked.boards.iter().any(|board| board.key(Turn::NONE) != key)
        || (count == 1 && !first.marks.is_empty())
    {
        return None;
    }
    let is_all = space.total().is_some_and(|total| total.count == count);
    let mut causes = vec![reproduced(Bug::StoredWithoutCopy, is_all && first.marks.is_empty())];
    if !is_all && checked.report.valid > 0 {
        causes.insert(usize::from(count > 2), likely(Bug::GlobalState));
    }
    Some(causes)
}

fn repeats(checked: &Checked, is_complete: bool) -> Option<Cause> {
    let (verdicts, boards) = (&checked.verdicts, &checked.boards);
    let repeated = || (0..verdicts.len()).filter(|&index| verdicts[index] != Verdict::Right);
    let distinct = checked.report.distinct_valid as usize;
    let is_in_step = |index: usize| verdicts[index] == Verdict::Repeat((index % distinct) as u32);
    if verdicts.len().is_multiple_of(distinct) && repeated().all(is_in_step) {
        return Some(reproduced(Bug::GlobalState, is_complete));
    }
    let size = boards.get(0).size;
    if checked.report.reading.mixed_sizes {
        return Some(likely(Bug::GlobalState));
    }
    if checked.report.reading.puzzle == Puzzle::Knight {
        return None;
    }
    let middle = solver::Square::new(0, size.cols / 2);
    [middle, middle.transposed()].into_iter().find_map(|middle| {
        let is_central =
            |index: usize| boards.get(index).marks.iter().any(|mark| mark.square == middle);
        let central = (0..boards.len()).filter(|&index| is_central(index)).count();
        (size.cols % 2 == 1 && repeated().all(is_central)).then(|| {
            reproduced(Bug::MirrorDuplicates, is_complete && central == 2 * repeated().count())
        })
    })
}
