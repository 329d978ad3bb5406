//! The two searches: one marks the items in use, and the other swaps them into place.

use super::{Items, MOST_ITEMS};
use crate::engine::{Choice, Rejection};
use crate::puzzle_api::slots::{Chooser, Pruning, Way};

pub const SWAP: u8 = 1;

#[derive(Clone)]
pub(super) struct Arranging {
    count: usize,
    swaps: bool,
    skips_repeats: bool,
    /// For each item, the first that is equal to it.
    kinds: [u16; MOST_ITEMS],
    /// The program's array. `used` sorts it once, and `swap` keeps its choices in it.
    array: [u16; MOST_ITEMS],
    /// The slot that each item is in.
    slots: [Option<u16>; MOST_ITEMS],
    /// For each slot, where in the array its item came from.
    sources: [usize; MOST_ITEMS],
    filled: usize,
}

impl Arranging {
    pub(super) fn new(items: &Items, way: Way, fixed: &[Choice]) -> Self {
        let mut search = Self {
            count: items.0.len(),
            swaps: way.algo == SWAP,
            skips_repeats: way.has(Pruning::Repeats),
            kinds: [0; MOST_ITEMS],
            array: [0; MOST_ITEMS],
            slots: [None; MOST_ITEMS],
            sources: [0; MOST_ITEMS],
            filled: 0,
        };
        for (place, item) in items.sorted().into_iter().enumerate() {
            search.array[place] = if search.swaps { place as u16 } else { item };
            let first = items.0.iter().position(|label| *label == items.0[place]);
            search.kinds[place] = first.unwrap_or(place) as u16;
        }
        fixed.iter().for_each(|&choice| search.place(choice));
        search
    }

    fn place_of(&self, item: u16) -> usize {
        self.array.iter().position(|&other| other == item).unwrap_or(0)
    }

    fn first_candidate(&self) -> usize {
        if self.swaps || self.filled == self.count { self.filled } else { 0 }
    }
}

impl Chooser for Arranging {
    fn choose(&self, candidates: &mut Vec<Choice>) {
        let items = &self.array[self.first_candidate()..self.count];
        candidates.extend(items.iter().map(|&item| Choice::new(self.filled as u16, item)));
    }

    fn test(&self, choice: Choice) -> Option<Rejection> {
        let item = usize::from(choice.col);
        if let Some(slot) = self.slots[item] {
            return Some(Rejection::ClashesWith(Choice::new(slot, choice.col)));
        }
        if !self.skips_repeats {
            return None;
        }
        let earlier = &self.array[self.first_candidate()..self.place_of(choice.col)];
        let is_twin = |&&other: &&u16| {
            self.kinds[usize::from(other)] == self.kinds[item]
                && self.slots[usize::from(other)].is_none()
        };
        earlier.iter().find(is_twin).map(|&twin| Rejection::Repeats(Choice::new(choice.row, twin)))
    }

    fn place(&mut self, choice: Choice) {
        self.slots[usize::from(choice.col)] = Some(choice.row);
        if self.swaps {
            self.sources[self.filled] = self.place_of(choice.col);
            self.array.swap(self.filled, self.sources[self.filled]);
        }
        self.filled += 1;
    }

    fn undo(&mut self, choice: Choice) {
        self.filled -= 1;
        self.slots[usize::from(choice.col)] = None;
        if self.swaps {
            self.array.swap(self.filled, self.sources[self.filled]);
        }
    }

    fn report(&mut self) -> bool {
        self.filled == self.count
    }

    fn duplicate(&self) -> Box<dyn Chooser> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }
}

/// The array of `swap` once these choices are made.
pub fn swapped(count: usize, choices: &[Choice]) -> Vec<u16> {
    let mut array: Vec<u16> = (0..count as u16).collect();
    for (slot, choice) in choices.iter().enumerate() {
        let source = array.iter().position(|&item| item == choice.col);
        array.swap(slot, source.unwrap_or(slot));
    }
    array
}
