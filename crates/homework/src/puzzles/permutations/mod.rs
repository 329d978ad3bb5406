//! Printed permutations: a line or a list for each, with or without spaces.

use crate::on_slots::{
    Entry, Notation, Printing, Reading, Variant, has_run, one_to_a_word, unpacked,
};
use solver::engine::Choice;
use solver::puzzle_api::slots::{SlotRules, Slots, typed};
use solver::puzzles::permutations::{Items, Permutations};

/// A program's arrays may have no room for more.
const LARGEST_VARIANT: u32 = 7;

/// Whether the items are 1 to n, which a program makes from n alone.
fn counts_up(items: &Items) -> bool {
    items.0.iter().zip(1..).all(|(label, number): (_, u32)| *label == number.to_string())
}

impl Printing for Items {
    fn is_value(&self, word: &str) -> bool {
        let is_item = |word: &str| self.0.iter().any(|label| label == word);
        let is_packed = word.chars().count() == self.0.len()
            && word.chars().all(|letter| is_item(&letter.to_string()));
        typed::is_number(word) || is_item(word) || is_packed
    }

    /// Of equal items, the first that is free is meant.
    fn readings(&self, _: &str, entries: &[Entry]) -> Vec<Reading> {
        let read = |words: &[String]| {
            let (words, mut choices) = (unpacked(words, self.0.len()), Vec::<Choice>::new());
            if words.len() != self.0.len() {
                return None;
            }
            for (word, slot) in words.iter().zip(0..) {
                let equal = || (0..self.0.len() as u16).filter(|&item| self.label(item) == word);
                let free = equal().find(|&item| choices.iter().all(|choice| choice.col != item));
                match free.or(equal().next()) {
                    Some(item) => choices.push(Choice::new(slot, item)),
                    None => return Some((choices, Some(typed::quoted(word)))),
                }
            }
            Some((choices, None))
        };
        let by_word = one_to_a_word(entries, self.0.len());
        let are_short = self.0.iter().all(|label| label.chars().count() == 1);
        vec![Reading::of_each(Notation::Plain, if are_short { &by_word } else { entries }, read)]
    }

    fn key(&self, solution: &[Choice]) -> String {
        self.line(solution)
    }

    fn is_stated_in(&self, text: &str) -> bool {
        let (words, count) = (typed::words(text), self.0.len().to_string());
        let is_size = |pair: &[String]| pair[0].eq_ignore_ascii_case("n") && pair[1] == count;
        let has_size = text.trim_start().lines().next().is_some_and(|line| line.trim() == count)
            || words.windows(2).any(is_size);
        has_run(&words, &self.0)
            || words.contains(&self.0.concat())
            || (counts_up(self) && has_size)
    }

    fn variants(&self) -> Vec<Variant> {
        let from = self.0.len() as u32;
        let larger = (from + 1..=LARGEST_VARIANT).take(2).filter(|_size| counts_up(self));
        let variant = |to: u32| {
            Some(Variant {
                from,
                to,
                instance: Permutations.read_typed(&to.to_string()).ok()?.instance(),
            })
        };
        larger.filter_map(variant).collect()
    }
}
