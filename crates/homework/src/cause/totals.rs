//! Broken queens searches, known by what they count.

use super::{LAX, likely};
use crate::totals::{Space, published};
use crate::{Bug, Cause, Evidence, Puzzle, Task};
use solver::{Size, Square};
use std::ops::RangeInclusive;

/// The sizes at which every lax search ends at once.
const QUICK_SIZES: RangeInclusive<u16> = 4..=9;

/// A total that stands without boards.
pub(crate) struct Count<'a> {
    pub(crate) space: Space<'a>,
    pub(crate) claimed: u64,
    pub(crate) is_wrong: bool,
}

impl Count<'_> {
    fn follows_from(&self, bug: Bug) -> bool {
        let Self { space, claimed, is_wrong } = *self;
        match space.size.rows {
            _ if is_wrong => of_total(space, claimed, true).iter().any(|cause| cause.bug == bug),
            // Mirroring repeats nothing where no solution starts in a middle column.
            n if bug == Bug::MirrorDuplicates => n.is_multiple_of(2) || n == 3,
            _ => Space { bug: Some(bug), ..space }.count(claimed) == Some(claimed),
        }
    }
}

/// The bugs behind the first wrong count. One is certain only if it gives all the others too.
pub(crate) fn of_counts(counts: &[Count], are_sizes_stated: bool) -> Vec<Cause> {
    let Some(at) = counts.iter().position(|count| count.is_wrong) else { return Vec::new() };
    let of_first = of_total(counts[at].space, counts[at].claimed, are_sizes_stated);
    if counts.len() == 1 {
        return of_first;
    }
    let mut sum = 0;
    let adds_up = |count: &Count| {
        sum = count.space.total().map_or(u64::MAX, |total| total.count).saturating_add(sum);
        sum == count.claimed
    };
    let is_running_sum = counts.iter().all(adds_up);
    let others = || counts[..at].iter().chain(&counts[at + 1..]);
    let gives_all = |cause: &Cause| others().all(|count| count.follows_from(cause.bug));
    let is_exact = |cause: &Cause| matches!(cause.evidence, Evidence::SameTotal(_));
    let mut causes: Vec<Cause> =
        of_first.iter().copied().filter(is_exact).filter(gives_all).collect();
    let running = Cause { evidence: Evidence::SameTotal(sum), ..likely(Bug::GlobalState) };
    causes.extend(is_running_sum.then_some(running));
    let certain = causes.len() == 1 && are_sizes_stated;
    let causes = if causes.is_empty() { of_first } else { causes };
    causes.into_iter().map(|cause| Cause { certain, ..cause }).collect()
}

/// The bugs that lead to a wrong total. One is certain only if the size was stated.
pub(super) fn of_total(space: Space, claimed: u64, is_size_stated: bool) -> Vec<Cause> {
    let (Puzzle::Queens, Some(total)) = (space.puzzle, space.total()) else { return Vec::new() };
    let n = space.size.rows;
    let reaches = |&bug: &Bug| match bug {
        Bug::NoDiagonalCheck if !space.task.has_givens() => factorial(n) == Some(claimed),
        _ => {
            claimed > total.count
                && Space { bug: Some(bug), ..space }.count(claimed) == Some(claimed)
        }
    };
    let lax = [LAX[0], LAX[1], Bug::OneDiagonalMissing(None), LAX[4]];
    let mut bugs: Vec<Bug> = lax.into_iter().filter(reaches).collect();
    if n % 2 == 1 && !space.task.has_givens() {
        let task = Task { fixed: vec![Square::new(0, n / 2)], ..Task::default() };
        let central = Space { task: &task, ..space }.total().map(|central| central.count);
        bugs.extend((central == claimed.checked_sub(total.count)).then_some(Bug::MirrorDuplicates));
    }
    let is_multiple = total.count > 0
        && claimed.is_multiple_of(total.count)
        && (2..=4).contains(&(claimed / total.count));
    let certain = bugs.len() == 1 && is_size_stated && !is_multiple;
    let mut causes: Vec<Cause> = bugs
        .into_iter()
        .map(|bug| Cause { bug, certain, evidence: Evidence::SameTotal(claimed) })
        .collect();
    let fitting = |bug| Cause { bug, certain: false, evidence: Evidence::TotalFits(claimed) };
    // Flags that are never cleared let the search find nothing, or only its very first board.
    causes.extend((claimed <= 1 && claimed < total.count).then(|| fitting(Bug::NoUndo)));
    causes.extend(is_multiple.then(|| fitting(Bug::GlobalState)));
    causes
}

/// The one n at which a lax search gives this large total.
pub(crate) fn size_of_broken_total(claimed: u64) -> Option<u16> {
    let mut sizes = { QUICK_SIZES }.filter(|&n| is_broken_total(claimed, n));
    sizes.next().filter(|_| sizes.next().is_none())
}

pub(crate) fn is_broken_total(claimed: u64, n: u16) -> bool {
    let is_true_total = (1..=20).any(|n| published(n) == Some(claimed));
    if claimed < 100 || is_true_total || !QUICK_SIZES.contains(&n) {
        return false;
    }
    let (size, task) = (Size::square(n), &Task::default());
    let space = Space { puzzle: Puzzle::Queens, size, task, start: None, bug: None };
    let is_lax = |cause: &Cause| matches!(cause.evidence, Evidence::SameTotal(_));
    of_total(space, claimed, false).iter().any(is_lax)
}

fn factorial(n: u16) -> Option<u64> {
    (1..=u64::from(n)).try_fold(1, u64::checked_mul)
}
