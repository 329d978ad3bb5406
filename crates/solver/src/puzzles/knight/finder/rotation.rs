//! Pósa's rotations. When the path is stuck, its end is joined to an earlier square and the part
//! between is reversed: the same squares, with a new end to grow from.

use super::{Graph, Progress};
use crate::Random;

/// What a rotation costs against the budget, apart from the squares that it reverses.
const ROTATION_COST: usize = 32;

pub(super) fn search(graph: &Graph, mut budget: usize, random: &mut Random) -> Option<Vec<usize>> {
    let mut progress = Progress::new(graph);
    while !progress.is_tour() {
        let head = progress.head();
        if let Some(place) = progress.best_move(0, random) {
            progress.push(graph.neighbours[head][place]);
            continue;
        }
        // The graph lists no edge into vertex 0, so that one is looked up from the other side.
        let touches_first = graph.neighbours[0].contains(&head);
        let choice = random.below(graph.neighbours[head].len() + usize::from(touches_first));
        let pivot = graph.neighbours[head].get(choice).copied().or(touches_first.then_some(0))?;
        let after = progress.path.iter().rposition(|&vertex| vertex == pivot)? + 1;
        let reversed = &mut progress.path[after..];
        reversed.reverse();
        budget = budget.checked_sub(ROTATION_COST + reversed.len() / 4)?;
    }
    Some(progress.path)
}
