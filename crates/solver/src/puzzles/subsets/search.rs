//! The two searches: take or leave each item, or loop over the next item to take.

use super::{MOST_ITEMS, Set};
use crate::engine::{Choice, Rejection};
use crate::puzzle_api::slots::{
    Chooser, LEAVE, Pruning, TAKE, Way, open_slots, sums_onward, total,
};
use std::rc::Rc;

pub const START: u8 = 1;

struct Plan {
    way: Way,
    target: Option<u32>,
    items: Vec<u32>,
    /// The items that the search decides, in order.
    open: Vec<u16>,
    /// For each item, the sum of those that the search decides after it.
    rest: [u32; MOST_ITEMS],
}

#[derive(Clone)]
pub(super) struct Summing {
    plan: Rc<Plan>,
    sum: u32,
    /// For each call, its first place in `open`.
    starts: Vec<usize>,
}

impl Summing {
    pub(super) fn new(set: &Set, way: Way, fixed: &[Choice]) -> Self {
        let open = open_slots(set.items.len(), fixed);
        let amounts: Vec<u32> = open.iter().map(|&item| set.items[usize::from(item)]).collect();
        let mut rest = [0; MOST_ITEMS];
        for (&item, &sum) in open.iter().zip(&sums_onward(&amounts)[1..]) {
            rest[usize::from(item)] = sum;
        }
        let plan = Plan { way, target: set.target, items: set.items.clone(), open, rest };
        Self { plan: Rc::new(plan), sum: total(&set.items, fixed), starts: vec![0] }
    }

    fn ahead(&self) -> &[u16] {
        &self.plan.open[self.starts[self.starts.len() - 1]..]
    }

    fn gain(&self, choice: Choice) -> u32 {
        if choice.col == TAKE { self.plan.items[usize::from(choice.row)] } else { 0 }
    }
}

impl Chooser for Summing {
    fn choose(&self, candidates: &mut Vec<Choice>) {
        if self.plan.way.algo != START {
            if let Some(&item) = self.ahead().first() {
                candidates.extend([Choice::new(item, TAKE), Choice::new(item, LEAVE)]);
            }
        } else if self.plan.target != Some(self.sum) {
            candidates.extend(self.ahead().iter().map(|&item| Choice::new(item, TAKE)));
        }
    }

    fn test(&self, choice: Choice) -> Option<Rejection> {
        let (plan, target) = (&self.plan, self.plan.target?);
        let amount = self.sum + self.gain(choice);
        let most = amount + plan.rest[usize::from(choice.row)];
        if plan.way.has(Pruning::Over) && amount > target {
            return Some(Rejection::Over { amount, limit: target });
        }
        (plan.way.has(Pruning::Short) && most < target).then_some(Rejection::Short { most, target })
    }

    fn place(&mut self, choice: Choice) {
        self.sum += self.gain(choice);
        self.starts.push(self.plan.open.partition_point(|&item| item <= choice.row));
    }

    fn undo(&mut self, choice: Choice) {
        self.sum -= self.gain(choice);
        self.starts.pop();
    }

    fn report(&mut self) -> bool {
        let is_whole = self.plan.way.algo == START || self.ahead().is_empty();
        is_whole && self.plan.target.is_none_or(|target| target == self.sum)
    }

    fn duplicate(&self) -> Box<dyn Chooser> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.starts[..])
    }
}
