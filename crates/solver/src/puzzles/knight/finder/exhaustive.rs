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
    let mut claims = vec![0; graph.len()];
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
        if progress.is_hopeless(&mut claims) {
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
    fn is_hopeless(&self, claims: &mut [u8]) -> bool {
        let in_reach = &self.graph.neighbours[self.head()];
        let (mut forced_ends, mut possible_end) = (0, false);
        for vertex in (1..self.graph.len()).filter(|&vertex| !self.visited[vertex]) {
            let may_end = self.graph.may_end[vertex];
            possible_end |= may_end;
            if self.graph.early[vertex] && !self.graph.early[self.head()] {
                return true;
            }
            if self.degree[vertex] < 2 {
                match self.degree[vertex] + u8::from(in_reach.contains(&vertex)) {
                    0 => return true,
                    1 if !may_end => return true,
                    1 => forced_ends += 1,
                    _ => {}
                }
            }
        }
        forced_ends > 1 || !possible_end || self.is_overbooked(forced_ends == 1, claims)
    }

    /// A square with two links that is not the last needs both. No square can serve three such
    /// neighbours, and the head cannot serve two.
    fn is_overbooked(&self, end_is_known: bool, claims: &mut [u8]) -> bool {
        let graph = self.graph;
        let in_reach = &graph.neighbours[self.head()];
        let mut claims_on_head = 0;
        claims.fill(0);
        for vertex in (1..graph.len()).filter(|&v| !self.visited[v] && self.degree[v] <= 2) {
            let by_head = u8::from(in_reach.contains(&vertex));
            if self.degree[vertex] + by_head <= 2 && (end_is_known || !graph.may_end[vertex]) {
                claims_on_head += by_head;
                let open = graph.neighbours[vertex].iter().filter(|&&next| !self.visited[next]);
                open.for_each(|&next| claims[next] += 1);
            }
        }
        claims_on_head > 1 || claims.iter().any(|&count| count > 2)
    }
}
