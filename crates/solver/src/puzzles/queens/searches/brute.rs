//! No pruning: every board with one queen a row is built, and tested only when it is full.

use super::plan::{Plan, SIDE};
use crate::engine::{Event, Rejection, Search};
use crate::puzzles::queens::Workings;
use crate::{Encoded, Square};
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct Brute {
    plan: Rc<Plan>,
    queens: [Square; SIDE],
    next_col: [u16; SIDE + 1],
    depth: usize,
    leaf: Leaf,
}

/// How far the handling of a full board has come.
#[derive(Clone, Copy)]
enum Leaf {
    Untested,
    Passed,
    Done,
}

impl Brute {
    pub(super) fn new(plan: Rc<Plan>) -> Self {
        let queens = [Square::default(); SIDE];
        Self { plan, queens, next_col: [0; SIDE + 1], depth: 0, leaf: Leaf::Untested }
    }

    #[inline]
    fn first_fault(&self) -> Option<(Square, Rejection)> {
        self.queens[..self.depth].iter().enumerate().find_map(|(index, &queen)| {
            let rejection =
                self.plan.objection(queen).or_else(|| attacker(&self.queens[..index], queen));
            rejection.map(|rejection| (queen, rejection))
        })
    }
}

/// The first of `earlier`, all in rows above, that shares a column or a diagonal with `square`.
#[inline]
fn attacker(earlier: &[Square], square: Square) -> Option<Rejection> {
    let attacks = |queen: &&Square| {
        let across = queen.col.abs_diff(square.col);
        (across == 0) | (across == square.row - queen.row)
    };
    earlier.iter().find(attacks).map(|&queen| Rejection::ClashesWith(queen))
}

impl Search for Brute {
    #[inline(always)]
    fn step(&mut self) -> Option<Event> {
        match (self.plan.rows.get(self.depth), self.leaf) {
            (Some(&row), _) if self.next_col[self.depth] < self.plan.n => {
                let square = Square::new(row, self.next_col[self.depth]);
                self.queens[self.depth] = square;
                self.next_col[self.depth] += 1;
                self.depth += 1;
                self.next_col[self.depth] = 0;
                self.leaf = Leaf::Untested;
                Some(Event::Place(square))
            }
            (None, Leaf::Untested) => {
                let fault = self.first_fault();
                self.leaf = if fault.is_some() { Leaf::Done } else { Leaf::Passed };
                Some(Event::CheckBoard(fault))
            }
            (None, Leaf::Passed) => {
                self.leaf = Leaf::Done;
                Some(Event::Solution)
            }
            _ => {
                self.depth = self.depth.checked_sub(1)?;
                Some(Event::Backtrack(self.queens[self.depth]))
            }
        }
    }

    fn untried(&self, depth: usize) -> Vec<Square> {
        self.plan.squares_from(depth, self.next_col[depth])
    }

    fn detail(&self) -> Encoded {
        Encoded::of(&Workings::None)
    }
}
