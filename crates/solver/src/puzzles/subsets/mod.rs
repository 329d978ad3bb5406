//! Subsets, and those with a given sum. A slot is an item, which is taken or left.

mod reading;
mod search;

pub use reading::MOST_ITEMS;
pub use search::START;

use crate::engine::{Choice, Goal, Rejection};
use crate::keys::OwnKeys;
use crate::puzzle_api::slots::typed::joined;
use crate::puzzle_api::slots::{
    About, Chooser, Keys, Pruning, Reading, SlotRules, Slots, TAKE, Way,
};
use crate::puzzle_api::slots::{taken, total};
use crate::puzzle_api::{Algo, Level};
use crate::{Random, Size};
use serde::{Deserialize, Serialize};

/// The reasons for a cut, as exercises number them.
pub const TOO_MUCH: u16 = 0;
pub const OUT_OF_REACH: u16 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subsets;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub items: Vec<u32>,
    /// Without one, every subset is a solution.
    pub target: Option<u32>,
}

impl SlotRules for Subsets {
    fn about(&self) -> &'static About {
        const BOTH: &[Pruning] = &[Pruning::Over, Pruning::Short];
        &About {
            id: "subsets",
            algos: &[(Algo("binary"), BOTH), (Algo("start"), BOTH)],
            quickest: 0,
            has_items: true,
            goals: &[Goal::All, Goal::First],
            lessons: &[11],
            examples: &[
                "items=5,10,12,13,15,18&target=30",
                "items=11,13,24,7&target=31",
                "items=1,2,3",
            ],
        }
    }

    fn read_keys(&self, keys: Keys) -> Option<Reading> {
        Some(Set::from_keys(keys)?.map(|set| Box::new(set) as _))
    }

    fn read_typed(&self, text: &str) -> Reading {
        Ok(Box::new(Set::from_typed(text)?))
    }

    fn draw(&self, level: Level, random: &mut Random) -> Box<dyn Slots> {
        let mut numbers: Vec<u32> = (2..=level.choose([9, 15, 25])).collect();
        let mut draw = || numbers.remove(random.below(numbers.len()));
        let items: Vec<u32> = (0..level.choose([5, 6, 7])).map(|_| draw()).collect();
        let some: u32 = items.iter().filter(|_item| random.below(2) == 0).sum();
        Box::new(Set { target: Some(some.max(items[0] + items[items.len() - 1])), items })
    }
}

impl Slots for Set {
    fn size(&self) -> Size {
        Size::new(self.items.len() as u16, 2)
    }

    fn terms(&self) -> OwnKeys {
        let mut terms = OwnKeys::default();
        terms.set("items", &joined(&self.items, ","));
        if let Some(target) = self.target {
            terms.set("target", &u64::from(target));
        }
        terms
    }

    fn program_input(&self) -> String {
        let target = self.target.map(|target| format!(" {target}")).unwrap_or_default();
        format!("{}{target}\n{}", self.items.len(), joined(&self.items, " "))
    }

    fn shuffled(&self, random: &mut Random) -> Box<dyn Slots> {
        let items = random.order(self.items.len()).iter().map(|&item| self.items[item]).collect();
        Box::new(Self { items, target: self.target })
    }

    fn typed(&self) -> String {
        let target = self.target.map(|target| format!("\ntarget = {target}"));
        format!("items = {}{}", joined(&self.items, ", "), target.unwrap_or_default())
    }

    fn can_hold(&self, _: &[Choice]) -> bool {
        true
    }

    fn fault(&self, made: &[Choice], choice: Choice) -> Option<Rejection> {
        let amount = total(&self.items, made) + self.items[usize::from(choice.row)];
        let limit = self.target?;
        (choice.col == TAKE && amount > limit).then_some(Rejection::Over { amount, limit })
    }

    /// An item with no choice is left. Without a target, an answer decides every item.
    fn is_answer(&self, choices: &[Choice]) -> bool {
        match self.target {
            Some(target) => total(&self.items, choices) == target,
            None => choices.len() == self.items.len(),
        }
    }

    fn known_count(&self) -> Option<u64> {
        self.target.is_none().then(|| 1 << self.items.len())
    }

    fn line(&self, solution: &[Choice]) -> String {
        let items: Vec<u32> = taken(solution).into_iter().map(|item| self.items[item]).collect();
        format!("{{{}}}", joined(&items, ", "))
    }

    fn chooser(&self, way: Way, fixed: &[Choice], _: Goal) -> Box<dyn Chooser> {
        Box::new(search::Summing::new(self, way, fixed))
    }

    fn reasons(&self, _: &[Choice], _: Choice, cut: Rejection) -> Vec<u16> {
        vec![if matches!(cut, Rejection::Over { .. }) { TOO_MUCH } else { OUT_OF_REACH }]
    }
}
