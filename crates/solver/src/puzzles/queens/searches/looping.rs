//! No recursion: a row pointer moves up and down a 2-D board.

use super::plan::{Plan, SIDE};
use crate::engine::{Event, Rejection, Search};
use crate::puzzles::queens::Workings;
use crate::{Encoded, Square};
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Loop {
    plan: Rc<Plan>,
    /// The used cells, a bit each.
    board: [u32; SIDE],
    /// Where each queen stands or was last tried. `None` while she waits beside the board.
    columns: [Option<u16>; SIDE],
    /// Counts the rows without a fixed queen.
    pointer: usize,
    accepted: Option<Square>,
    reported: bool,
}

impl Loop {
    pub(super) fn new(plan: Rc<Plan>) -> Self {
        let (board, columns) = ([0; SIDE], [None; SIDE]);
        Self { plan, board, columns, pointer: 0, accepted: None, reported: false }
    }

    /// Looks up the column and both diagonals for a used cell.
    #[inline]
    fn attacker(&self, square: Square) -> Option<Rejection> {
        let bit = 1u32 << square.col;
        (1..=square.row).find_map(|up| {
            let row = square.row - up;
            let used = self.board[usize::from(row)] & (bit | bit << up | bit >> up);
            (used != 0)
                .then(|| Rejection::ClashesWith(Square::new(row, used.trailing_zeros() as u16)))
        })
    }

    fn next_col(&self, pointer: usize) -> u16 {
        self.columns.get(pointer).copied().flatten().map_or(0, |col| col + 1)
    }
}

impl Search for Loop {
    #[inline(always)]
    fn step(&mut self) -> Option<Event> {
        if let Some(square) = self.accepted.take() {
            self.board[usize::from(square.row)] = 1 << square.col;
            self.pointer += 1;
            self.reported = false;
            return Some(Event::Place(square));
        }
        if let Some(&row) = self.plan.rows.get(self.pointer) {
            let square = Square::new(row, self.next_col(self.pointer));
            if square.col < self.plan.n {
                self.columns[self.pointer] = Some(square.col);
                let rejection = self.plan.objection(square).or_else(|| self.attacker(square));
                self.accepted = rejection.is_none().then_some(square);
                return Some(Event::Check(square, rejection));
            }
            if self.pointer > 0 {
                self.columns[self.pointer] = None;
            }
        } else if !self.reported {
            self.reported = true;
            return Some(Event::Solution);
        }
        self.pointer = self.pointer.checked_sub(1)?;
        let row = self.plan.rows[self.pointer];
        self.board[usize::from(row)] = 0;
        Some(Event::Backtrack(Square::new(row, self.columns[self.pointer]?)))
    }

    fn untried(&self, depth: usize) -> Vec<Square> {
        self.plan.squares_from(depth, self.next_col(depth))
    }

    fn detail(&self) -> Encoded {
        Encoded::of(&Workings::Loop {
            row: self.plan.rows.get(self.pointer).copied().unwrap_or(self.plan.n),
        })
    }
}
