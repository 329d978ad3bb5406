//! Repeats, gaps, and whether the boards are the ones that the task asks for.

use super::{Seen, Verdict, claims, sizes};
use crate::boards::{Board, Turn};
use crate::scan::Sheet;
use crate::totals::{BUDGET, Space};
use crate::{Checked, Finding, Mark, Options, Puzzle, Wanted};
use solver::queens::{Algorithm, Givens};
use solver::search::{Event, Goal, Problem, Run, Setup};

/// How many of the missing solutions are drawn.
const MISSING_SHOWN: usize = 12;

pub(super) fn judge(checked: &mut Checked, sheet: &Sheet, options: &Options, mut space: Space) {
    let repeats =
        checked.verdicts.iter().enumerate().filter_map(|(index, verdict)| match *verdict {
            Verdict::Repeat(first) => Some((index, first as usize)),
            _ => None,
        });
    if let Some((count, line, first_line)) = checked.summary(&mut { repeats }) {
        checked.report.findings.push(Finding::Repeats { count, line, first_line });
    }
    if checked.report.reading.mixed_sizes {
        checked.report.findings.extend(sizes::coverage(checked, space));
        claims::judge_each(checked, sheet, options);
        let lacks_count = space.task.wanted == Wanted::Count && sheet.figures.is_empty();
        return checked.report.findings.extend(lacks_count.then_some(Finding::NoClaim));
    }
    let mut claim = claims::pick(sheet, checked, space, options);
    if space.puzzle == Puzzle::Knight && space.start.is_none() {
        let is_for_board = claim
            .is_some_and(|claim| space.total().is_some_and(|total| total.count == claim.value));
        space.start = space.shared_start(checked.boards.iter()).filter(|_| !is_for_board);
        if claim.is_none() && space.start.is_some() {
            claim = claims::pick(sheet, checked, space, options);
        }
    }
    // Counting tours takes a while, and says nothing of a few that were not asked to be all.
    let is_sample = space.puzzle == Puzzle::Knight
        && matches!(space.task.wanted, Wanted::Unstated | Wanted::One)
        && space.size.area() > 20
        && checked.boards.len() < 8;
    let finding = if is_sample { None } else { coverage(checked, space) };
    checked.report.findings.extend(finding);
    match claim {
        Some(claim) => claims::judge(checked, claim, space),
        None if space.task.wanted == Wanted::Count => {
            checked.report.findings.push(Finding::NoClaim)
        }
        None => {}
    }
}

fn coverage(checked: &mut Checked, space: Space) -> Option<Finding> {
    let listed = checked.report.distinct_valid;
    let wanted = space.task.wanted;
    if wanted == Wanted::Unique {
        return unique_coverage(checked, space);
    }
    let Some(total) = space.total() else {
        return match wanted {
            Wanted::All => Some(Finding::TotalUnknown),
            Wanted::First(count) if count != listed => {
                Some(Finding::WrongNumber { listed, wanted: count.into() })
            }
            _ => None,
        };
    };
    let lacking = total.count.saturating_sub(listed.into());
    match wanted {
        Wanted::First(count) if total.count.min(count.into()) != listed.into() => {
            return Some(Finding::WrongNumber { listed, wanted: total.count.min(count.into()) });
        }
        Wanted::First(_) if lacking > 0 && !is_first(checked, space) => {
            draw_missing(checked, space, listed as usize, &|board| board.key(Turn::NONE), None);
            return Some(Finding::NotTheFirst);
        }
        Wanted::Unstated if lacking > 0 && listed > 1 && space.puzzle == Puzzle::Queens => {
            let unique = space.unique_total().filter(|unique| unique.count == listed.into());
            if let Some(unique) = unique.filter(|_| classes(checked).0.len() == listed as usize) {
                return Some(Finding::CompleteUnique(unique));
            }
        }
        _ => {}
    }
    if lacking == 0 {
        return Some(
            space
                .start
                .map_or(Finding::Complete(total), |start| Finding::CompleteFrom(start, total)),
        );
    }
    // "The first three" is a common task, and most of the four solutions of 6×6.
    let is_most = wanted == Wanted::Unstated && u64::from(listed) * 2 >= total.count && listed > 3;
    if wanted == Wanted::All || is_most {
        draw_missing(checked, space, usize::MAX, &|board| board.key(Turn::NONE), None);
    }
    match wanted {
        Wanted::All => Some(Finding::Missing { count: lacking, total }),
        _ => (listed > 0).then_some(Finding::Partial { listed, total }),
    }
}

