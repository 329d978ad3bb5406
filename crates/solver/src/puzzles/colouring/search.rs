//! Colours the vertices one by one, as numbered or with the most neighbours first.

use super::{Graph, MOST_COLOURS};
use crate::engine::{Choice, Rejection};
use crate::puzzle_api::slots::{Chooser, Pruning, Way, open_slots};
use std::rc::Rc;

pub const DEGREE: u8 = 1;

impl Graph {
    /// The vertices that have no colour, in the order in which the algorithm colours them.
    pub fn order(&self, algo: u8, made: &[Choice]) -> Vec<u16> {
        let mut order = open_slots(self.vertices.into(), made);
        if algo == DEGREE {
            order.sort_by_key(|&vertex| std::cmp::Reverse(self.neighbours(vertex).len()));
        }
        order
    }
}

struct Plan {
    colours: u16,
    tests_each: bool,
    order: Vec<u16>,
    /// For each vertex, a bit for each of its neighbours.
    neighbours: Vec<u32>,
}

#[derive(Clone)]
pub(super) struct Painting {
    plan: Rc<Plan>,
    /// For each colour, a bit for each vertex that has it.
    painted: [u32; MOST_COLOURS as usize],
    depth: usize,
    /// How many edges join two vertices of one colour.
    clashes: u32,
}

impl Painting {
    pub(super) fn new(graph: &Graph, way: Way, fixed: &[Choice]) -> Self {
        let mask =
            |vertex| graph.neighbours(vertex).into_iter().map(|other| 1 << other).sum::<u32>();
        let plan = Plan {
            colours: graph.colours,
            tests_each: way.has(Pruning::Clash),
            order: graph.order(way.algo, fixed),
            neighbours: (0..graph.vertices).map(mask).collect(),
        };
        let mut painted = [0; MOST_COLOURS as usize];
        for choice in fixed {
            painted[usize::from(choice.col)] |= 1 << choice.row;
        }
        Self { plan: Rc::new(plan), painted, depth: 0, clashes: 0 }
    }

    fn clashing(&self, choice: Choice) -> u32 {
        self.plan.neighbours[usize::from(choice.row)] & self.painted[usize::from(choice.col)]
    }
}

impl Chooser for Painting {
    fn choose(&self, candidates: &mut Vec<Choice>) {
        if let Some(&vertex) = self.plan.order.get(self.depth) {
            candidates.extend((0..self.plan.colours).map(|colour| Choice::new(vertex, colour)));
        }
    }

    fn test(&self, choice: Choice) -> Option<Rejection> {
        let clashing = self.clashing(choice);
        let neighbour = Choice::new(clashing.trailing_zeros() as u16, choice.col);
        (self.plan.tests_each && clashing != 0).then_some(Rejection::ClashesWith(neighbour))
    }

    fn place(&mut self, choice: Choice) {
        self.clashes += self.clashing(choice).count_ones();
        self.painted[usize::from(choice.col)] |= 1 << choice.row;
        self.depth += 1;
    }

    fn undo(&mut self, choice: Choice) {
        self.clashes -= self.clashing(choice).count_ones();
        self.painted[usize::from(choice.col)] &= !(1 << choice.row);
        self.depth -= 1;
    }

    fn report(&mut self) -> bool {
        self.depth == self.plan.order.len() && self.clashes == 0
    }

    fn duplicate(&self) -> Box<dyn Chooser> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}
