//! The plain three-mask search, able to pause. It lists solutions, and is the fast counter's oracle.

use super::Givens;
use super::field::{Field, SIDE, ones};
use crate::{Random, Square};

/// Every solution of a position in search order: by the top row's column, then the next row's.
#[derive(Clone)]
pub struct Walker {
    field: Field,
    calls: [Call; SIDE],
    row: usize,
    done: bool,
}

#[derive(Clone, Copy, Default)]
struct Call {
    cols: u32,
    diag: u32,
    anti: u32,
    untried: u32,
    queen: u32,
}

impl Call {
    fn below(self, queen: u32, allowed: u32) -> Self {
        let (cols, diag, anti) =
            (self.cols | queen, (self.diag | queen) << 1, (self.anti | queen) >> 1);
        Self { cols, diag, anti, untried: allowed & !(cols | diag | anti), queen: 0 }
    }
}

impl Walker {
    pub fn new(givens: &Givens) -> Self {
        Self::over(Field::new(givens))
    }

    pub(super) fn over(field: Field) -> Self {
        let mut calls = [Call::default(); SIDE];
        calls[0].untried = field.allowed[0];
        Self { field, calls, row: 0, done: false }
    }

    /// Skips the solutions that come before `path`, whose squares are in the top rows.
    pub(super) fn starting_at(field: Field, path: &[Square]) -> Self {
        let mut walker = Self::over(field);
        for (row, square) in path.iter().enumerate() {
            let (call, queen) = (&mut walker.calls[row], 1 << square.col);
            call.untried &= u32::MAX << square.col;
            if call.untried & queen == 0 || row + 1 == field.n {
                break;
            }
            call.queen = queen;
            call.untried ^= queen;
            walker.calls[row + 1] = call.below(queen, field.allowed[row + 1]);
            walker.row += 1;
        }
        walker
    }

    /// Runs to the next solution. False when there is no more, or the `budget` of steps is spent.
    pub(super) fn advance(&mut self, budget: &mut u32) -> bool {
        let (mut row, mut steps, mut found) = (self.row, *budget, false);
        let mut call = self.calls[row];
        while steps > 0 && !found {
            steps -= 1;
            if call.untried == 0 {
                self.done = row == 0;
                if self.done {
                    break;
                }
                row -= 1;
                call = self.calls[row % SIDE];
                continue;
            }
            call.queen = call.untried & call.untried.wrapping_neg();
            call.untried ^= call.queen;
            found = row + 1 == self.field.n;
            let below = call.below(call.queen, self.field.allowed[(row + 1) % SIDE]);
            if below.untried != 0 && !found {
                self.calls[row % SIDE] = call;
                row += 1;
                call = below;
            }
        }
        self.calls[row] = call;
        self.row = row;
        *budget = steps;
        found
    }

    pub(super) fn is_done(&self) -> bool {
        self.done
    }

    /// The solution that `advance` stopped at, by row.
    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        let calls = self.calls[..self.field.n].iter().zip(0..);
        calls.map(|(call, row)| Square::new(row, call.queen.trailing_zeros() as u16))
    }
}

impl Iterator for Walker {
    type Item = Vec<Square>;

    fn next(&mut self) -> Option<Vec<Square>> {
        while !self.done {
            if self.advance(&mut { u32::MAX }) {
                return Some(self.queens().collect());
            }
        }
        None
    }
}

/// Knuth's estimate of the placements in a whole walk.
pub(super) fn estimate_placements(field: &Field) -> f64 {
    const PROBES: u32 = 400;
    let mut random = Random::new(0);
    let mut placements = 0.0;
    for _ in 0..PROBES {
        let (mut call, mut paths) = (Call { untried: field.allowed[0], ..Call::default() }, 1.0);
        for row in 0..field.n {
            let choices = call.untried.count_ones();
            paths *= f64::from(choices);
            placements += paths;
            let chosen = ones(call.untried).nth(random.below(choices as usize));
            let Some(col) = chosen else { break };
            call = call.below(1 << col, field.allowed[(row + 1) % SIDE]);
        }
    }
    placements / f64::from(PROBES)
}
