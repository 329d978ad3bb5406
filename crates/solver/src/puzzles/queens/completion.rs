//! Finishes a position, or proves that it cannot be finished.

use super::Givens;
use super::field::{Field, ones};
use crate::{Random, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Completion {
    /// A whole solution by row, the fixed queens included.
    Found(Vec<Square>),
    /// Proven: no solution extends the position.
    Impossible,
    /// The budget ran out first.
    Unknown,
}

/// Placements to try before giving up: a few tenths of a second.
pub(super) const BUDGET: u32 = 2_000_000;
const FIRST_ROUND: u32 = 200;

/// One solution that extends `givens`, always the same one, on a board of any size.
///
/// ```
/// use solver::Square;
/// use solver::puzzles::queens::{Completion, Givens, find_completion};
///
/// let corner = Givens::new(4, &[Square::new(0, 0)], &[]).unwrap();
/// assert_eq!(find_completion(&corner), Completion::Impossible);
/// ```
pub fn find_completion(givens: &Givens) -> Completion {
    complete(&Field::new(givens), &mut { BUDGET })
}

/// Restarts with a doubled allowance, so that one unlucky early choice cannot use up the budget.
pub(super) fn complete(field: &Field, budget: &mut u32) -> Completion {
    let mut random = Random::new(0);
    let mut round = FIRST_ROUND;
    while *budget > 0 {
        let allowance = round.min(*budget);
        let mut left = allowance;
        let outcome = descend(field, &mut left, &mut random);
        *budget -= allowance - left;
        if outcome != Completion::Unknown {
            return outcome;
        }
        round = round.saturating_mul(2);
    }
    Completion::Unknown
}

fn descend(field: &Field, budget: &mut u32, random: &mut Random) -> Completion {
    if field.open_rows == 0 {
        return Completion::Found(field.queens());
    }
    if *budget == 0 {
        return Completion::Unknown;
    }
    *budget -= 1;
    let (row, cols) = tightest_choice(field);
    let from_here = u32::MAX << random.below(field.n);
    for col in ones(cols & from_here).chain(ones(cols & !from_here)) {
        match descend(&field.with(Square::new(row, col)), budget, random) {
            Completion::Impossible => {}
            settled => return settled,
        }
    }
    Completion::Impossible
}

/// A row and the fewest columns of it that every completion has to choose among.
fn tightest_choice(field: &Field) -> (u16, u32) {
    let rows = || ones(field.open_rows).map(|row| (row, field.allowed[usize::from(row)]));
    let (once, twice) =
        rows().fold((0, 0), |(once, twice), (_, cols)| (once | cols, twice | once & cols));
    if once != field.open_cols {
        return (0, 0);
    }
    // A column that only one row can still fill decides that row.
    let lonely = once & !twice;
    let choice = |(row, cols): (u16, u32)| match cols & lonely {
        0 => (row, cols),
        only if only.is_power_of_two() => (row, only),
        _ => (row, 0),
    };
    rows().map(choice).min_by_key(|(_, cols)| cols.count_ones()).unwrap_or_default()
}
