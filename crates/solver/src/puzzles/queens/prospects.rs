//! How many solutions extend a position, and how many of them use each square.

use super::field::Field;
use super::walker::estimate_placements;
use super::{Counter, Givens, Symmetry, Walker};
use crate::{Size, Square};

/// Up to this many placements, one walk gives the total and the heat map together.
const WALK_UP_TO: f64 = 6e6;
/// The limits keep each way of counting to a few seconds. They are estimated placements of a walk.
const WALK_ALONE_UP_TO: f64 = 2e8;
const HEAT_UP_TO: f64 = 2e9;
const TOTAL_UP_TO: f64 = 1.5e10;
const WALK_SLICE: u32 = 200_000;

/// Works out the total, then the heat map, as far as each can be done while a player waits.
pub struct Prospects {
    field: Field,
    stage: Stage,
    total: Option<u64>,
    heat: Vec<u64>,
}

enum Stage {
    Walking(Box<Walker>, u64),
    /// Counting the solutions through a square, or all of them.
    Counting {
        through: Option<Square>,
        sum: Box<Sum>,
        with_heat: bool,
    },
    Finished {
        with_heat: bool,
    },
}

impl Prospects {
    pub fn new(givens: &Givens) -> Self {
        let field = Field::new(givens);
        let placements = estimate_placements(&field);
        let stage = match Sum::new(field) {
            Some(sum) if (WALK_UP_TO..TOTAL_UP_TO).contains(&placements) => {
                Stage::Counting { through: None, sum, with_heat: placements < HEAT_UP_TO }
            }
            _ if placements < WALK_ALONE_UP_TO => Stage::Walking(Box::new(Walker::over(field)), 0),
            _ => Stage::Finished { with_heat: false },
        };
        Self { field, stage, total: None, heat: vec![0; field.n * field.n] }
    }

    pub fn total(&self) -> Option<u64> {
        self.total
    }

    /// By square in reading order, the solutions with a queen there.
    pub fn heat(&self) -> Option<&[u64]> {
        matches!(self.stage, Stage::Finished { with_heat: true }).then_some(&self.heat)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished { .. })
    }

    /// Does a few milliseconds of work.
    pub fn work(&mut self) {
        let size = Size::square(self.field.n as u16);
        match &mut self.stage {
            Stage::Walking(walker, found) => {
                let mut budget = WALK_SLICE;
                while walker.advance(&mut budget) {
                    *found += 1;
                    walker.queens().for_each(|queen| self.heat[size.index(queen)] += 1);
                }
                if walker.is_done() {
                    self.total = Some(*found);
                    self.stage = Stage::Finished { with_heat: true };
                }
            }
            &mut Stage::Counting { through, ref mut sum, with_heat } => {
                let Some(solutions) = sum.work() else { return };
                let symmetries = Symmetry::keeping(&self.field);
                let n = self.field.n;
                let images = |square| symmetries.iter().map(move |s| s.of_square(n, square));
                match through {
                    None => self.total = Some(solutions),
                    Some(square) => {
                        images(square).for_each(|at| self.heat[size.index(at)] = solutions)
                    }
                }
                let next = size.squares().find(|&square| {
                    with_heat
                        && Some(square) > through
                        && self.field.allows(square)
                        && images(square).all(|image| square <= image)
                });
                self.stage = match next.and_then(|square| Sum::new(self.field.with(square))) {
                    Some(sum) => Stage::Counting { through: next, sum, with_heat },
                    None => Stage::Finished { with_heat },
                };
            }
            Stage::Finished { .. } => {}
        }
    }
}

/// A count of one position on one thread, a unit at a time.
pub(super) struct Sum {
    counter: Counter,
    next_unit: u32,
    solutions: u64,
}

impl Sum {
    pub(super) fn new(field: Field) -> Option<Box<Self>> {
        Counter::over(field).map(|counter| Box::new(Self { counter, next_unit: 0, solutions: 0 }))
    }

    /// The total, once the last unit is done.
    pub(super) fn work(&mut self) -> Option<u64> {
        self.solutions += self.counter.solutions(self.next_unit);
        self.next_unit += 1;
        (self.next_unit >= self.counter.units()).then_some(self.solutions)
    }
}
