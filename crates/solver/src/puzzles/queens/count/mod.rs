//! The fast counter. It never visits a solution: it lists the top and the bottom halves of the
//! board apart and counts the pairs that fit together. `docs/counting.md` has the method.

mod halves;
mod join;
mod lanes;
mod quarter;
mod turns;

use super::field::Field;
use super::{Givens, Symmetry};
use crate::Square;
use halves::Halves;
use serde::{Deserialize, Serialize};

/// The largest board that is counted: the diagonals that matter to a half have to fit 64 bits.
pub const MAX_COUNTED: u16 = 20;

/// Counts a position's solutions in units of a few milliseconds each.
///
/// Units are independent and of like size, so any number of counters can share them in any way.
/// Taking them in rising order saves rebuilding tables.
///
/// ```
/// use solver::puzzles::queens::{Counter, Givens, Tally};
///
/// let mut counter = Counter::new(&Givens::none(8).unwrap()).unwrap();
/// let tally = (0..counter.units()).fold(Tally::default(), |sum, unit| sum + counter.count(unit));
/// assert_eq!((tally.total, tally.unique()), (92, 12));
/// ```
pub struct Counter {
    field: Field,
    symmetries: Vec<Symmetry>,
    /// Positions whose solutions, each taken so many times, add up to the total.
    cases: Vec<(Field, u64)>,
    units_per_case: u32,
    /// The case that was last worked on.
    prepared: Option<(usize, Halves)>,
}

/// What some units found. The sum over all units is the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub total: u64,
    family_eighths: u64,
}

impl Tally {
    /// Solutions up to the turns and reflections that leave the position itself unchanged.
    pub fn unique(self) -> u64 {
        self.family_eighths / 8
    }
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let family_eighths = self.family_eighths + other.family_eighths;
        Self { total: self.total + other.total, family_eighths }
    }
}

impl Counter {
    /// `None` above [`MAX_COUNTED`].
    pub fn new(givens: &Givens) -> Option<Self> {
        Self::over(Field::new(givens))
    }

    pub(super) fn over(field: Field) -> Option<Self> {
        if field.n > MAX_COUNTED.into() {
            return None;
        }
        let symmetries = Symmetry::keeping(&field);
        let by_middle_row =
            field.open_rows.count_ones() % 2 == 1 && symmetries.len() == 8 && field.n % 2 == 1;
        let cases = if by_middle_row { middle_row_cases(&field) } else { vec![(field, 1)] };
        // The work grows about sixfold with each row.
        let rows = field.open_rows.count_ones() - u32::from(by_middle_row);
        let units_per_case = 5u32.pow(rows.saturating_sub(14));
        Some(Self { field, symmetries, cases, units_per_case, prepared: None })
    }

    pub fn units(&self) -> u32 {
        self.cases.len() as u32 * self.units_per_case
    }

    /// A unit that does not exist finds nothing.
    pub fn count(&mut self, unit: u32) -> Tally {
        let total = self.solutions(unit);
        // Burnside's lemma: the families are the mean number of solutions that a symmetry fixes.
        let fixed = total + turns::fixed(&self.field, &self.symmetries, unit, self.units());
        Tally { total, family_eighths: fixed * (8 / self.symmetries.len() as u64) }
    }

    pub(super) fn solutions(&mut self, unit: u32) -> u64 {
        let case = (unit / self.units_per_case) as usize;
        let Some((field, weight)) = self.cases.get(case) else { return 0 };
        self.prepared.take_if(|(prepared, _)| *prepared != case);
        let (_, halves) = self.prepared.get_or_insert_with(|| (case, Halves::new(field)));
        weight * halves.count(unit % self.units_per_case, self.units_per_case)
    }
}

/// An odd board with every symmetry, split by the queen of its middle row. That leaves two equal
/// halves, and lets one solution stand for its mirror image and its transpose.
fn middle_row_cases(field: &Field) -> Vec<(Field, u64)> {
    let middle = field.n as u16 / 2;
    let case = |queen: Square| {
        let mut case = field.with(queen);
        if queen.col == middle {
            return (case, 1);
        }
        // Transposing swaps this queen's distance from the edge with that of the middle column's
        // queen. The two differ, or they would share a diagonal, so one order of each pair is
        // kept. Choosing it by parity gives every case a like amount of work.
        for row in (0..middle).filter(|&row| (row < queen.col) == ((row + queen.col) % 2 == 1)) {
            case.block(Square::new(row, middle));
            case.block(Square::new(2 * middle - row, middle));
        }
        (case, 4)
    };
    let cases: Vec<_> =
        field.squares_in(middle).filter(|queen| queen.col <= middle).map(case).collect();
    if cases.is_empty() { vec![(*field, 0)] } else { cases }
}
