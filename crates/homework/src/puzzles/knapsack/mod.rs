//! Printed loads: a flag for each item, or the items' numbers.

use crate::on_slots::{
    Entry, Printing, Reading, Variant, has_run, is_flag, item_readings, numbers_in,
};
use solver::engine::Choice;
use solver::puzzle_api::slots::typed::{self, LARGEST_NUMBER};
use solver::puzzle_api::slots::{Slots, total};
use solver::puzzles::knapsack::Bag;

impl Printing for Bag {
    fn is_value(&self, word: &str) -> bool {
        typed::is_number(word) || is_flag(word)
    }

    /// Where no line has several numbers, as in `item 2` and then `item 3`, they are all one load.
    fn readings(&self, _: &str, entries: &[Entry]) -> Vec<Reading> {
        let count = self.weights.len();
        let is_one_item =
            |entry: &Entry| matches!(&entry.words[..], [word] if word.len() < count.max(2));
        match entries.first() {
            Some(first) if entries.iter().all(is_one_item) => {
                let words = entries.iter().flat_map(|entry| entry.words.clone()).collect();
                item_readings(count, &[Entry { words, ..first.clone() }])
            }
            _ => item_readings(count, entries),
        }
    }

    fn key(&self, solution: &[Choice]) -> String {
        self.line(solution)
    }

    fn worth(&self, choices: &[Choice]) -> u32 {
        total(&self.values, choices)
    }

    /// As two lists, or item by item.
    fn is_stated_in(&self, text: &str) -> bool {
        let numbers = numbers_in(text);
        let paired =
            |a: &[u32], b: &[u32]| a.iter().zip(b).flat_map(|(&a, &b)| [a, b]).collect::<Vec<_>>();
        let has_items = (has_run(&numbers, &self.weights) && has_run(&numbers, &self.values))
            || has_run(&numbers, &paired(&self.weights, &self.values))
            || has_run(&numbers, &paired(&self.values, &self.weights));
        has_items && numbers.contains(&self.capacity)
    }

    /// Each is filled to the brim by some items, which a wrong `<` gets wrong.
    fn variants(&self) -> Vec<Variant> {
        let (from, all) = (self.capacity, self.weights.iter().sum::<u32>());
        let (first, last) = (self.weights[0], self.weights[self.weights.len() - 1]);
        let variant = |to| {
            let bag: &dyn Slots = &Bag { capacity: to, ..self.clone() };
            Variant { from, to, instance: bag.instance() }
        };
        let capacities = [first, first + last, all - last, all, all / 3 + 1];
        capacities
            .into_iter()
            .filter(|&to| to != from && (1..=LARGEST_NUMBER).contains(&to))
            .map(variant)
            .collect()
    }
}
