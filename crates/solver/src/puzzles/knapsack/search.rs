//! Take or leave each item. Taking is held to the capacity, and leaving to a bound.

use super::Bag;
use crate::engine::{Choice, Goal, Rejection};
use crate::puzzle_api::slots::{Chooser, LEAVE, Pruning, TAKE, Way, open_slots, total};
use std::rc::Rc;

pub const FRACTIONAL: u8 = 0;
pub const REMAINING: u8 = 1;
pub const PLAIN: u8 = 2;

impl Bag {
    /// The items that have no choice, in the order in which the algorithm decides them.
    pub fn order(&self, algo: u8, made: &[Choice]) -> Vec<u16> {
        let mut order = open_slots(self.weights.len(), made);
        let product = |valued: u16, weighed: u16| {
            u64::from(self.values[usize::from(valued)])
                * u64::from(self.weights[usize::from(weighed)])
        };
        if algo == FRACTIONAL {
            order.sort_by(|&a, &b| product(b, a).cmp(&product(a, b)));
        }
        order
    }

    /// The most that a load can come to be worth with the items `ahead`. Values are whole, so it is rounded down.
    pub fn bound(&self, algo: u8, weight: u32, mut value: u32, ahead: &[u16]) -> u32 {
        let mut room = self.capacity.saturating_sub(weight);
        for item in ahead.iter().map(|&item| usize::from(item)) {
            if algo == FRACTIONAL && self.weights[item] > room {
                let part =
                    u64::from(self.values[item]) * u64::from(room) / u64::from(self.weights[item]);
                return value + part as u32;
            }
            room = room.saturating_sub(self.weights[item]);
            value += self.values[item];
        }
        value
    }
}

struct Plan {
    bag: Bag,
    way: Way,
    order: Vec<u16>,
    /// Whether it lists the loads that are as good as the best, which it is told beforehand.
    lists_all: bool,
}

#[derive(Clone)]
pub(super) struct Packing {
    plan: Rc<Plan>,
    decided: usize,
    weight: u32,
    value: u32,
    /// What a load has to beat.
    best: Option<u32>,
}

impl Packing {
    pub(super) fn new(bag: &Bag, way: Way, fixed: &[Choice], goal: Goal) -> Self {
        let lists_all = goal != Goal::Best;
        Self {
            plan: Rc::new(Plan {
                bag: bag.clone(),
                way,
                order: bag.order(way.algo, fixed),
                lists_all,
            }),
            decided: 0,
            weight: total(&bag.weights, fixed),
            value: total(&bag.values, fixed),
            best: if lists_all { bag.best_value().checked_sub(1) } else { None },
        }
    }

    /// The weight and the value that a choice adds.
    fn gain(&self, choice: Choice) -> (u32, u32) {
        let (bag, item) = (&self.plan.bag, usize::from(choice.row));
        if choice.col == TAKE { (bag.weights[item], bag.values[item]) } else { (0, 0) }
    }
}

impl Chooser for Packing {
    fn choose(&self, candidates: &mut Vec<Choice>) {
        if let Some(&item) = self.plan.order.get(self.decided) {
            candidates.extend([Choice::new(item, TAKE), Choice::new(item, LEAVE)]);
        }
    }

    fn test(&self, choice: Choice) -> Option<Rejection> {
        let Plan { bag, way, order, .. } = &*self.plan;
        if choice.col == TAKE {
            let (amount, limit) = (self.weight + self.gain(choice).0, bag.capacity);
            let is_cut = way.has(Pruning::Capacity) && amount > limit;
            return is_cut.then_some(Rejection::Over { amount, limit });
        }
        let best = self.best.filter(|_best| way.has(Pruning::Bound))?;
        let bound = bag.bound(way.algo, self.weight, self.value, &order[self.decided + 1..]);
        (bound <= best).then_some(Rejection::NoBetter { bound, best })
    }

    fn place(&mut self, choice: Choice) {
        let (weight, value) = self.gain(choice);
        self.weight += weight;
        self.value += value;
        self.decided += 1;
    }

    fn undo(&mut self, choice: Choice) {
        let (weight, value) = self.gain(choice);
        self.weight -= weight;
        self.value -= value;
        self.decided -= 1;
    }

    fn report(&mut self) -> bool {
        let is_better = self.decided == self.plan.order.len()
            && self.weight <= self.plan.bag.capacity
            && self.best.is_none_or(|best| self.value > best);
        if is_better && !self.plan.lists_all {
            self.best = Some(self.value);
        }
        is_better
    }

    fn best(&self) -> Option<u64> {
        self.best.map(u64::from)
    }

    fn duplicate(&self) -> Box<dyn Chooser> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}
