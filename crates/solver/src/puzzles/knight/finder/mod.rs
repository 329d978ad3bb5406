//! Finishes a walk into a tour, or proves that it cannot be finished.
//!
//! Two methods take turns with varying budgets. Path rotation finds tours quickly on any size of
//! board but proves nothing; a pruned exhaustive search settles the tight positions.

mod exhaustive;
mod rotation;

use super::{NoTour, Walk, is_knight_move};
use crate::{Random, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// A whole tour that begins with the walk.
    Tour(Vec<Square>),
    /// Proven: no tour begins with the walk.
    Impossible,
    /// The budget ran out first.
    Unknown,
}

/// Budgets go 1, 2, 1, 4, 1, 2, 1, 8…: the many short rounds escape an unlucky early move, and the
/// few long ones finish proofs. All of them together take a few tenths of a second.
const ROUNDS: u32 = 256;
const FIRST_BUDGET: usize = 16_000;

/// An empty walk starts in the top-left corner, where a tour starts on any board that has one.
pub fn find_tour(walk: &Walk) -> Finding {
    let walk = walk.started();
    let head = walk.head().unwrap_or_default();
    if walk.is_tour() {
        return Finding::Tour(walk.path().to_vec());
    }
    if walk.is_full() || NoTour::of(&walk).is_some() || !walk.cut_off().is_empty() {
        return Finding::Impossible;
    }
    let graph = Graph::new(&walk, head);
    let mut random = Random::new(0);
    for budget in (1..=ROUNDS).map(|round| FIRST_BUDGET << round.trailing_zeros()) {
        let rest = match exhaustive::search(&graph, budget, &mut random) {
            Ok(None) => return Finding::Impossible,
            Ok(found) => found,
            Err(exhaustive::OutOfBudget) => rotation::search(&graph, budget, &mut random),
        };
        if let Some(rest) = rest {
            let rest = rest[1..].iter().map(|&vertex| graph.squares[vertex]);
            return Finding::Tour(walk.path().iter().copied().chain(rest).collect());
        }
    }
    Finding::Unknown
}

/// The knight's square, as vertex 0, and the unvisited squares.
struct Graph {
    squares: Vec<Square>,
    /// Only unvisited squares are listed.
    neighbours: Vec<Vec<usize>>,
    /// Whether a tour may end on each vertex. Colours alternate, so only one colour can.
    may_end: Vec<bool>,
    /// The vertices that a tour has to finish before any other. See [`first_half`].
    early: Vec<bool>,
}

impl Graph {
    fn new(walk: &Walk, head: Square) -> Self {
        let size = walk.size();
        let unvisited = size.squares().filter(|&square| walk.step_at(square).is_none());
        let squares: Vec<Square> = std::iter::once(head).chain(unvisited).collect();
        let mut vertices = vec![0; size.area()];
        for (vertex, &square) in squares.iter().enumerate() {
            vertices[size.index(square)] = vertex;
        }
        let neighbours = squares
            .iter()
            .map(|&square| walk.onward(square).map(|to| vertices[size.index(to)]).collect())
            .collect();
        let ends_light = head.is_light() == (squares.len() % 2 == 1);
        let may_end = squares
            .iter()
            .map(|&square| {
                square.is_light() == ends_light
                    && (!walk.closed() || is_knight_move(square, walk.path()[0]))
            })
            .collect();
        let early = squares.iter().map(|&square| first_half(walk, square)).collect();
        Self { squares, neighbours, may_end, early }
    }

    fn len(&self) -> usize {
        self.squares.len()
    }
}

/// With a side of 4, no move joins two outer squares, and half of all squares are outer. So a tour
/// moves between inner squares just once: it first covers the outer squares of its start's colour
/// and the inner ones of the other colour, and then the rest.
fn first_half(walk: &Walk, square: Square) -> bool {
    let size = walk.size();
    let line = if size.rows == 4 { square.row } else { square.col };
    let like_start = square.is_light() == walk.path()[0].is_light();
    (size.rows == 4 || size.cols == 4) && matches!(line, 0 | 3) == like_start
}

/// A path from vertex 0, with what both methods need to know about the rest of the graph.
struct Progress<'a> {
    graph: &'a Graph,
    path: Vec<usize>,
    visited: Vec<bool>,
    /// Each vertex's unvisited neighbours.
    degree: Vec<u8>,
}

impl<'a> Progress<'a> {
    fn new(graph: &'a Graph) -> Self {
        let visited = (0..graph.len()).map(|vertex| vertex == 0).collect();
        let degree = graph.neighbours.iter().map(|list| list.len() as u8).collect();
        Self { graph, path: vec![0], visited, degree }
    }

    fn head(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    fn is_tour(&self) -> bool {
        self.path.len() == self.graph.len() && self.graph.may_end[self.head()]
    }

    fn push(&mut self, vertex: usize) {
        self.path.push(vertex);
        self.visited[vertex] = true;
        self.graph.neighbours[vertex].iter().for_each(|&next| self.degree[next] -= 1);
    }

    fn pop(&mut self) {
        let vertex = self.head();
        self.path.pop();
        self.visited[vertex] = false;
        self.graph.neighbours[vertex].iter().for_each(|&next| self.degree[next] += 1);
    }

    /// Warnsdorff's rule with random ties, among the moves whose bit is not set in `tried`.
    /// Gives the move's place in the head's neighbours.
    fn best_move(&self, tried: u8, random: &mut Random) -> Option<usize> {
        let moves = self.graph.neighbours[self.head()].iter().enumerate();
        moves
            .filter(|&(place, &next)| tried >> place & 1 == 0 && !self.visited[next])
            .min_by_key(|&(_, &next)| (self.degree[next], random.below(64)))
            .map(|(place, _)| place)
    }
}
