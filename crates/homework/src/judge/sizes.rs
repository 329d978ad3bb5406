//! A text with boards of several sizes: the task holds for each size by itself.

use super::{Seen, Verdict};
use crate::totals::Space;
use crate::{Checked, Finding, Wanted};
use solver::Size;

/// More sizes than this are not counted, since each count takes a while.
const MOST_SIZES: usize = 32;

/// The first size that has too few or too many right boards.
pub(super) fn coverage(checked: &Checked, space: Space) -> Option<Finding> {
    let wanted = space.task.wanted;
    if !matches!(wanted, Wanted::First(_) | Wanted::All | Wanted::Unique) {
        return None;
    }
    let mut sizes: Vec<Size> = Vec::new();
    for board in checked.boards.iter() {
        if !sizes.contains(&board.size) && sizes.len() <= MOST_SIZES {
            sizes.push(board.size);
        }
    }
    sizes.sort_unstable_by_key(|size| size.area());
    for &size in sizes.iter().take(MOST_SIZES) {
        let judged = || checked.boards.iter().zip(&checked.verdicts);
        let right = || {
            judged().filter(|(board, verdict)| board.size == size && **verdict == Verdict::Right)
        };
        let mut listed = right().count() as u32;
        if wanted == Wanted::First(listed) {
            continue;
        }
        let start = space.shared_start(right().map(|(board, _)| board));
        let space = Space { size, start, ..space };
        let total = if wanted == Wanted::Unique { space.unique_total() } else { space.total() };
        let due = match (wanted, total) {
            (Wanted::First(count), _) => {
                total.map_or(u64::MAX, |total| total.count).min(count.into())
            }
            (_, Some(total)) => total.count,
            // The larger ones would run out of time too.
            _ => return Some(Finding::TotalUnknown),
        };
        if wanted == Wanted::Unique && due == listed.into() {
            listed =
                right().map(|(board, _)| (board.class_key(), 0)).collect::<Seen>().len() as u32;
        }
        if due != listed.into() {
            return Some(Finding::WrongNumberAt { size, listed, wanted: due });
        }
    }
    (sizes.len() > MOST_SIZES).then_some(Finding::TotalUnknown)
}
