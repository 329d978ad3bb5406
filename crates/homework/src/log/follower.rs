//! Follows a log beside the rules, to its first slip.

use super::moves::Move;
use crate::boards::Board;
use crate::options::{Puzzle, Task};
use crate::report::{Fault, Mark, Slip};
use crate::rules::referee::Referee;
use solver::engine::Course;
use solver::puzzles::knight::{is_knight_move, moves_from};
use solver::puzzles::queens::Conflict;
use solver::{MAX_SIDE, Size, Square};

pub(super) struct Follower<'a> {
    task: &'a Task,
    puzzle: Puzzle,
    size: Size,
    by_columns: bool,
    stack: Vec<Mark>,
    /// For each call, the squares that it has tried.
    tried: Vec<Vec<Square>>,
    pub(super) solutions: u32,
    /// Whether every call so far has tried its squares in ascending order.
    is_ascending: bool,
    /// The first placement that leapt over a safe square.
    passed_over: Option<(usize, Slip)>,
}

impl<'a> Follower<'a> {
    pub(super) fn new(size: Size, course: Course, task: &'a Task) -> Self {
        Self {
            task,
            puzzle: if course == Course::Tour { Puzzle::Knight } else { Puzzle::Queens },
            size,
            by_columns: course == Course::Columns,
            stack: Vec::new(),
            tried: vec![Vec::new()],
            solutions: 0,
            is_ascending: true,
            passed_over: None,
        }
    }

    /// The first slip, with the index of its move.
    pub(super) fn follow(&mut self, moves: &[Move]) -> Option<(usize, Slip)> {
        let last_placing = moves.iter().rposition(|step| step.is_placing).unwrap_or(0);
        let mut referee = Referee::new(self.puzzle);
        let slip = moves.iter().enumerate().find_map(|(at, step)| {
            let slip = match step.is_placing {
                true => self.place(at, step.square, &mut referee),
                // A search that stops at a solution may clear the board on its way out.
                false => self.remove(step.square, at > last_placing && self.solutions > 0),
            };
            slip.map(|slip| (at, slip))
        });
        // A leap is a slip only in a search that starts from the edge and never turns back.
        let is_ordered = self.is_ascending && moves[0].square == Square::new(0, 0);
        let leap =
            if is_ordered && self.puzzle == Puzzle::Queens { self.passed_over } else { None };
        let last = moves.len() - 1;
        let never_returns = self.stack.len() == moves.len() && self.solutions == 0;
        let is_stuck = self.puzzle == Puzzle::Knight
            && never_returns
            && slip.is_none()
            && self.open().is_empty();
        leap.or(slip).or(is_stuck.then_some((last, Slip::GivesUp(moves[last].square))))
    }

    fn place(&mut self, at: usize, square: Square, referee: &mut Referee) -> Option<Slip> {
        let depth = self.stack.len();
        if let Some(top) = self.stack.last().map(|mark| mark.square) {
            let has_moved_on = match self.puzzle {
                Puzzle::Queens => {
                    usize::from(if self.by_columns { square.col } else { square.row }) < depth
                }
                Puzzle::Knight => {
                    !is_knight_move(top, square)
                        && self.open().iter().all(|open| self.tried[depth].contains(open))
                        && self.stack.iter().any(|mark| is_knight_move(mark.square, square))
                }
            };
            if has_moved_on {
                return Some(Slip::MissingUndo(top));
            }
        }
        if self.passed_over.is_none() && self.puzzle == Puzzle::Queens {
            self.passed_over =
                self.untried().filter(|&safe| safe < square).map(|safe| (at, Slip::Skipped(safe)));
        }
        self.is_ascending &= self.tried[depth].last().is_none_or(|&last| last < square);
        self.tried[depth].push(square);
        self.tried.push(Vec::new());
        let step = if self.puzzle == Puzzle::Knight { depth as u32 + 1 } else { 0 };
        self.stack.push(Mark { square, step });
        let is_queen = self.puzzle == Puzzle::Queens;
        if is_queen && self.task.blocked.contains(&square) {
            return Some(Slip::Illegal(Fault::OnBlocked(square)));
        }
        match referee.fault(&Board { line: 0, size: self.size, marks: self.stack.clone() }) {
            // A program may look for the fixed queens only once the board is full.
            None if is_queen && !self.task.fixed.iter().all(|&queen| self.holds(queen)) => {}
            None => self.solutions += 1,
            Some(Fault::TooFew(_) | Fault::Unfinished { .. }) => {}
            Some(fault) => return Some(Slip::Illegal(fault)),
        }
        None
    }

    fn remove(&mut self, square: Square, is_leaving: bool) -> Option<Slip> {
        let Some(top) = self.stack.last() else {
            return Some(Slip::NothingToRemove(square));
        };
        if !self.holds(square) {
            return Some(Slip::NothingToRemove(square));
        }
        if top.square != square {
            return Some(Slip::MissingUndo(top.square));
        }
        if let Some(safe) = self.untried()
            && !is_leaving
        {
            return Some(Slip::Skipped(safe));
        }
        self.stack.pop();
        self.tried.pop();
        // The first call may try any number of squares, and only its last one matters.
        if let [first] = &mut self.tried[..] {
            first.drain(..first.len().saturating_sub(MAX_SIDE.into()));
        }
        None
    }

    fn holds(&self, square: Square) -> bool {
        self.stack.iter().any(|mark| mark.square == square)
    }

    /// The squares where the running call could legally place.
    fn open(&self) -> Vec<Square> {
        let pieces = || self.stack.iter().map(|mark| mark.square);
        let depth = self.stack.len() as u16;
        match self.puzzle {
            Puzzle::Queens => {
                (0..self.size.cols)
                    .map(|at| {
                        if self.by_columns {
                            Square::new(at, depth)
                        } else {
                            Square::new(depth, at)
                        }
                    })
                    .filter(|&square| {
                        let mut queens = pieces().chain(self.task.fixed.iter().copied());
                        self.size.contains(square)
                            && !self.task.blocked.contains(&square)
                            && queens.all(|queen| Conflict::between(square, queen).is_none())
                    })
                    .collect()
            }
            Puzzle::Knight => (pieces().next_back().into_iter())
                .flat_map(|head| moves_from(self.size, head))
                .filter(|&square| pieces().all(|visited| visited != square))
                .collect(),
        }
    }

    fn untried(&self) -> Option<Square> {
        self.open().into_iter().find(|square| !self.tried[self.stack.len()].contains(square))
    }
}
