//! Printed colourings: a colour for each vertex, in one line or in a line each.

use crate::on_slots::{
    Entry, Notation, Printing, Reading, Variant, has_run, numbers_in, one_to_a_word, unpacked,
};
use solver::engine::Choice;
use solver::puzzle_api::slots::{Slots, typed};
use solver::puzzles::colouring::{Graph, MOST_COLOURS};

const COLOUR_NAMES: [&str; 8] =
    ["red", "green", "blue", "yellow", "purple", "orange", "black", "white"];
const CHINESE_COLOURS: &str = "红绿蓝黄紫橙黑白";

impl Printing for Graph {
    fn is_value(&self, word: &str) -> bool {
        let are_letters = [1, self.vertices.into()].contains(&word.len())
            && word.chars().all(|letter| "ABCDEFRGYP".contains(letter));
        let chinese = word.trim_end_matches('色');
        let is_chinese = chinese.chars().count() == 1 && CHINESE_COLOURS.contains(chinese);
        typed::is_number(word)
            || are_letters
            || is_chinese
            || COLOUR_NAMES.contains(&word.to_lowercase().as_str())
    }

    /// Colours may have any names. They are numbered in the order of those names.
    fn readings(&self, _: &str, entries: &[Entry]) -> Vec<Reading> {
        let count = usize::from(self.vertices);
        let entries = by_vertex(&one_to_a_word(entries, count), count);
        let lists = entries.iter().map(|entry| unpacked(&entry.words, count));
        let mut names: Vec<String> = lists.filter(|words| words.len() == count).flatten().collect();
        names.sort();
        names.dedup();
        // Where colours count from 1, a 0 is a vertex that was never coloured.
        if names.len() > self.colours.into() && names.contains(&self.colours.to_string()) {
            names.retain(|name| name != "0");
        }
        let read = |words: &[String]| {
            let (words, mut choices) = (unpacked(words, count), Vec::new());
            if words.len() != count {
                return None;
            }
            for (word, vertex) in words.iter().zip(0..) {
                match names.iter().take(self.colours.into()).position(|name| name == word) {
                    Some(colour) => choices.push(Choice::new(vertex, colour as u16)),
                    None => return Some((choices, Some(typed::quoted(word)))),
                }
            }
            Some((choices, None))
        };
        vec![Reading::of_each(Notation::Plain, &entries, read)]
    }

    fn key(&self, solution: &[Choice]) -> String {
        self.line(solution)
    }

    /// As a matrix, as lists of neighbours, or as edges in any order, from 0 or from 1.
    fn is_stated_in(&self, text: &str) -> bool {
        let (numbers, all) = (numbers_in(text), || 0..self.vertices);
        let matrix: Vec<u32> =
            all().flat_map(|a| all().map(move |b| self.joins(a, b).into())).collect();
        let is_listed = |base: u32| {
            let neighbours = |vertex| {
                self.neighbours(vertex).into_iter().map(move |other| u32::from(other) + base)
            };
            let lists: Vec<u32> = all().flat_map(neighbours).collect();
            let keyed: Vec<u32> = all()
                .flat_map(|vertex| [u32::from(vertex) + base].into_iter().chain(neighbours(vertex)))
                .collect();
            let are_edges = |ends: &[u32]| {
                let has =
                    |a: u32, b: u32| ends.chunks(2).any(|pair| pair == [a, b] || pair == [b, a]);
                self.edges.iter().all(|&(a, b)| has(u32::from(a) + base, u32::from(b) + base))
            };
            has_run(&numbers, &lists)
                || has_run(&numbers, &keyed)
                || numbers.windows(2 * self.edges.len().max(1)).any(are_edges)
        };
        (has_run(&numbers, &matrix) || is_listed(0) || is_listed(1))
            && numbers.contains(&self.colours.into())
    }

    fn variants(&self) -> Vec<Variant> {
        let variant = |colours: u16| {
            let graph: &dyn Slots = &Graph { colours, ..self.clone() };
            Variant { from: self.colours.into(), to: colours.into(), instance: graph.instance() }
        };
        let counts = [self.colours - 1, self.colours + 1];
        counts.into_iter().filter(|count| (1..=MOST_COLOURS).contains(count)).map(variant).collect()
    }
}

/// Joins each run of lines like `vertex 2: colour 1` into one list.
fn by_vertex(entries: &[Entry], count: usize) -> Vec<Entry> {
    let (mut joined, mut rest) = (Vec::new(), entries);
    while let Some(first) = rest.first() {
        let is_vertex = |entry: &Entry| entry.serial.is_some() && entry.words.len() == 1;
        match rest
            .get(..count)
            .filter(|run| count > 1 && run.iter().all(is_vertex) && first.words[0].len() != count)
        {
            Some(run) => {
                let words = run.iter().flat_map(|entry| entry.words.clone()).collect();
                joined.push(Entry { words, ..first.clone() });
                rest = &rest[count..];
            }
            None => {
                joined.push(first.clone());
                rest = &rest[1..];
            }
        }
    }
    joined
}
