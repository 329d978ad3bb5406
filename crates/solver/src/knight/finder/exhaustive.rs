//! Depth-first search that cuts only branches which provably hold no tour.

use super::{Graph, Progress};
use crate::Random;

pub(super) struct OutOfBudget;

/// `Ok(None)` is a proof that no tour exists.
pub(super) fn search(
    graph: &Graph,
    mut budget: usize,
    random: &mut Random,
) -> Result<Option<Vec<usize>>, OutOfBudget> {
    let mut progress = Progress::new(graph);
    let mut tried = vec![0u8];
    while let Some(moves) = tried.last_mut() {
        let Some(place) = progress.best_move(*moves, random) else {
            tried.pop();
            progress.pop_unless_first();
            continue;
        };
        *moves |= 1 << place;
        progress.push(graph.neighbours[progress.head()][place]);
        if progress.is_tour() {
            return Ok(Some(progress.path));
        }
        budget = budget.checked_sub(graph.len()).ok_or(OutOfBudget)?;
        if progress.is_hopeless() {
            progress.pop();
        } else {
            tried.push(0);
        }
    }
    Ok(None)
}

impl Progress<'_> {
    fn pop_unless_first(&mut self) {
        if self.path.len() > 1 {
            self.pop();
        }
    }

    /// A square with one way in and no way out has to be the last, and only one can be.
    fn is_hopeless(&self) -> bool {
        let in_reach = &self.graph.neighbours[self.head()];
        let (mut forced_ends, mut possible_end) = (0, false);
        for vertex in (1..self.graph.len()).filter(|&vertex| !self.visited[vertex]) {
            let may_end = self.graph.may_end[vertex];
            possible_end |= may_end;
            if self.degree[vertex] < 2 {
                match self.degree[vertex] + u8::from(in_reach.contains(&vertex)) {
                    0 => return true,
                    1 if !may_end => return true,
                    1 => forced_ends += 1,
                    _ => {}
                }
            }
        }
        forced_ends > 1 || !possible_end
    }
}
