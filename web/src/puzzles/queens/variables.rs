//! What a queens listing's variables hold at a step, once the step's line has run.
//! The page shows these, and a test compares them with the programs really running.

use solver::Square;
use solver::engine::{Event, Outcome, Snapshot};
use solver::puzzles::queens::{Algorithm, Givens, Workings};

pub fn array_name(algorithm: Algorithm) -> &'static str {
    if algorithm == Algorithm::Loop { "columns" } else { "q" }
}

/// The array of queens. `None` stands for -1.
pub fn array(givens: &Givens, algorithm: Algorithm, snapshot: &Snapshot) -> Vec<Option<u16>> {
    if let Workings::Swap { array, .. } = &Workings::of(snapshot) {
        return array.iter().copied().map(Some).collect();
    }
    let mut queens = [givens.fixed(), &snapshot.path].concat();
    // The loop keeps a lifted queen's column until she is put down again, since it goes on from it.
    if algorithm == Algorithm::Loop {
        queens.extend(lifted_queen(snapshot));
    }
    let mut array = vec![None; givens.n().into()];
    for queen in queens {
        let queen = if algorithm == Algorithm::Flags { queen.transposed() } else { queen };
        array[usize::from(queen.row)] = Some(queen.col);
    }
    array
}

/// The variable that the loop of the call at `depth` counts with, once the loop has begun.
pub fn counter(
    algorithm: Algorithm,
    snapshot: &Snapshot,
    depth: usize,
) -> Option<(&'static str, u16)> {
    if let Workings::Swap { partners, .. } = &Workings::of(snapshot) {
        return Some(("k", (*partners.get(depth)?)?));
    }
    let square = snapshot.levels[depth].tried.last()?.square;
    match algorithm {
        Algorithm::Flags => Some(("row", square.row)),
        Algorithm::Bits => None,
        // It has one `col` for all rows, which means something only while a row is searched.
        Algorithm::Loop => {
            let is_searching = matches!(snapshot.event, Some(Event::Check(..) | Event::Place(_)));
            (is_searching && depth == snapshot.active_level()).then_some(("col", square.col))
        }
        _ => Some(("col", square.col)),
    }
}

/// The queen that was last taken off the row being searched.
fn lifted_queen(snapshot: &Snapshot) -> Option<Square> {
    let tried = &snapshot.levels.get(snapshot.path.len())?.tried;
    let is_explored = |outcome| matches!(outcome, Outcome::Explored { .. });
    tried.iter().rfind(|branch| is_explored(branch.outcome)).map(|branch| branch.square)
}

#[cfg(test)]
#[path = "variables_tests.rs"]
mod tests;
