//! Printed subsets: their items, a flag for each item, or the items' numbers.

use crate::on_slots::{Entry, Notation, Printing, Reading, Variant};
use crate::on_slots::{has_run, is_flag, item_readings, numbers_in};
use solver::engine::Choice;
use solver::puzzle_api::slots::{Slots, TAKE, taken, typed};
use solver::puzzles::subsets::Set;

impl Printing for Set {
    fn is_value(&self, word: &str) -> bool {
        typed::is_number(word) || is_flag(word)
    }

    /// Of equal items, the first that is free is meant.
    fn readings(&self, _: &str, entries: &[Entry]) -> Vec<Reading> {
        let by_value = Reading::of_each(Notation::Plain, entries, |words| {
            let mut choices = Vec::new();
            for word in words {
                let equal =
                    self.items.iter().zip(0..).filter(|(item, _)| item.to_string() == *word);
                match equal
                    .map(|(_, slot)| Choice::new(slot, TAKE))
                    .find(|choice| !choices.contains(choice))
                {
                    Some(choice) => choices.push(choice),
                    None => return Some((choices, Some(typed::quoted(word)))),
                }
            }
            Some((choices, None))
        });
        let mut readings = item_readings(self.items.len(), entries);
        // Small items read as numbers too, so that notation has to make sense of every line.
        readings.retain(|reading| reading.notation == Notation::Flags || reading.unread.is_empty());
        readings.insert(0, by_value);
        readings
    }

    fn key(&self, solution: &[Choice]) -> String {
        let mut items: Vec<u32> =
            taken(solution).into_iter().map(|item| self.items[item]).collect();
        items.sort_unstable();
        typed::joined(&items, " ")
    }

    fn is_stated_in(&self, text: &str) -> bool {
        let numbers = numbers_in(text);
        has_run(&numbers, &self.items) && self.target.is_none_or(|target| numbers.contains(&target))
    }

    fn variants(&self) -> Vec<Variant> {
        let Some(from) = self.target else { return Vec::new() };
        let (first, last) = (self.items[0], self.items[self.items.len() - 1]);
        let targets = [first + last, self.items.iter().sum::<u32>() - first, from + last];
        let variant = |to| {
            let set: &dyn Slots = &Set { target: Some(to), ..self.clone() };
            Variant { from, to, instance: set.instance() }
        };
        targets.into_iter().filter(|&to| to != from && to > 0).map(variant).collect()
    }
}
