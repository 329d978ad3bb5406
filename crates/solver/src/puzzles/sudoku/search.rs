//! Fills the cells in reading order or by fewest candidates, looking ahead or not.

use super::Grid;
use crate::engine::{Choice, Rejection};
use crate::puzzle_api::slots::{Chooser, Pruning, Way};
use std::rc::Rc;

pub const SCAN: u8 = 0;
pub const FORWARD: u8 = 1;
pub const FEWEST: u8 = 2;

const CELLS: usize = 81;
/// The rows, then the columns, then the boxes.
const UNITS: usize = 27;

struct Plan {
    way: Way,
    side: u16,
    /// Each cell's three places among the units.
    units: Vec<[usize; 3]>,
    /// For each cell, a bit for each other cell that shares a unit with it.
    peers: Vec<u128>,
}

#[derive(Clone)]
pub(super) struct Filling {
    plan: Rc<Plan>,
    /// A bit for each empty cell.
    empty: u128,
    /// For each value, a bit for each cell that has it.
    holders: [u128; 9],
    /// For each unit, a bit for each value in it. It means nothing while clashes are let through.
    used: [u16; UNITS],
    clashes: u32,
}

/// The places of a mask's bits, from the lowest.
fn cells(mut mask: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = mask.trailing_zeros() as usize;
        mask &= mask.wrapping_sub(1);
        (cell < CELLS).then_some(cell)
    })
}

impl Filling {
    pub(super) fn new(grid: &Grid, way: Way, fixed: &[Choice]) -> Self {
        let all = 0..grid.0.len() as u16;
        let places = |cell| {
            let [row, col, block] = grid.units(cell).map(usize::from);
            [row, 9 + col, 18 + block]
        };
        let units: Vec<[usize; 3]> = all.clone().map(places).collect();
        let peers_of = |cell: usize| {
            let is_peer = |&other: &usize| {
                other != cell && units[cell].iter().any(|unit| units[other].contains(unit))
            };
            (0..units.len()).filter(is_peer).map(|other| 1u128 << other).sum::<u128>()
        };
        let peers = (0..units.len()).map(peers_of).collect();
        let mut search = Self {
            plan: Rc::new(Plan { way, side: grid.side(), units, peers }),
            empty: (1 << all.len()) - 1,
            holders: [0; 9],
            used: [0; UNITS],
            clashes: 0,
        };
        grid.givens().iter().chain(fixed).for_each(|&choice| search.place(choice));
        search
    }

    fn candidates(&self, cell: usize) -> u16 {
        let [row, col, block] = self.plan.units[cell];
        !(self.used[row] | self.used[col] | self.used[block]) & ((1 << self.plan.side) - 1)
    }

    fn clashing(&self, choice: Choice) -> u128 {
        self.plan.peers[usize::from(choice.row)] & self.holders[usize::from(choice.col)]
    }

    /// Turns every bit of a choice over, which both makes it and undoes it.
    fn flip(&mut self, choice: Choice) {
        self.empty ^= 1 << choice.row;
        self.holders[usize::from(choice.col)] ^= 1 << choice.row;
        for unit in self.plan.units[usize::from(choice.row)] {
            self.used[unit] ^= 1 << choice.col;
        }
    }
}

impl Chooser for Filling {
    fn choose(&self, candidates: &mut Vec<Choice>) {
        let next = match self.plan.way.algo {
            FEWEST => cells(self.empty).min_by_key(|&cell| self.candidates(cell).count_ones()),
            _ => cells(self.empty).next(),
        };
        if let Some(cell) = next {
            candidates.extend((0..self.plan.side).map(|value| Choice::new(cell as u16, value)));
        }
    }

    fn test(&self, choice: Choice) -> Option<Rejection> {
        let (way, own) = (self.plan.way, usize::from(choice.row));
        if way.algo == SCAN && !way.has(Pruning::Clash) {
            return None;
        }
        if let Some(holder) = cells(self.clashing(choice)).next() {
            return Some(Rejection::ClashesWith(Choice::new(holder as u16, choice.col)));
        }
        if !way.has(Pruning::Forward) {
            return None;
        }
        // Only the cell's peers lose a candidate.
        let starves = |&cell: &usize| self.candidates(cell) & !(1 << choice.col) == 0;
        cells(self.empty & self.plan.peers[own])
            .find(starves)
            .map(|cell| Rejection::Starves(cell as u16))
    }

    fn place(&mut self, choice: Choice) {
        self.clashes += self.clashing(choice).count_ones();
        self.flip(choice);
    }

    fn undo(&mut self, choice: Choice) {
        self.clashes -= self.clashing(choice).count_ones();
        self.flip(choice);
    }

    fn report(&mut self) -> bool {
        self.empty == 0 && self.clashes == 0
    }

    fn duplicate(&self) -> Box<dyn Chooser> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}
