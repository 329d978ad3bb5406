//! Broken knight's searches. The student's order of moves is unknown, so none is certain.

use super::likely;
use crate::boards::Board;
use crate::judge::{Referee, Verdict};
use crate::{Bug, Cause, Checked, Fault, Mark, Puzzle, Shape};
use solver::knight::{is_knight_move, moves_from};
use solver::{Size, Square};

pub(super) fn of_boards(checked: &Checked) -> Vec<Cause> {
    let first_wrong = checked.verdicts.iter().position(|&verdict| verdict == Verdict::Wrong);
    let board = checked.boards.get(first_wrong.unwrap_or(0));
    let is_on_board = board.marks.iter().all(|mark| board.size.contains(mark.square));
    let Some(fault) = Referee::new(Puzzle::Knight).fault(board).filter(|_| is_on_board) else {
        return Vec::new();
    };
    let trace = Trace::of(board);
    let is_grid = checked.report.reading.shape == Shape::StepGrids;
    let bugs = match fault {
        Fault::Unfinished { visited, last } => {
            let is_stuck = trace.onward(last, visited as usize) == 0;
            let is_one_short = visited as usize + 1 == board.size.area();
            let hides_start = is_grid && is_one_short && trace.may_hide_start();
            let is_greedy = is_stuck && trace.is_greedy();
            let likely = [
                (Bug::GreedyDeadEnd, is_greedy),
                (Bug::StartRevisited, hides_start),
                (Bug::GreedyDeadEnd, is_stuck && !is_greedy),
                (Bug::OffByOnePrint, !is_stuck && is_one_short),
                (Bug::WrongMoveTable, !is_stuck && !is_one_short && visited > 2),
            ];
            likely.into_iter().filter(|&(_, fits)| fits).map(|(bug, _)| bug).collect()
        }
        Fault::StepMissing(step) if trace.zero_fits(step) => vec![Bug::StartRevisited],
        Fault::Revisit { square, .. }
            if square == board.marks[0].square && trace.jumps().next().is_none() =>
        {
            vec![Bug::StartRevisited]
        }
        Fault::StepTwice { .. } | Fault::StepMissing(_) if trace.is_tree() => vec![Bug::NoUndo],
        Fault::Jump { .. } => {
            let resumes =
                trace.jumps().all(|at| trace.visited_neighbours(board.marks[at].square, at) > 0);
            let is_after_dead_end = |at: usize| trace.onward(board.marks[at - 1].square, at) == 0;
            let is_undoless = resumes && trace.jumps().take(3).all(is_after_dead_end);
            // A table's wrong entry is a small offset, and a jump back from a dead end need not be.
            let is_near = trace.jumps().all(|at| {
                let (from, to) = (board.marks[at - 1].square, board.marks[at].square);
                from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) <= 3
            });
            let is_table = !is_undoless || (is_near && trace.jumps().count() <= 2);
            [(Bug::NoUndo, is_undoless), (Bug::WrongMoveTable, is_table)]
                .into_iter()
                .filter_map(|(bug, fits)| fits.then_some(bug))
                .collect()
        }
        _ => Vec::new(),
    };
    bugs.into_iter().map(likely).collect()
}

struct Trace<'a> {
    size: Size,
    marks: &'a [Mark],
    /// By square, the index of the first mark on it.
    first_visit: Vec<usize>,
}

impl<'a> Trace<'a> {
    fn of(Board { size, marks, .. }: Board<'a>) -> Self {
        let mut first_visit = vec![usize::MAX; size.area()];
        for (index, mark) in marks.iter().enumerate().rev() {
            first_visit[size.index(mark.square)] = index;
        }
        Self { size, marks, first_visit }
    }

    fn visit(&self, square: Square) -> usize {
        self.first_visit[self.size.index(square)]
    }

    /// The moves from `square` that were still open after `made` steps.
    fn onward(&self, square: Square, made: usize) -> usize {
        moves_from(self.size, square).filter(|&to| self.visit(to) >= made).count()
    }

    fn visited_neighbours(&self, square: Square, made: usize) -> usize {
        moves_from(self.size, square).filter(|&to| self.visit(to) < made).count()
    }

    /// The indices of the marks that no knight's move reaches.
    fn jumps(&self) -> impl Iterator<Item = usize> {
        (1..self.marks.len())
            .filter(|&at| !is_knight_move(self.marks[at - 1].square, self.marks[at].square))
    }

    /// Whether every move goes to a square with the fewest ways on.
    fn is_greedy(&self) -> bool {
        (1..self.marks.len()).all(|made| {
            let open = moves_from(self.size, self.marks[made - 1].square)
                .filter(|&to| self.visit(to) >= made);
            open.map(|to| self.onward(to, made)).min()
                == Some(self.onward(self.marks[made].square, made))
        })
    }

    /// Whether a later step lies where a step 0 could have been.
    fn may_hide_start(&self) -> bool {
        self.marks.iter().skip(2).any(|mark| is_knight_move(mark.square, self.marks[0].square))
    }

    /// Whether an empty square joins the steps on both sides of the missing one, and step 1.
    fn zero_fits(&self, missing: u32) -> bool {
        let beside = |square: Square, step: u32| {
            moves_from(self.size, square)
                .any(|to| self.marks.get(self.visit(to)).is_some_and(|mark| mark.step == step))
        };
        self.size.squares().any(|square| {
            self.visit(square) == usize::MAX
                && [1, missing - 1, missing + 1].iter().all(|&step| beside(square, step))
        })
    }

    /// Whether each step is one move from a square with the step before, as abandoned branches are.
    fn is_tree(&self) -> bool {
        self.marks.iter().filter(|mark| mark.step > self.marks[0].step).all(|mark| {
            moves_from(self.size, mark.square).any(|to| {
                self.marks.get(self.visit(to)).is_some_and(|other| other.step + 1 == mark.step)
            })
        })
    }
}
