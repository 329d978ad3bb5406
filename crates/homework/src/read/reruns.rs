//! The same list more than once, as from two runs or two methods.

use super::Candidate;
use crate::boards::{Boards, Turn};
use crate::scan::{Role, Sheet};

/// Keeps the first copy, where a command or a copy's own total parts each from the next.
/// Nothing parts the copies in a list that is never emptied.
pub(super) fn count_once(candidate: &mut Candidate, sheet: &Sheet) {
    let boards = &candidate.boards;
    let totals = || sheet.figures.iter().filter(|figure| figure.role == Role::Total);
    let total_lines: Vec<u32> = totals().map(|total| total.line).collect();
    let is_each_total = |&each: &usize| totals().all(|total| total.value == each as u64);
    let each = copy_length(boards, &sheet.console_lines)
        .or_else(|| copy_length(boards, &total_lines).filter(is_each_total));
    if let Some(each) = each {
        candidate.reading.printed_twice += (boards.len() - each) as u32;
        candidate.boards.keep(0..each);
    }
}

/// The number of boards in each part, if these lines cut the list into parts with the same boards.
fn copy_length(boards: &Boards, lines: &[u32]) -> Option<usize> {
    let is_cut = |index: usize| {
        let next = lines.partition_point(|&line| line <= boards.get(index - 1).line);
        lines.get(next).is_some_and(|&line| line <= boards.get(index).line)
    };
    let each = (1..boards.len()).find(|&index| is_cut(index))?;
    let key = |first: usize| {
        let keys = (first..first + each).map(|index| boards.get(index).key(Turn::NONE));
        keys.fold(0, u64::wrapping_add)
    };
    let is_copy = |first: usize| is_cut(first) && key(first) == key(first - each);
    (boards.len().is_multiple_of(each) && (each..boards.len()).step_by(each).all(is_copy))
        .then_some(each)
}
