//! Broken knight's searches. The student's order of moves is unknown, so none can be run again
//! to compare: each is known by signs that hold at every step of the tour.

use super::trace::{Trace, offset};
use crate::bug::{Bug, Cause};
use crate::judge::judgement::{Judgement, Verdict};
use crate::options::Shape;
use crate::report::Finding;
use solver::Square;
use solver::puzzles::knight::is_knight_move;
use std::collections::HashSet;

/// A shorter path fits any rule by chance.
const LEAST_TELLING_STEPS: usize = 8;
const MOST_TOURS_STUDIED: usize = 200;

/// The one bug that every wrong tour shows.
pub(super) fn cause(judgement: &Judgement) -> Option<Cause> {
    let report = &judgement.report;
    let has_other_fault = |finding: &Finding| matches!(finding, Finding::OtherStart { .. });
    let is_grid = report.reading.shape == Shape::StepGrids;
    let mut shown = None;
    for board in judgement.boards_that_are(Verdict::Wrong).take(MOST_TOURS_STUDIED) {
        let bug = bug_in(&Trace::of(&board)?, is_grid, judgement.task.start)?;
        if *shown.get_or_insert(bug) != bug {
            return None;
        }
    }
    // Only a start that was written over explains a tour that begins elsewhere.
    if report.findings.iter().any(has_other_fault) && shown != Some(Bug::StartRevisited) {
        return None;
    }
    shown.map(Cause::by_signs)
}

fn bug_in(trace: &Trace, is_grid: bool, start: Option<Square>) -> Option<Bug> {
    if !trace.is_path() {
        return of_broken_numbering(trace);
    }
    match (&trace.jumps()[..], &trace.revisits()[..]) {
        ([], []) => of_short_path(trace, is_grid, start),
        ([], revisits) => of_revisits(trace, revisits),
        (jumps, []) => of_jumps(trace, jumps),
        _ => None,
    }
}

/// A grid in which a step is lacking or doubled.
fn of_broken_numbering(trace: &Trace) -> Option<Bug> {
    let (first, last) = (trace.marks[0].step, trace.marks[trace.marks.len() - 1].step);
    let area = trace.size.area();
    let has_twins = trace.marks.windows(2).filter(|two| two[0].step == two[1].step).count() > 1;
    // Abandoned branches make a tree: each step is one move from a square with the step before.
    let is_tree = trace.marks[1..]
        .iter()
        .all(|mark| trace.steps_around(mark.square).any(|step| step + 1 == mark.step));
    if has_twins && is_tree && first <= 1 {
        return Some(Bug::NoUndo);
    }
    // Later steps write over earlier ones, on the few squares that the knight keeps to.
    let moves_on = trace.marks[..trace.marks.len() - 1]
        .iter()
        .all(|mark| trace.steps_around(mark.square).any(|step| step > mark.step));
    if moves_on && (area - 1..=area).contains(&(last as usize)) && trace.marks.len() * 2 <= area {
        return Some(Bug::NoVisitedTest);
    }
    let path = trace.path_through_start()?;
    let is_sound = path.windows(2).all(|two| is_knight_move(two[0], two[1]));
    if is_sound && path.len() == area && last as usize + 1 == area {
        Some(Bug::StartRevisited)
    } else {
        None
    }
}

/// Every move is legal, and the path stops short.
fn of_short_path(trace: &Trace, is_grid: bool, start: Option<Square>) -> Option<Bug> {
    let steps = trace.marks.len();
    match trace.size.area() - steps {
        0 => None,
        // A base case or a print loop that is off by one also stops one short.
        1 if is_grid && hides_its_start(trace, start) => Some(Bug::StartRevisited),
        1 => None,
        _ if steps < LEAST_TELLING_STEPS || start.is_some_and(|start| start != trace.square(0)) => {
            None
        }
        // A knight that never turns back may miss an edge by chance.
        _ => match (avoids_an_edge(trace), of_dead_end(trace)) {
            (true, None) => Some(Bug::EdgeNeverEntered),
            (true, Some(_)) => None,
            (false, bug) => bug,
        },
    }
}

fn of_dead_end(trace: &Trace) -> Option<Bug> {
    if !trace.is_stuck() {
        None
    } else if trace.is_greedy() {
        Some(Bug::GreedyDeadEnd)
    } else if trace.takes_first_open_moves() {
        Some(Bug::NeverBacksUp)
    } else {
        None
    }
}