fn unique_coverage(checked: &mut Checked, space: Space) -> Option<Finding> {
    let (classes, twins) = classes(checked);
    if let Some((count, line, first_line)) = checked.summary(&mut twins.into_iter()) {
        checked.report.findings.push(Finding::Twins { count, line, first_line });
    }
    let Some(total) = space.unique_total() else { return Some(Finding::TotalUnknown) };
    match total.count.saturating_sub(classes.len() as u64) {
        0 => Some(Finding::CompleteUnique(total)),
        count => {
            draw_missing(checked, space, usize::MAX, &|board| board.class_key(), Some(classes));
            Some(Finding::Missing { count, total })
        }
    }
}

/// The first board of each class, and each later one with that first.
fn classes(checked: &Checked) -> (Seen, Vec<(usize, usize)>) {
    let (mut classes, mut twins) = (Seen::new(), Vec::new());
    for index in
        (0..checked.boards.len()).filter(|&index| checked.verdicts[index] == Verdict::Right)
    {
        let first =
            *classes.entry(checked.boards.get(index).class_key()).or_insert(index as u32) as usize;
        twins.extend((first != index).then_some((index, first)));
    }
    (classes, twins)
}

/// Looks among the first `among` solutions for those whose key is not yet seen.
fn draw_missing(
    checked: &mut Checked,
    space: Space,
    mut among: usize,
    key: &dyn Fn(Board) -> u64,
    seen: Option<Seen>,
) {
    let mut seen = seen.unwrap_or_else(|| checked.seen.clone());
    let missing = &mut checked.report.missing;
    space.each(BUDGET + 200 * seen.len() as u64, &mut |board| {
        if seen.insert(key(board), 0).is_none() {
            missing.push(board.drawing());
        }
        among = among.saturating_sub(1);
        missing.len() < MISSING_SHOWN && among > 0
    });
}

/// Whether a search by rows, by columns, from the right or by swapping finds these first.
/// A knight's order of moves is the student's own, so any tours may be the first.
fn is_first(checked: &Checked, space: Space) -> bool {
    let count = checked.seen.len();
    let are_listed = |keys: Vec<u64>| keys.iter().all(|key| checked.seen.contains_key(key));
    space.puzzle == Puzzle::Knight
        || [Turn::NONE, Turn::TRANSPOSE, Turn::MIRROR, Turn::FLIP]
            .into_iter()
            .any(|turn| are_listed(space.first_keys(count, turn)))
        || Givens::new(space.size.rows, &space.task.fixed, &space.task.blocked).is_ok_and(
            |givens| {
                let mut run = Run::new(&Setup {
                    problem: Problem::Queens(givens, Algorithm::Swap),
                    goal: Goal::All,
                });
                let mut keys = Vec::new();
                while keys.len() < count
                    && run.counters().step < BUDGET
                    && let Some(event) = run.step()
                {
                    if event == Event::Solution {
                        let queens = run.path().into_iter().chain(space.task.fixed.iter().copied());
                        let marks: Vec<Mark> =
                            queens.map(|square| Mark { square, step: 0 }).collect();
                        keys.push(
                            Board { line: 0, size: space.size, marks: &marks }.key(Turn::NONE),
                        );
                    }
                }
                keys.len() == count && are_listed(keys)
            },
        )
}

impl Checked {
    /// How many boards echo an earlier one, and the lines of the first such pair.
    fn summary(&self, echoes: &mut dyn Iterator<Item = (usize, usize)>) -> Option<(u32, u32, u32)> {
        let (echo, first) = echoes.next()?;
        Some((1 + echoes.count() as u32, self.boards.get(echo).line, self.boards.get(first).line))
    }
}
