//! Repeats, gaps, and whether the boards are the ones that the task asks for.

use super::judgement::{Judgement, Seen, Verdict};
use super::order;
use crate::boards::{Board, Turn};
use crate::options::{Puzzle, Wanted};
use crate::report::{Drawing, Finding, Total};
use crate::rules::space::{BUDGET, Space};
use std::collections::HashSet;

/// How many of the missing solutions are drawn.
const MISSING_SHOWN: usize = 12;

pub(super) fn repeats(Judgement { boards, verdicts, .. }: &Judgement) -> Option<Finding> {
    let mut repeats = verdicts.iter().enumerate().filter_map(|(index, verdict)| match *verdict {
        Verdict::Repeat(first) => Some((index, first as usize)),
        _ => None,
    });
    let (repeat, first) = repeats.next()?;
    let count = 1 + repeats.count() as u32;
    Some(Finding::Repeats { count, line: boards.line(repeat), first_line: boards.line(first) })
}

pub(super) fn judge(judgement: &mut Judgement, space: Space, claimed: Option<u64>) {
    let finding = match space.task.wanted {
        Wanted::Unique => of_kinds(judgement, space),
        Wanted::First(wanted) => of_first(judgement, space, wanted),
        Wanted::All => Some(of_all(judgement, space)),
        Wanted::Unstated | Wanted::One | Wanted::Count => of_some(judgement, space, claimed),
    };
    let among = match finding {
        Some(Finding::NotTheFirst) => judgement.seen.len(),
        Some(Finding::Missing { .. } | Finding::LooksIncomplete { .. }) => usize::MAX,
        _ => 0,
    };
    if among > 0 && space.task.wanted != Wanted::Unique {
        judgement.report.missing =
            missing(space, among, &judgement.seen, &|board| board.key(Turn::NONE));
    }
    judgement.report.findings.extend(finding);
}

/// That all the solutions are listed, or how many of them.
fn listing(listed: u32, total: Total, space: Space) -> Finding {
    match space.start {
        _ if u64::from(listed) < total.count => Finding::Partial { listed, total },
        Some(start) => Finding::CompleteFrom(start, total),
        None => Finding::Complete(total),
    }
}

fn are_first(judgement: &Judgement, space: Space) -> Option<bool> {
    order::are_first(space, judgement.seen.len(), &|key| judgement.seen.contains_key(&key))
}

fn of_all(judgement: &Judgement, space: Space) -> Finding {
    let Some(total) = space.total() else { return Finding::TotalUnknown };
    let listed = judgement.report.distinct_valid;
    match total.count.saturating_sub(listed.into()) {
        0 => listing(listed, total, space),
        count => Finding::Missing { count, total },
    }
}

fn of_first(judgement: &Judgement, space: Space, wanted: u32) -> Option<Finding> {
    let listed = judgement.report.distinct_valid;
    let total = space.total();
    let wanted = total.map_or(u64::MAX, |total| total.count).min(wanted.into());
    if wanted != listed.into() {
        return Some(Finding::WrongNumber { listed, wanted });
    }
    match are_first(judgement, space) {
        Some(true) => Some(listing(listed, total?, space)),
        Some(false) => Some(Finding::NotTheFirst),
        None => Some(Finding::OrderUnchecked),
    }
}

fn of_some(judgement: &Judgement, space: Space, claimed: Option<u64>) -> Option<Finding> {
    let listed = judgement.report.distinct_valid;
    // Counting tours takes a while, and says nothing of a few that were not asked to be all.
    let is_sample =
        space.puzzle == Puzzle::Knight && space.size.area() > 20 && judgement.boards.len() < 8;
    if is_sample || listed == 0 {
        return None;
    }
    let total = space.total()?;
    let finding = listing(listed, total, space);
    if space.task.wanted != Wanted::Unstated || !matches!(finding, Finding::Partial { .. }) {
        return Some(finding);
    }
    if listed > 1
        && space.puzzle == Puzzle::Queens
        && let Some(kinds) = space.unique_total()
        && kinds.count == listed.into()
        && classes(judgement).0.len() == listed as usize
    {
        return Some(Finding::CompleteUnique(kinds));
    }
    let are_first = || are_first(judgement, space) == Some(true);
    // A right total shows that the search went on after the printing stopped.
    let has_stopped_printing = claimed == Some(total.count) && are_first();
    if has_stopped_printing || order::are_few(listed.into(), total.count, &are_first) {
        return Some(finding);
    }
    Some(Finding::LooksIncomplete { size: space.size, listed, total })
}

/// One of each class under rotation and reflection.
fn of_kinds(judgement: &mut Judgement, space: Space) -> Option<Finding> {
    let (classes, twins) = classes(judgement);
    if let Some(&(twin, first)) = twins.first() {
        let (line, first_line) = (judgement.boards.line(twin), judgement.boards.line(first));
        judgement.report.findings.push(Finding::Twins {
            count: twins.len() as u32,
            line,
            first_line,
        });
    }
    let Some(total) = space.unique_total() else { return Some(Finding::TotalUnknown) };
    let count = total.count.saturating_sub(classes.len() as u64);
    if count == 0 {
        return Some(Finding::CompleteUnique(total));
    }
    judgement.report.missing = missing(space, usize::MAX, &classes, &Board::class_key);
    Some(Finding::Missing { count, total })
}

/// The first board of each class, and each later one with that first.
fn classes(Judgement { boards, verdicts, .. }: &Judgement) -> (Seen, Vec<(usize, usize)>) {
    let mut classes = Seen::new();
    let mut twins = Vec::new();
    for index in (0..boards.len()).filter(|&index| verdicts[index] == Verdict::Right) {
        let first = *classes.entry(boards.get(index).class_key()).or_insert(index as u32) as usize;
        if first != index {
            twins.push((index, first));
        }
    }
    (classes, twins)
}

/// Looks among the first `among` solutions for those whose key is not yet seen.
fn missing(
    space: Space,
    mut among: usize,
    seen: &Seen,
    key: &dyn Fn(&Board) -> u64,
) -> Vec<Drawing> {
    let mut drawn = HashSet::new();
    let mut missing = Vec::new();
    space.each(BUDGET + 200 * seen.len() as u64, &mut |board| {
        if !seen.contains_key(&key(board)) && drawn.insert(key(board)) {
            missing.push(board.drawing());
        }
        among = among.saturating_sub(1);
        missing.len() < MISSING_SHOWN && among > 0
    });
    missing
}