/// Whether step 1 is a move from the real start, on which a later step was written.
fn hides_its_start(trace: &Trace, start: Option<Square>) -> bool {
    let first = trace.square(0);
    if trace.marks[0].step != 1 {
        return false;
    }
    if let Some(start) = start {
        return is_knight_move(start, first) && trace.is_visited(start);
    }
    let size = trace.size;
    let is_corner =
        |at: Square| [0, size.rows - 1].contains(&at.row) && [0, size.cols - 1].contains(&at.col);
    let is_usual_start = |at: Square| {
        at.row == 0 || is_corner(at) || at == Square::new(size.rows / 2, size.cols / 2)
    };
    trace.is_stuck()
        && !trace.is_greedy()
        && !is_usual_start(first)
        && trace.overwritten_start().is_some_and(is_usual_start)
}

/// Whether the knight covers most of the board, and never enters one of its edges.
fn avoids_an_edge(trace: &Trace) -> bool {
    let size = trace.size;
    let edges: [&dyn Fn(Square) -> bool; 4] =
        [&|at| at.row == 0, &|at| at.col == 0, &|at| at.row == size.rows - 1, &|at| {
            at.col == size.cols - 1
        }];
    // The start is set before any test.
    let is_avoided =
        |edge: &&dyn Fn(Square) -> bool| !trace.marks[1..].iter().any(|mark| edge(mark.square));
    let avoided: Vec<_> = edges.into_iter().filter(is_avoided).collect();
    let inside: Vec<Square> =
        size.squares().filter(|&at| !avoided.iter().any(|edge| edge(at))).collect();
    let visited = inside.iter().filter(|&&at| trace.is_visited(at)).count();
    // A whole tour inside an empty row and column may be a right one, printed with its unused row 0.
    let may_be_padding =
        visited == inside.len() && visited == trace.marks.len() && avoided.len() > 1;
    !avoided.is_empty() && visited * 3 >= inside.len() * 2 && !may_be_padding
}

fn of_revisits(trace: &Trace, revisits: &[usize]) -> Option<Bug> {
    let steps = trace.marks.len();
    if let [only] = *revisits {
        let is_start = trace.square(only) == trace.square(0);
        return if is_start && steps == trace.size.area() {
            Some(Bug::StartRevisited)
        } else {
            None
        };
    }
    // A search that prints as it backs up also returns to squares, but never goes round in circles.
    let circles =
        |period: usize| (steps / 2..steps).all(|at| trace.square(at) == trace.square(at - period));
    if (2..=steps / 6).take(16).any(circles) { Some(Bug::NoVisitedTest) } else { None }
}

fn of_jumps(trace: &Trace, jumps: &[usize]) -> Option<Bug> {
    let offset_to = |at: usize| offset(trace.square(at - 1), trace.square(at));
    let used: HashSet<(i32, i32)> = (1..trace.marks.len()).map(offset_to).collect();
    let illegal: HashSet<(i32, i32)> = jumps.iter().map(|&at| offset_to(at)).collect();
    // A table has eight entries, and a wrong one is a small offset that is taken again and again.
    let are_small = illegal.iter().all(|&(down, across)| down.abs().max(across.abs()) <= 3);
    let is_mistyped = used.len() <= 8 && are_small && jumps.len() > illegal.len();
    // `dx[i]` with `dy[j]` pairs any 1 or 2 with any other.
    let is_crossed = jumps.len() * 5 >= trace.marks.len()
        && illegal.iter().all(|&(down, across)| down.abs() == across.abs() && down.abs() <= 2);
    let could_be_table = used.len() <= 8 && are_small;
    match (is_mistyped || is_crossed, resumes_after_dead_ends(trace)) {
        (true, false) => Some(Bug::WrongMoveTable),
        (false, true) if !could_be_table && (jumps.len() > 1 || !are_small) => Some(Bug::NoUndo),
        _ => None,
    }
}

/// Whether, at each dead end, the knight goes on from the last square that still has a move.
fn resumes_after_dead_ends(trace: &Trace) -> bool {
    let mut calls = vec![trace.square(0)];
    for made in 1..trace.marks.len() {
        while calls.pop_if(|top| trace.open(*top, made).next().is_none()).is_some() {}
        if !calls.last().is_some_and(|&top| is_knight_move(top, trace.square(made))) {
            return false;
        }
        calls.push(trace.square(made));
    }
    true
}
