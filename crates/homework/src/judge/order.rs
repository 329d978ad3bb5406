//! Whether some of the solutions are the first ones, a sample, or an attempt at all of them.

use crate::boards::{Board, Turn};
use crate::options::Puzzle;
use crate::report::Mark;
use crate::rules::space::{BUDGET, Space};
use solver::engine::{Event, Goal, Run};
use solver::puzzles::queens::{Algorithm, Givens};
use solver::puzzles::{Problem, Setup};

/// "The first three" is a common task, though three are most of the four solutions of 6×6.
const ALWAYS_FEW: u64 = 5;
const MOST_FEW: u64 = 100;
/// A judge may ask for some solutions by their numbers.
const MOST_SAMPLED: u64 = 10;

/// Whether a program that was not asked for all the solutions might print just this many.
pub(super) fn are_few(listed: u64, total: u64, are_first: &dyn Fn() -> bool) -> bool {
    let is_sample = listed == 1 || (listed <= MOST_SAMPLED && listed * 4 <= total);
    let is_beginning = listed <= ALWAYS_FEW || (listed <= MOST_FEW && listed * 3 <= total);
    is_sample || (is_beginning && are_first())
}

/// Whether a search by rows, by columns, from the far side or by swapping finds `count` listed
/// solutions first. `None` where it would take too long.
/// A knight's order of moves is the student's own, so any tours may be the first.
pub(super) fn are_first(
    space: Space,
    count: usize,
    is_listed: &dyn Fn(u64) -> bool,
) -> Option<bool> {
    if space.puzzle == Puzzle::Knight {
        return Some(true);
    }
    for turn in [Turn::NONE, Turn::TRANSPOSE, Turn::MIRROR, Turn::FLIP] {
        if space.leading(count, &|board| is_listed(board.key(turn)))? == count {
            return Some(true);
        }
    }
    Some(are_first_by_swapping(space, count, is_listed))
}

fn are_first_by_swapping(space: Space, count: usize, is_listed: &dyn Fn(u64) -> bool) -> bool {
    let Space { size, task, .. } = space;
    let Ok(givens) = Givens::new(size.rows, &task.fixed, &task.blocked) else { return false };
    let mut run =
        Run::new(&Setup { problem: Problem::Queens(givens, Algorithm::Swap), goal: Goal::All });
    let mut found = 0;
    while found < count
        && run.counters().step < BUDGET
        && let Some(event) = run.step()
    {
        if event != Event::Solution {
            continue;
        }
        let queens = run.path().into_iter().chain(task.fixed.iter().copied());
        let marks = queens.map(|square| Mark { square, step: 0 }).collect();
        if !is_listed(Board { line: 0, size, marks }.key(Turn::NONE)) {
            return false;
        }
        found += 1;
    }
    found == count
}
