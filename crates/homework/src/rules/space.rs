//! How many solutions a task has, and which.

use crate::boards::Board;
use crate::bug::Bug;
use crate::options::{Pulse, Puzzle, Task};
use crate::report::{Mark, Total};
use solver::puzzles::knight::{NoTour, Walk, is_knight_move, moves_from};
use solver::puzzles::queens::Line;
use solver::{MAX_SIDE, Size, Square};

/// OEIS A000170, from n = 1.
const QUEENS: [u64; 20] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2680,
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
];
/// OEIS A002562, from n = 1.
const UNIQUE_QUEENS: [u64; 16] =
    [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955];
/// Directed tours of 6×6: OEIS A165134, and A001230 in both directions from one square.
const SIX_BY_SIX: u64 = 6_637_920;
const SIX_BY_SIX_CLOSED: u64 = 2 * 9862;

/// The placements that one search may make: some tenths of a second.
pub(crate) const BUDGET: u64 = 20_000_000;
const PULSE_PLACEMENTS: u64 = 1 << 20;

pub(crate) fn published(n: u16) -> Option<u64> {
    QUEENS.get(usize::from(n).checked_sub(1)?).copied()
}

/// The solutions of one puzzle on one board.
#[derive(Clone, Copy)]
pub(crate) struct Space<'a> {
    pub(crate) puzzle: Puzzle,
    pub(crate) size: Size,
    pub(crate) task: &'a Task,
    pub(crate) start: Option<Square>,
    /// The test that a broken queens search leaves out, or the undo.
    pub(crate) bug: Option<Bug>,
    pub(crate) pulse: Pulse<'a>,
}

/// Takes a solution, and says whether to go on.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(&Board) -> bool;

impl<'a> Space<'a> {
    pub(crate) fn new(puzzle: Puzzle, size: Size, task: &'a Task, pulse: Pulse<'a>) -> Self {
        Self { puzzle, size, task, start: task.start, bug: None, pulse }
    }

    /// `None` when there are too many to count here and no figure is published.
    pub(crate) fn total(self) -> Option<Total> {
        let known = match self.puzzle {
            Puzzle::Queens if self.task.has_givens() || self.size.rows <= 12 => None,
            Puzzle::Queens => Some(published(self.size.rows)?),
            Puzzle::Knight if self.size != Size::square(6) => None,
            Puzzle::Knight => match (self.task.closed, self.start) {
                (true, Some(_)) => Some(SIX_BY_SIX_CLOSED),
                (true, None) => Some(SIX_BY_SIX_CLOSED * 36),
                (false, start) => Some(start.is_none().then_some(SIX_BY_SIX)?),
            },
        };
        let published = known.is_some();
        Some(Total { count: known.or_else(|| self.count(u64::MAX))?, published })
    }

    /// Programs list the tours from one square, so that is the task unless the text shows otherwise.
    pub(crate) fn shared_start(self, boards: impl Iterator<Item = Board>) -> Option<Square> {
        if self.start.is_some() || self.puzzle == Puzzle::Queens {
            return self.start;
        }
        let mut starts = boards.map(|board| board.squares().next());
        let first = starts.next()?;
        if starts.all(|start| start == first) { first } else { None }
    }

    /// Up to rotation and reflection.
    pub(crate) fn unique_total(self) -> Option<Total> {
        if self.puzzle == Puzzle::Queens && !self.task.has_givens() && self.size.rows > 12 {
            let count = *UNIQUE_QUEENS.get(usize::from(self.size.rows) - 1)?;
            return Some(Total { count, published: true });
        }
        let mut classes = std::collections::HashSet::new();
        let is_whole = self.each(BUDGET, &mut |board| {
            classes.insert(board.class_key());
            true
        });
        is_whole.then_some(Total { count: classes.len() as u64, published: false })
    }

    /// `None` when there are more than `most`, or the budget runs out.
    pub(crate) fn count(self, most: u64) -> Option<u64> {
        let mut count = 0;
        let is_whole = self.each(BUDGET, &mut |_| {
            count += 1;
            count <= most
        });
        is_whole.then_some(count)
    }

    /// How many of the first `most` solutions pass the test before one fails it.
    /// `None` when the budget runs out.
    pub(crate) fn leading(self, most: usize, passes: &dyn Fn(&Board) -> bool) -> Option<usize> {
        let mut passed = 0;
        let mut has_stopped = most == 0;
        let is_whole = self.each(BUDGET + 200 * most as u64, &mut |board| {
            let goes_on = passed < most && passes(board);
            passed += usize::from(goes_on);
            has_stopped = !goes_on || passed == most;
            !has_stopped
        });
        if is_whole || has_stopped { Some(passed) } else { None }
    }

