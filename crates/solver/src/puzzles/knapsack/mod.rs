//! The 0-1 knapsack: the most value within a weight. A slot is an item, which is taken or left.

mod reading;
mod search;

pub use reading::{KnapsackFlaw, MOST_ITEMS};
pub use search::{FRACTIONAL, PLAIN, REMAINING};

use crate::engine::{Choice, Goal, Rejection};
use crate::keys::OwnKeys;
use crate::puzzle_api::slots::typed::joined;
use crate::puzzle_api::slots::{
    About, Chooser, Keys, Pruning, Reading, SlotRules, Slots, TAKE, Way,
};
use crate::puzzle_api::slots::{total, value_of};
use crate::puzzle_api::{Algo, Level};
use crate::{Random, Size};
use serde::{Deserialize, Serialize};

/// The reasons for a cut, as exercises number them.
pub const TOO_HEAVY: u16 = 0;
pub const BOUNDED: u16 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knapsack;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag {
    pub weights: Vec<u32>,
    pub values: Vec<u32>,
    pub capacity: u32,
}

impl SlotRules for Knapsack {
    fn about(&self) -> &'static About {
        const BOTH: &[Pruning] = &[Pruning::Capacity, Pruning::Bound];
        &About {
            id: "knapsack",
            algos: &[
                (Algo("fractional"), BOTH),
                (Algo("remaining"), BOTH),
                (Algo("plain"), &[Pruning::Capacity]),
            ],
            quickest: FRACTIONAL,
            has_items: true,
            goals: &[Goal::Best],
            lessons: &[12],
            examples: &[
                "weights=16,15,15&values=45,25,25&capacity=30",
                "weights=3,5,2,1&values=9,10,7,4&capacity=7",
                "weights=1,11,21,23,33,43,45,55&values=11,21,31,33,43,53,55,65&capacity=110",
            ],
        }
    }

    fn read_keys(&self, keys: Keys) -> Option<Reading> {
        Some(Bag::from_keys(keys)?.map(|bag| Box::new(bag) as _))
    }

    fn read_typed(&self, text: &str) -> Reading {
        Ok(Box::new(Bag::from_typed(text)?))
    }

    /// Each value is a multiple of its weight, so that a bound can be worked out in the head.
    fn draw(&self, level: Level, random: &mut Random) -> Box<dyn Slots> {
        let count = level.choose([4, 5, 6]);
        let weights: Vec<u32> = (0..count).map(|_| 2 + random.below(7) as u32).collect();
        let mut rates: Vec<u32> = (2..=9).collect();
        let values = weights.iter().map(|weight| weight * rates.remove(random.below(rates.len())));
        Box::new(Bag {
            values: values.collect(),
            capacity: weights.iter().sum::<u32>() / 2 + 1,
            weights,
        })
    }
}

impl Bag {
    /// Found without a search, from the loads that no lighter one beats.
    pub fn best_value(&self) -> u32 {
        let mut loads = vec![(0, 0)];
        for (&weight, &value) in self.weights.iter().zip(&self.values) {
            let heavier = loads.iter().map(|load| (load.0 + weight, load.1 + value));
            let mut all: Vec<(u32, u32)> = heavier.filter(|load| load.0 <= self.capacity).collect();
            all.append(&mut loads);
            all.sort_by_key(|load| (load.0, u32::MAX - load.1));
            for load in all {
                if loads.last().is_none_or(|lighter: &(u32, u32)| load.1 > lighter.1) {
                    loads.push(load);
                }
            }
        }
        loads[loads.len() - 1].1
    }
}

impl Slots for Bag {
    fn size(&self) -> Size {
        Size::new(self.weights.len() as u16, 2)
    }

    fn terms(&self) -> OwnKeys {
        let mut terms = OwnKeys::default();
        terms.set("weights", &joined(&self.weights, ","));
        terms.set("values", &joined(&self.values, ","));
        terms.set("capacity", &u64::from(self.capacity));
        terms
    }

    fn program_input(&self) -> String {
        let items = self
            .weights
            .iter()
            .zip(&self.values)
            .map(|(weight, value)| format!("\n{weight} {value}"));
        format!("{} {}{}", self.weights.len(), self.capacity, items.collect::<String>())
    }

    fn shuffled(&self, random: &mut Random) -> Box<dyn Slots> {
        let order = random.order(self.weights.len());
        let in_order = |amounts: &[u32]| order.iter().map(|&item| amounts[item]).collect();
        Box::new(Self {
            weights: in_order(&self.weights),
            values: in_order(&self.values),
            capacity: self.capacity,
        })
    }

    fn typed(&self) -> String {
        let (weights, values) = (joined(&self.weights, ", "), joined(&self.values, ", "));
        format!("w = {weights}\nv = {values}\nc = {}", self.capacity)
    }

    fn can_hold(&self, _: &[Choice]) -> bool {
        true
    }

    fn fault(&self, made: &[Choice], choice: Choice) -> Option<Rejection> {
        let amount = total(&self.weights, made) + self.weights[usize::from(choice.row)];
        let limit = self.capacity;
        (choice.col == TAKE && amount > limit).then_some(Rejection::Over { amount, limit })
    }

    /// An item with no choice is left.
    fn is_answer(&self, choices: &[Choice]) -> bool {
        total(&self.values, choices) == self.best_value()
    }

    fn known_count(&self) -> Option<u64> {
        None
    }

    fn best(&self) -> Option<u32> {
        Some(self.best_value())
    }

    /// `0 1 1`
    fn line(&self, solution: &[Choice]) -> String {
        let is_taken = |item| u8::from(value_of(solution, item) == Some(TAKE));
        joined(&(0..self.size().rows).map(is_taken).collect::<Vec<_>>(), " ")
    }

    fn chooser(&self, way: Way, fixed: &[Choice], goal: Goal) -> Box<dyn Chooser> {
        Box::new(search::Packing::new(self, way, fixed, goal))
    }

    fn reasons(&self, _: &[Choice], _: Choice, cut: Rejection) -> Vec<u16> {
        vec![if matches!(cut, Rejection::Over { .. }) { TOO_HEAVY } else { BOUNDED }]
    }
}
