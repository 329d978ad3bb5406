//! Broken knight's searches. The student's order of moves is unknown, so none is certain.

use super::likely;
use crate::boards::Board;
use crate::judge::Referee;
use crate::{Bug, Cause, Checked, Fault, Mark, Puzzle, Shape};
use solver::knight::{is_knight_move, moves_from};
use solver::{Size, Square};

pub(super) fn of_boards(checked: &Checked) -> Vec<Cause> {
    let Some(trace) = checked.first_wrong().and_then(Trace::of) else { return Vec::new() };
    let board = Board { line: 0, size: trace.size, marks: trace.marks };
    let Some(fault) = Referee::new(Puzzle::Knight).fault(board) else { return Vec::new() };
    let is_grid = checked.report.reading.shape == Shape::StepGrids;
    let bugs = match fault {
        Fault::Unfinished { visited, last } => {
            let is_stuck = trace.onward(last, visited as usize) == 0;
            let is_one_short = visited as usize + 1 == board.size.area();
            let hides_start = is_grid && is_one_short && trace.overwritten_start().is_some();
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
        Fault::StepMissing(step) if trace.second_zero(step).is_some() => vec![Bug::StartRevisited],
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

/// A wrong tour, with the order of its visits.
pub(crate) struct Trace<'a> {
    size: Size,
    marks: &'a [Mark],
    /// By square, the index of the first mark on it.
    first_visit: Vec<usize>,
}

impl<'a> Trace<'a> {
    /// `None` if the knight leaves the board.
    pub(crate) fn of(Board { size, marks, .. }: Board<'a>) -> Option<Self> {
        if !marks.iter().all(|mark| size.contains(mark.square)) {
            return None;
        }
        let mut first_visit = vec![usize::MAX; size.area()];
        for (index, mark) in marks.iter().enumerate().rev() {
            first_visit[size.index(mark.square)] = index;
        }
        Some(Self { size, marks, first_visit })
    }

    /// The knight's whole path, with a start that was taken for unvisited put back in it.
    pub(crate) fn path_through_start(&self) -> Option<Vec<Square>> {
        let mut path: Vec<Square> = self.marks.iter().map(|mark| mark.square).collect();
        let gap = self.marks.windows(2).position(|two| two[1].step > two[0].step + 1);
        if let Some(before) = gap {
            let start = self.second_zero(self.marks[before].step + 1)?;
            path.insert(before + 1, start);
            path.insert(0, start);
        } else if !path[1..].contains(&path[0]) {
            path.insert(0, self.overwritten_start()?);
        }
        Some(path)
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

    /// A later step that lies where a step 0 could have been. A corner is the usual start.
    fn overwritten_start(&self) -> Option<Square> {
        let later = self.marks.iter().skip(2).map(|mark| mark.square);
        later.filter(|&square| is_knight_move(square, self.marks[0].square)).min()
    }

    /// An empty square that joins the steps on both sides of the missing one, and step 1.
    fn second_zero(&self, missing: u32) -> Option<Square> {
        let beside = |square: Square, step: u32| {
            moves_from(self.size, square)
                .any(|to| self.marks.get(self.visit(to)).is_some_and(|mark| mark.step == step))
        };
        self.size.squares().find(|&square| {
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
