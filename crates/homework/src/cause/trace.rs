//! A wrong tour, with the order of its visits.

use crate::boards::Board;
use crate::report::Mark;
use solver::puzzles::knight::{MOVES, is_knight_move, moves_from};
use solver::{Size, Square};

pub(crate) struct Trace<'a> {
    pub(super) size: Size,
    pub(super) marks: &'a [Mark],
    /// By square, the index of the first mark on it.
    first_visit: Vec<usize>,
}

/// Rows down and columns across.
pub(crate) fn offset(from: Square, to: Square) -> (i32, i32) {
    (i32::from(to.row) - i32::from(from.row), i32::from(to.col) - i32::from(from.col))
}

impl<'a> Trace<'a> {
    /// `None` if the board is blank, or the knight leaves it.
    pub(crate) fn of(board: &'a Board) -> Option<Self> {
        let Board { size, marks, .. } = board;
        if marks.is_empty() || !board.squares().all(|square| size.contains(square)) {
            return None;
        }
        let mut first_visit = vec![usize::MAX; size.area()];
        for (index, mark) in marks.iter().enumerate().rev() {
            first_visit[size.index(mark.square)] = index;
        }
        Some(Self { size: *size, marks, first_visit })
    }

    pub(super) fn square(&self, index: usize) -> Square {
        self.marks[index].square
    }

    pub(super) fn visit(&self, square: Square) -> usize {
        self.first_visit[self.size.index(square)]
    }

    pub(super) fn is_visited(&self, square: Square) -> bool {
        self.visit(square) != usize::MAX
    }

    /// The step numbers on the squares one move away.
    pub(super) fn steps_around(&self, square: Square) -> impl Iterator<Item = u32> {
        moves_from(self.size, square).filter_map(|to| Some(self.marks.get(self.visit(to))?.step))
    }

    /// The moves from `square` that were still open after `made` steps.
    pub(super) fn open(&self, square: Square, made: usize) -> impl Iterator<Item = Square> {
        moves_from(self.size, square).filter(move |&to| self.visit(to) >= made)
    }

    /// Whether the steps count on by one, with none lacking or doubled.
    pub(crate) fn is_path(&self) -> bool {
        self.marks[0].step <= 1 && self.marks.windows(2).all(|two| two[1].step == two[0].step + 1)
    }

    /// The indices of the marks that no knight's move reaches.
    pub(super) fn jumps(&self) -> Vec<usize> {
        (1..self.marks.len())
            .filter(|&at| !is_knight_move(self.square(at - 1), self.square(at)))
            .collect()
    }

    /// The indices of the marks on squares that were visited before.
    pub(super) fn revisits(&self) -> Vec<usize> {
        (0..self.marks.len()).filter(|&at| self.visit(self.square(at)) != at).collect()
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.open(self.square(self.marks.len() - 1), self.marks.len()).next().is_none()
    }

    /// Whether every move goes to a square with the fewest ways on.
    pub(crate) fn is_greedy(&self) -> bool {
        (1..self.marks.len()).all(|made| {
            let ways_on = |square: Square| self.open(square, made).count();
            self.open(self.square(made - 1), made).map(ways_on).min()
                == Some(ways_on(self.square(made)))
        })
    }

    /// Whether, in some order of the eight moves, every move is the first that is open.
    pub(super) fn takes_first_open_moves(&self) -> bool {
        let index = |from: Square, to: Square| {
            MOVES
                .iter()
                .position(|&(down, across)| (down.into(), across.into()) == offset(from, to))
        };
        // For each move, those that were taken while it was open.
        let mut preferred: [Vec<usize>; 8] = Default::default();
        for made in 1..self.marks.len() {
            let (from, taken) = (self.square(made - 1), self.square(made));
            for passed in
                self.open(from, made).filter(|&to| to != taken).filter_map(|to| index(from, to))
            {
                preferred[passed].extend(index(from, taken));
            }
        }
        let mut order: Vec<usize> = Vec::new();
        while let Some(next) = (0..8).find(|each| {
            !order.contains(each) && preferred[*each].iter().all(|other| order.contains(other))
        }) {
            order.push(next);
        }
        order.len() == 8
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

    /// A later step that lies where a step 0 could have been. A corner is the usual start.
    pub(super) fn overwritten_start(&self) -> Option<Square> {
        let later = self.marks.iter().skip(2).map(|mark| mark.square);
        later.filter(|&square| is_knight_move(square, self.square(0))).min()
    }

    /// An empty square that joins the steps on both sides of the missing one, and step 1.
    fn second_zero(&self, missing: u32) -> Option<Square> {
        let is_beside =
            |square: Square, step: u32| self.steps_around(square).any(|other| other == step);
        self.size.squares().find(|&square| {
            !self.is_visited(square)
                && [1, missing - 1, missing + 1].iter().all(|&step| is_beside(square, step))
        })
    }
}
