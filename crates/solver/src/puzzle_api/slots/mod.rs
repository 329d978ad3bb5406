//! What the puzzles have in common whose answer gives one value to each of some slots: a colour to a
//! vertex, a digit to a cell, "take" or "leave" to an item. It names no puzzle.
//!
//! Such a puzzle implements [`SlotRules`], [`Slots`] and [`Chooser`]. Its links, its search, its list of
//! solutions, its hints and its exercises are made here. A choice's `row` is its slot and its `col` the value.

mod exercises;
mod jobs;
mod link;
mod method;
mod puzzle;
mod search;
pub mod typed;

pub use jobs::{Prospect, Question, Solutions};
pub use link::PLACES;
pub use method::{PRUNING_OFF, Pruning, SlotMethod, Way};
pub use puzzle::SlotStart;
pub use typed::{BadInstance, Flaw};

use crate::engine::{Choice, Goal, Rejection};
use crate::keys::OwnKeys;
use crate::puzzle_api::{Algo, Instance, Level};
use crate::{Random, Size};

/// The two values of an item's slot, in the order tried.
pub const TAKE: u16 = 0;
pub const LEAVE: u16 = 1;

/// The text of a link's key, if it has that key.
pub type Keys<'a> = &'a dyn Fn(&str) -> Option<String>;
pub type Reading = Result<Box<dyn Slots>, BadInstance>;

pub struct About {
    pub id: &'static str,
    /// Each with the kinds of pruning that it does. The first is the default.
    pub algos: &'static [(Algo, &'static [Pruning])],
    /// The place in `algos` of the one that counts, lists and gives hints.
    pub quickest: u8,
    /// Whether its slots are items that are taken or left. An item with no choice then counts as left.
    pub has_items: bool,
    pub goals: &'static [Goal],
    pub lessons: &'static [u16],
    /// Instances as link keys. The first is the default.
    pub examples: &'static [&'static str],
}

/// The puzzle itself.
pub trait SlotRules {
    fn about(&self) -> &'static About;
    /// `None` if the link has none of its keys.
    fn read_keys(&self, keys: Keys) -> Option<Reading>;
    /// An instance as a textbook or an online judge gives it.
    fn read_typed(&self, text: &str) -> Reading;
    /// A small instance for an exercise. Teachers' links hold seeds, so a released draw never changes.
    fn draw(&self, level: Level, random: &mut Random) -> Box<dyn Slots>;
}

/// One instance of the puzzle.
pub trait Slots {
    /// The number of slots, and of values.
    fn size(&self) -> Size;
    fn terms(&self) -> OwnKeys;
    /// Text that [`SlotRules::read_typed`] reads back.
    fn typed(&self) -> String;
    /// Numbers alone, as an online judge gives them.
    fn program_input(&self) -> String;
    /// The same puzzle in another order or under other names, and so exactly as hard. A released draw never changes.
    fn shuffled(&self, random: &mut Random) -> Box<dyn Slots>;
    /// Whether these choices, which are for different slots, can be on show together.
    fn can_hold(&self, choices: &[Choice]) -> bool;
    /// The rule of the puzzle that `choice` breaks together with those `made`.
    fn fault(&self, made: &[Choice], choice: Choice) -> Option<Rejection>;
    /// Whether choices that break no rule are an answer.
    fn is_answer(&self, choices: &[Choice]) -> bool;
    /// The number of solutions, where a formula gives it.
    fn known_count(&self) -> Option<u64>;
    /// The best value, in a puzzle that asks for it.
    fn best(&self) -> Option<u32> {
        None
    }
    /// A solution as one line of text.
    fn line(&self, solution: &[Choice]) -> String;
    /// The search that goes on from `fixed`, which breaks no rule.
    fn chooser(&self, way: Way, fixed: &[Choice], goal: Goal) -> Box<dyn Chooser>;
    /// Every reason that an exercise accepts for a cut. The puzzle numbers them.
    fn reasons(&self, made: &[Choice], choice: Choice, cut: Rejection) -> Vec<u16>;
}

/// The puzzle's half of "choose, test, recurse, undo". It holds the state of the running call.
pub trait Chooser {
    /// Adds the call's candidates, in the order to be tried.
    fn choose(&self, candidates: &mut Vec<Choice>);
    fn test(&self, choice: Choice) -> Option<Rejection>;
    fn place(&mut self, choice: Choice);
    fn undo(&mut self, choice: Choice);
    /// Asked once as each call begins.
    fn report(&mut self) -> bool;
    /// The value of the best solution so far, in a search for the best.
    fn best(&self) -> Option<u64> {
        None
    }
    fn duplicate(&self) -> Box<dyn Chooser>;
    /// Roughly what a duplicate takes.
    fn bytes(&self) -> usize;
}

impl dyn Slots + '_ {
    pub fn instance(&self) -> Instance {
        Instance { terms: self.terms(), ..Instance::plain(self.size()) }
    }

    /// The first choice that breaks a rule together with those before it.
    pub fn first_fault(&self, choices: &[Choice]) -> Option<(Choice, Rejection)> {
        let mut numbered = choices.iter().enumerate();
        numbered.find_map(|(index, &choice)| Some((choice, self.fault(&choices[..index], choice)?)))
    }

    /// The choices after a pick by hand. Picking one that stands takes it back, with any that cannot stand without it.
    pub fn with_choice(&self, made: &[Choice], choice: Choice) -> Vec<Choice> {
        let mut choices: Vec<Choice> =
            made.iter().copied().filter(|it| it.row != choice.row).collect();
        if !made.contains(&choice) {
            choices.push(choice);
        }
        while !self.can_hold(&choices) && choices.pop().is_some() {}
        choices
    }

    pub fn is_solution(&self, choices: &[Choice]) -> bool {
        self.first_fault(choices).is_none() && self.is_answer(choices)
    }
}

impl dyn SlotRules + '_ {
    pub fn open(&self, instance: &Instance) -> Box<dyn Slots> {
        let reading = self.read_keys(&|key| instance.terms.get(key));
        reading.and_then(Result::ok).expect("a link's instance is checked when read")
    }

    pub fn example(&self, index: usize) -> Box<dyn Slots> {
        let reader = crate::keys::Reader::new(self.about().examples[index]);
        let reading = self.read_keys(&|key| reader.text(key).map(str::to_owned));
        reading.and_then(Result::ok).expect("the examples are well formed")
    }
}

pub fn value_of(choices: &[Choice], slot: u16) -> Option<u16> {
    choices.iter().find(|choice| choice.row == slot).map(|choice| choice.col)
}

/// The items that are taken, in the order of their slots.
pub fn taken(choices: &[Choice]) -> Vec<usize> {
    let takes = choices.iter().filter(|choice| choice.col == TAKE);
    let mut items: Vec<usize> = takes.map(|choice| choice.row.into()).collect();
    items.sort_unstable();
    items
}

/// The sum of `amounts` over the items that are taken.
pub fn total(amounts: &[u32], choices: &[Choice]) -> u32 {
    taken(choices).into_iter().map(|item| amounts[item]).sum()
}

/// The slots that have no value, in order.
pub fn open_slots(count: usize, choices: &[Choice]) -> Vec<u16> {
    (0..count as u16).filter(|&slot| value_of(choices, slot).is_none()).collect()
}

/// For each place in `amounts`, and the one after the last, the sum from there on.
pub fn sums_onward(amounts: &[u32]) -> Vec<u32> {
    (0..=amounts.len()).map(|from| amounts[from..].iter().sum()).collect()
}
