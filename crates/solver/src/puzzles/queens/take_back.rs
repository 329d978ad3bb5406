//! The way out of a dead end.

use super::Givens;
use super::completion::{BUDGET, Completion, complete};
use super::field::Field;
use crate::Square;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeBack {
    /// Without these, the position can be finished. In the order they were placed.
    pub queens: Vec<Square>,
    /// Whether it is proven that no smaller set will do.
    pub fewest: bool,
}

/// The fewest of `placed` to lift so that the rest can be finished; among equals, the latest moves.
/// The queens may attack each other. `None` when no completion of the givens alone is found.
pub fn fewest_to_take_back(givens: &Givens, placed: &[Square]) -> Option<TakeBack> {
    let field = Field::new(givens);
    let Completion::Found(any) = complete(&field, &mut { BUDGET }) else { return None };
    let missing_from = |solution: &[Square]| -> Vec<Square> {
        placed.iter().copied().filter(|queen| !solution.contains(queen)).collect()
    };
    let enough = missing_from(&keep_greedily(field, placed).unwrap_or(any));
    let mut budget = BUDGET;
    for lifts in 0..enough.len() {
        match lift(&field, placed, lifts, &mut budget) {
            Completion::Impossible => {}
            Completion::Found(solution) => {
                return Some(TakeBack { queens: missing_from(&solution), fewest: true });
            }
            Completion::Unknown => return Some(TakeBack { queens: enough, fewest: false }),
        }
    }
    Some(TakeBack { queens: enough, fewest: true })
}

/// A solution that keeps each queen in turn if it can: the answer when the budget allows no better.
fn keep_greedily(mut field: Field, placed: &[Square]) -> Option<Vec<Square>> {
    let mut best = None;
    for &queen in placed {
        if field.allows(queen)
            && let Completion::Found(solution) = complete(&field.with(queen), &mut (BUDGET / 64))
        {
            field = field.with(queen);
            best = Some(solution);
        }
    }
    best
}

/// A completion that keeps all of `placed` but exactly `lifts` of them.
fn lift(field: &Field, placed: &[Square], lifts: usize, budget: &mut u32) -> Completion {
    let Some((&queen, later)) = placed.split_first() else { return complete(field, budget) };
    if *budget == 0 {
        return Completion::Unknown;
    }
    *budget -= 1;
    if lifts <= later.len() && field.allows(queen) {
        match lift(&field.with(queen), later, lifts, budget) {
            Completion::Impossible => {}
            settled => return settled,
        }
    }
    lifts.checked_sub(1).map_or(Completion::Impossible, |lifts| lift(field, later, lifts, budget))
}