    /// Visits the solutions in the textbook's order. Whether it came to their end.
    pub(crate) fn each(self, budget: u64, visit: Visitor) -> bool {
        let mut walker = Walker {
            space: self,
            open: Vec::new(),
            touched: [0; 32],
            board: Board::new(0, self.size),
            budget,
            visit,
        };
        match self.puzzle {
            _ if self.size.rows.max(self.size.cols) > MAX_SIDE => false,
            Puzzle::Queens => walker.all_queens(),
            Puzzle::Knight => walker.all_tours(),
        }
    }
}

struct Walker<'a> {
    space: Space<'a>,
    /// The squares that the task allows in each row, or that the knight reaches from each square.
    open: Vec<u64>,
    /// By row, the squares that a queen ever stood on.
    touched: [u32; 32],
    board: Board,
    budget: u64,
    visit: Visitor<'a>,
}

impl Walker<'_> {
    fn all_queens(&mut self) -> bool {
        let Space { size, task, bug, .. } = self.space;
        self.open = vec![(1 << size.rows) - 1; size.rows.into()];
        for square in size.squares() {
            let is_attacked = |&queen: &Square| {
                solver::puzzles::queens::Conflict::between(square, queen).is_some()
            };
            if task.blocked.contains(&square) || task.fixed.iter().any(is_attacked) {
                self.open[usize::from(square.row)] &= !(1 << square.col);
            }
        }
        // What each line remembers of the rows above: everything, the last row, or nothing.
        let (all, last, none) = ([u64::MAX; 2], [0, u64::MAX], [0; 2]);
        let memory = match bug {
            Some(Bug::NoColumnCheck) => [none, all, all],
            Some(Bug::NoDiagonalCheck) => [all, none, none],
            Some(Bug::OneDiagonalMissing(Some(Line::Diagonal))) => [all, none, all],
            Some(Bug::OneDiagonalMissing(_)) => [all, all, none],
            Some(Bug::AdjacentDiagonalOnly) => [all, last, last],
            _ => [all; 3],
        };
        self.queens([0; 3], &memory)
    }

    fn queens(&mut self, attacked: [u64; 3], memory: &[[u64; 2]; 3]) -> bool {
        let row = self.board.marks.len();
        let Some(open) = self.open.get(row) else { return self.report() };
        let mut free = open & !(attacked[0] | attacked[1] | attacked[2]);
        while free != 0 {
            let col = free.trailing_zeros();
            free &= free - 1;
            self.touched[row] |= 1 << col;
            let [down, right, left] =
                [0, 1, 2].map(|line| attacked[line] & memory[line][0] | 1 << col & memory[line][1]);
            if !(self.enter(Square::new(row as u16, col as u16), 0)
                && self.queens([down, right << 1, left >> 1], memory))
            {
                return false;
            }
            self.board.marks.pop();
        }
        true
    }

    fn all_tours(&mut self) -> bool {
        let Space { size, task, start, .. } = self.space;
        let is_hopeless = |square| {
            Walk::new(size, task.closed, &[square]).map_or(true, |walk| NoTour::of(&walk).is_some())
        };
        let mut starts = size
            .squares()
            .filter(|&square| start.is_none_or(|start| start == square) && !is_hopeless(square));
        if size.area() > 32 {
            return starts.next().is_none();
        }
        let reach = |from| moves_from(size, from).fold(0, |bits, to| bits | 1 << size.index(to));
        self.open = size.squares().map(reach).collect();
        starts.all(|start| self.tours(size.index(start), (1 << size.area()) - 1))
    }

    fn tours(&mut self, at: usize, unvisited: u64) -> bool {
        let here = self.space.size.square_at(at);
        if !self.enter(here, self.board.marks.len() as u32 + 1) {
            return false;
        }
        let unvisited = unvisited & !(1 << at);
        let closes = !self.space.task.closed || is_knight_move(here, self.board.marks[0].square);
        if unvisited == 0 && closes && !self.report() {
            return false;
        }
        // A neighbour with no other way in has to come next, and would end the tour.
        let neighbours = bits(self.open[at] & unvisited);
        let is_stranding = unvisited.count_ones() > 1
            && neighbours.clone().any(|next| self.open[next] & unvisited == 0);
        let goes_on = is_stranding || { neighbours }.all(|next| self.tours(next, unvisited));
        self.board.marks.pop();
        goes_on
    }

    fn enter(&mut self, square: Square, step: u32) -> bool {
        self.board.marks.push(Mark { square, step });
        self.budget = self.budget.saturating_sub(1);
        if self.budget.is_multiple_of(PULSE_PLACEMENTS) {
            (self.space.pulse)();
        }
        self.budget > 0
    }

    fn report(&mut self) -> bool {
        let size = self.space.size;
        if self.space.bug != Some(Bug::NoUndo) {
            return (self.visit)(&self.board);
        }
        let piled = size
            .squares()
            .filter(|square| self.touched[usize::from(square.row)] >> square.col & 1 == 1);
        let marks: Vec<Mark> = piled.map(|square| Mark { square, step: 0 }).collect();
        (self.visit)(&Board { line: 0, size, marks })
    }
}

fn bits(mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}
