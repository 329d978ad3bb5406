//! Try, recurse, undo: the control flow of the recursive methods, with an explicit stack.

use super::plan::Plan;
use crate::engine::{Event, Rejection, Search};
use crate::puzzles::queens::Workings;
use crate::{Encoded, Square};
use std::rc::Rc;

/// What differs between the methods: the data kept, the candidates, and the test.
pub(super) trait Method: Clone + 'static {
    /// The state inside the first call.
    fn new(plan: &Plan) -> Self;
    /// Takes and tests the next candidate of the call at `depth`, if there is one.
    fn check_next(&mut self, plan: &Plan, depth: usize) -> Option<(Square, Option<Rejection>)>;
    /// Places the candidate that just passed, and sets up the call below.
    fn place(&mut self, plan: &Plan, depth: usize, square: Square);
    fn undo(&mut self, plan: &Plan, depth: usize) -> Square;
    fn untried(&self, plan: &Plan, depth: usize) -> Vec<Square>;
    fn detail(&self, plan: &Plan, depth: usize) -> Workings;
    fn heap_bytes(&self) -> usize {
        0
    }
}

#[derive(Clone)]
pub(super) struct Recursion<M> {
    plan: Rc<Plan>,
    method: M,
    depth: usize,
    accepted: Option<Square>,
    reported: bool,
}

impl<M: Method> Recursion<M> {
    pub(super) fn new(plan: Rc<Plan>) -> Self {
        Self { method: M::new(&plan), plan, depth: 0, accepted: None, reported: false }
    }
}

impl<M: Method> Search for Recursion<M> {
    #[inline(always)]
    fn step(&mut self) -> Option<Event> {
        if let Some(square) = self.accepted.take() {
            self.method.place(&self.plan, self.depth, square);
            self.depth += 1;
            self.reported = false;
            return Some(Event::Place(square));
        }
        if self.depth < self.plan.rows.len() {
            if let Some((square, rejection)) = self.method.check_next(&self.plan, self.depth) {
                self.accepted = rejection.is_none().then_some(square);
                return Some(Event::Check(square, rejection));
            }
        } else if !self.reported {
            self.reported = true;
            return Some(Event::Solution);
        }
        self.depth = self.depth.checked_sub(1)?;
        Some(Event::Backtrack(self.method.undo(&self.plan, self.depth)))
    }

    fn untried(&self, depth: usize) -> Vec<Square> {
        if depth < self.plan.rows.len() {
            self.method.untried(&self.plan, depth)
        } else {
            Vec::new()
        }
    }

    fn heap_bytes(&self) -> usize {
        self.method.heap_bytes()
    }

    fn detail(&self) -> Encoded {
        Encoded::of(&self.method.detail(&self.plan, self.depth))
    }
}
