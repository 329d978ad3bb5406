//! Finds the first fault of a board in time proportional to its pieces.

use crate::boards::Board;
use crate::options::{MAX_SIDE, Puzzle, Task};
use crate::report::{Fault, Mark, Obstacle};
use solver::Size;
use solver::puzzles::knight::is_knight_move;
use solver::puzzles::queens::{Conflict, conflicts};

/// Whether the task's squares are on the board, and its queens safe from each other.
pub(crate) fn check_task(puzzle: Puzzle, size: Size, task: &Task) -> Result<(), Obstacle> {
    let Task { fixed, blocked, start, .. } = task;
    let is_sound = match puzzle {
        Puzzle::Queens => {
            fixed.iter().chain(blocked).all(|&square| size.contains(square))
                && conflicts(fixed).next().is_none()
        }
        Puzzle::Knight => start.is_none_or(|start| size.contains(start)),
    };
    if is_sound { Ok(()) } else { Err(Obstacle::BadTask) }
}

#[derive(Clone)]
pub(crate) struct Referee {
    puzzle: Puzzle,
    /// By line or by square: the board that last used it, and with which of its marks.
    taken: Vec<(u32, u32)>,
    round: u32,
}

impl Referee {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, taken: Vec::new(), round: 0 }
    }

    /// By the rules of the puzzle alone.
    pub(crate) fn fault(&mut self, board: &Board) -> Option<Fault> {
        self.round += 1;
        if board.marks.is_empty() {
            return Some(Fault::Blank);
        }
        match self.puzzle {
            Puzzle::Queens => self.queens_fault(board),
            Puzzle::Knight => self.tour_fault(board),
        }
    }

    pub(crate) fn fault_in_task(&mut self, board: &Board, task: &Task) -> Option<Fault> {
        let fault = self.fault(board);
        let (Some(first), Some(last)) = (board.marks.first(), board.marks.last()) else {
            return fault;
        };
        let (first, last) = (first.square, last.square);
        let squares = || board.squares();
        fault.or_else(|| match self.puzzle {
            Puzzle::Queens => {
                let missing =
                    task.fixed.iter().find(|&&fixed| squares().all(|queen| queen != fixed));
                let blocked = squares().find(|queen| task.blocked.contains(queen));
                blocked.map(Fault::OnBlocked).or(missing.copied().map(Fault::FixedMissing))
            }
            Puzzle::Knight if task.start.is_some_and(|start| start != first) => {
                Some(Fault::WrongStart(first))
            }
            Puzzle::Knight => (task.closed && first != last && !is_knight_move(last, first))
                .then_some(Fault::NotClosed { first, last }),
        })
    }

    /// Gives `slot` to a mark, and says which mark of this board had it before.
    fn take(&mut self, slot: usize, index: usize) -> Option<usize> {
        if slot >= self.taken.len() {
            self.taken.resize(slot + 1, (0, 0));
        }
        let (round, owner) = std::mem::replace(&mut self.taken[slot], (self.round, index as u32));
        (round == self.round).then_some(owner as usize)
    }

    fn queens_fault(&mut self, Board { size, marks, .. }: &Board) -> Option<Fault> {
        let n = usize::from(size.rows);
        if let Some(index) = marks.iter().position(|mark| !size.contains(mark.square)) {
            return Some(Fault::OffBoard(index as u32 + 1));
        }
        if marks.len() > n {
            return Some(Fault::TooMany(marks.len() as u32));
        }
        for (index, &Mark { square, .. }) in marks.iter().enumerate() {
            let (row, col) = (usize::from(square.row), usize::from(square.col));
            for slot in [row, n + col, 2 * n + row + col, 5 * n + row - col] {
                if let Some(earlier) = self.take(slot, index) {
                    let clash = Conflict::between(square, marks[earlier].square);
                    return Some(clash.map_or(Fault::SameSquare(square), Fault::Clash));
                }
            }
        }
        (marks.len() < n).then_some(Fault::TooFew(marks.len() as u32))
    }

    fn tour_fault(&mut self, Board { size, marks, .. }: &Board) -> Option<Fault> {
        if marks[0].step > 1 {
            return Some(Fault::StepMissing(1));
        }
        for (index, &Mark { square, step }) in marks.iter().enumerate() {
            if !size.contains(square) {
                return Some(Fault::OffBoard(index as u32 + 1));
            }
            if let Some(twin) = marks.get(index + 1).filter(|next| next.step == step) {
                return Some(Fault::StepTwice { step, a: square, b: twin.square });
            }
            if let Some(last) = index.checked_sub(1).map(|index| marks[index]) {
                if step != last.step + 1 {
                    return Some(Fault::StepMissing(last.step + 1));
                } else if !is_knight_move(last.square, square) {
                    return Some(Fault::Jump { step, from: last.square, to: square });
                }
            }
            // A closed tour may name its start again at the end.
            let is_home =
                index == size.area() && index + 1 == marks.len() && square == marks[0].square;
            let is_huge = size.rows.max(size.cols) > MAX_SIDE;
            if !is_huge && self.take(size.index(square), index).is_some() && !is_home {
                return Some(Fault::Revisit { step, square });
            }
        }
        let last = marks[marks.len() - 1].square;
        (marks.len() < size.area())
            .then_some(Fault::Unfinished { visited: marks.len() as u32, last })
    }
}
