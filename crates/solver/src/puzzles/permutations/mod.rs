//! Permutations: every order of some items. A slot is a position, and its value is an item.

mod reading;
mod search;

pub use reading::MOST_ITEMS;
pub use search::{SWAP, swapped};

use crate::engine::{Choice, Goal, Rejection};
use crate::keys::OwnKeys;
use crate::puzzle_api::slots::{About, Chooser, Keys, Pruning, Reading, SlotRules, Slots, Way};
use crate::puzzle_api::{Algo, Level};
use crate::{Random, Size};
use serde::{Deserialize, Serialize};

/// The reasons for a cut, as exercises number them.
pub const IN_USE: u16 = 0;
pub const REPEAT: u16 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Permutations;

/// Each is a whole number, or a few letters and digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Items(pub Vec<String>);

impl SlotRules for Permutations {
    fn about(&self) -> &'static About {
        &About {
            id: "permutations",
            algos: &[(Algo("used"), &[Pruning::Repeats]), (Algo("swap"), &[Pruning::Repeats])],
            quickest: 0,
            has_items: false,
            goals: &[Goal::All, Goal::First],
            lessons: &[10],
            examples: &["items=1,2,3", "items=A,B,C,D", "items=1,1,2,2,3"],
        }
    }

    fn read_keys(&self, keys: Keys) -> Option<Reading> {
        Some(Items::from_keys(keys)?.map(|items| Box::new(items) as _))
    }

    fn read_typed(&self, text: &str) -> Reading {
        Ok(Box::new(Items::from_typed(text)?))
    }

    /// Two are always equal, so that both searches have something to cut.
    fn draw(&self, level: Level, random: &mut Random) -> Box<dyn Slots> {
        let mut digits: Vec<usize> = (1..=9).collect();
        let mut draw = || digits.remove(random.below(digits.len()));
        let mut items: Vec<usize> = (0..level.choose([3, 3, 4])).map(|_| draw()).collect();
        items.push(items[random.below(items.len())]);
        items.sort_unstable();
        Box::new(Items(items.iter().map(usize::to_string).collect()))
    }
}

impl Items {
    /// The items' numbers in dictionary order. Numbers go by their value.
    pub fn sorted(&self) -> Vec<u16> {
        let mut order: Vec<u16> = (0..self.0.len() as u16).collect();
        let are_numbers = self.are_numbers();
        order.sort_by_key(|&item| {
            let label = self.label(item);
            (if are_numbers { label.parse().unwrap_or(0) } else { 0 }, label)
        });
        order
    }

    pub fn are_numbers(&self) -> bool {
        self.0.iter().all(|label| label.parse::<i32>().is_ok_and(|it| it.to_string() == *label))
    }

    pub fn label(&self, item: u16) -> &str {
        &self.0[usize::from(item)]
    }

    /// An arrangement's place in dictionary order, from 1.
    pub fn rank(&self, arrangement: &[Choice]) -> u64 {
        let mut rest: Vec<&str> = self.sorted().into_iter().map(|item| self.label(item)).collect();
        let mut before = 0;
        for choice in arrangement {
            let place = rest.iter().position(|&label| label == self.label(choice.col)).unwrap_or(0);
            before += arrangements(&rest) * place as u64 / rest.len() as u64;
            rest.remove(place);
        }
        before + 1
    }
}

/// n!, divided by the orders among equal items.
fn arrangements(labels: &[&str]) -> u64 {
    let mut count = 1;
    for (index, label) in labels.iter().enumerate() {
        let equal = labels[..=index].iter().filter(|&other| other == label).count();
        count = count * (index as u64 + 1) / equal as u64;
    }
    count
}

impl Slots for Items {
    fn size(&self) -> Size {
        Size::square(self.0.len() as u16)
    }

    fn terms(&self) -> OwnKeys {
        let mut terms = OwnKeys::default();
        terms.set("items", &self.0.join(","));
        terms
    }

    fn program_input(&self) -> String {
        format!("{}\n{}", self.0.len(), self.0.join(" "))
    }

    fn shuffled(&self, random: &mut Random) -> Box<dyn Slots> {
        Box::new(Self(
            random.order(self.0.len()).iter().map(|&item| self.0[item].clone()).collect(),
        ))
    }

    fn typed(&self) -> String {
        self.0.join(", ") + if self.0.len() == 1 { "," } else { "" }
    }

    /// The slots fill from the left, and an item stands in one at most.
    fn can_hold(&self, choices: &[Choice]) -> bool {
        let is_next = |(slot, &choice): (usize, &Choice)| {
            usize::from(choice.row) == slot && self.fault(&choices[..slot], choice).is_none()
        };
        choices.iter().enumerate().all(is_next)
    }

    fn fault(&self, made: &[Choice], choice: Choice) -> Option<Rejection> {
        made.iter().find(|other| other.col == choice.col).copied().map(Rejection::ClashesWith)
    }

    fn is_answer(&self, choices: &[Choice]) -> bool {
        choices.len() == self.0.len()
    }

    fn known_count(&self) -> Option<u64> {
        Some(arrangements(&self.0.iter().map(String::as_str).collect::<Vec<_>>()))
    }

    fn line(&self, solution: &[Choice]) -> String {
        solution.iter().map(|choice| self.label(choice.col)).collect::<Vec<_>>().join(" ")
    }

    fn chooser(&self, way: Way, fixed: &[Choice], _: Goal) -> Box<dyn Chooser> {
        Box::new(search::Arranging::new(self, way, fixed))
    }

    fn reasons(&self, _: &[Choice], _: Choice, cut: Rejection) -> Vec<u16> {
        vec![if matches!(cut, Rejection::Repeats(_)) { REPEAT } else { IN_USE }]
    }
}
