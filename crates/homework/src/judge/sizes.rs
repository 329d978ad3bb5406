//! A text with boards of several sizes: the task holds for each size by itself.

use super::judgement::{Judgement, Verdict};
use super::order;
use crate::boards::Turn;
use crate::options::Wanted;
use crate::report::Finding;
use crate::rules::space::Space;
use solver::Size;
use std::collections::HashSet;

/// More sizes than this are not counted, since each count takes a while.
const MOST_SIZES: usize = 32;

/// The first size that has too few or too many right boards.
pub(super) fn coverage(judgement: &Judgement, space: Space) -> Option<Finding> {
    if matches!(space.task.wanted, Wanted::One | Wanted::Count) {
        return None;
    }
    let mut sizes: Vec<Size> = Vec::new();
    for size in judgement.boards.sizes() {
        if !sizes.contains(&size) && sizes.len() <= MOST_SIZES {
            sizes.push(size);
        }
    }
    if sizes.len() > MOST_SIZES && space.task.wanted != Wanted::Unstated {
        return Some(Finding::TotalUnknown);
    }
    sizes.sort_unstable_by_key(|size| size.area());
    sizes.into_iter().find_map(|size| of_size(judgement, Space { size, ..space }))
}

fn of_size(judgement: &Judgement, mut space: Space) -> Option<Finding> {
    let (size, wanted) = (space.size, space.task.wanted);
    let right = || judgement.boards_that_are(Verdict::Right).filter(|board| board.size == size);
    let keys: HashSet<u64> = right().map(|board| board.key(Turn::NONE)).collect();
    let mut listed = keys.len() as u32;
    if wanted == Wanted::First(listed) || (wanted == Wanted::Unstated && listed <= 1) {
        return None;
    }
    space.start = space.shared_start(right());
    let total = if wanted == Wanted::Unique { space.unique_total() } else { space.total() };
    let due = match (wanted, total) {
        (Wanted::Unstated, _) => {
            let total = total?;
            let are_first =
                || order::are_first(space, keys.len(), &|key| keys.contains(&key)) == Some(true);
            let is_sound = total.count == listed.into()
                || order::are_few(listed.into(), total.count, &are_first)
                || space.unique_total().is_some_and(|kinds| kinds.count == listed.into());
            return if is_sound {
                None
            } else {
                Some(Finding::LooksIncomplete { size, listed, total })
            };
        }
        (Wanted::First(count), _) => total.map_or(u64::MAX, |total| total.count).min(count.into()),
        (_, Some(total)) => total.count,
        (_, None) => return Some(Finding::TotalUnknown),
    };
    if wanted == Wanted::Unique && due == listed.into() {
        listed = right().map(|board| board.class_key()).collect::<HashSet<u64>>().len() as u32;
    }
    if due == listed.into() {
        None
    } else {
        Some(Finding::WrongNumberAt { size, listed, wanted: due })
    }
}
