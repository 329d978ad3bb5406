//! The totals that broken queens searches arrive at.

use super::space::{Space, published};
use crate::bug::Bug;
use crate::options::{Pulse, Puzzle, Task};
use solver::{Size, Square};
use std::ops::RangeInclusive;

/// The sizes at which every lax search ends at once.
const QUICK_SIZES: RangeInclusive<u16> = 4..=9;
/// A smaller total could come of anything, if its board's size is not known.
const LEAST_TELLTALE: u64 = 100;

/// Both diagonals give the same total, so it cannot tell which is missing.
pub(crate) const COUNTED_BUGS: [Bug; 5] = [
    Bug::NoColumnCheck,
    Bug::NoDiagonalCheck,
    Bug::OneDiagonalMissing(None),
    Bug::AdjacentDiagonalOnly,
    Bug::MirrorDuplicates,
];

/// Whether a search with this bug counts exactly `claimed`.
pub(crate) fn gives_total(space: Space, bug: Bug, claimed: u64) -> bool {
    let n = space.size.rows;
    if space.puzzle != Puzzle::Queens {
        return false;
    }
    match bug {
        Bug::NoDiagonalCheck if !space.task.has_givens() => {
            (1..=u64::from(n)).try_fold(1, u64::checked_mul) == Some(claimed)
        }
        Bug::MirrorDuplicates => !space.task.has_givens() && mirrored_total(space) == Some(claimed),
        _ => Space { bug: Some(bug), ..space }.count(claimed) == Some(claimed),
    }
}

/// The solutions that start in a middle column are counted twice.
fn mirrored_total(space: Space) -> Option<u64> {
    let total = space.total()?.count;
    if space.size.rows.is_multiple_of(2) {
        return Some(total);
    }
    let task = Task { fixed: vec![Square::new(0, space.size.rows / 2)], ..Task::default() };
    Some(total + Space { task: &task, ..space }.total()?.count)
}

/// The one n at which a broken search gives this large total.
pub(crate) fn size_of_broken_total(claimed: u64, pulse: Pulse) -> Option<u16> {
    let sizes: Vec<u16> = QUICK_SIZES.filter(|&n| is_broken_total(claimed, n, pulse)).collect();
    if let [only] = sizes[..] { Some(only) } else { None }
}

pub(crate) fn is_broken_total(claimed: u64, n: u16, pulse: Pulse) -> bool {
    let is_true_total = (1..=20).any(|n| published(n) == Some(claimed));
    if claimed < LEAST_TELLTALE || is_true_total || !QUICK_SIZES.contains(&n) {
        return false;
    }
    let task = Task::default();
    let space = Space::new(Puzzle::Queens, Size::square(n), &task, pulse);
    COUNTED_BUGS.into_iter().any(|bug| gives_total(space, bug, claimed))
}
