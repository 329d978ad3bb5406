//! Judges printed answers against an instance of a puzzle with slots. It names no puzzle.
//!
//! `entries` finds the lists and the totals in a text, the puzzle's [`Printing`] offers ways to read the
//! lists, and [`Judge`] takes the reading with the most right answers.

mod entries;
mod judge;
mod report;

pub(crate) use entries::Entry;
pub use judge::Judge;
pub use report::{Fault, Judged, Notation, Report, Verdict};

use crate::options::BoardTask;
use serde::{Deserialize, Serialize};
use solver::engine::Choice;
use solver::puzzle_api::Instance;
use solver::puzzle_api::slots::{TAKE, typed};

/// Some 400,000 short answers.
pub const MAX_BYTES: usize = 8_000_000;

/// What the page asks the worker.
#[derive(Serialize, Deserialize)]
pub struct Homework {
    pub task: BoardTask,
    pub text: String,
    /// The source and the input of the program that printed the text, if it was run here.
    pub program: Option<[String; 2]>,
}

/// One way to read a text's lists.
pub(crate) struct Reading {
    pub(crate) notation: Notation,
    pub(crate) answers: Vec<Answer>,
    /// The lines of the lists that are no answers in this notation.
    pub(crate) unread: Vec<u32>,
}

pub(crate) struct Answer {
    pub(crate) line: u32,
    pub(crate) choices: Vec<Choice>,
    /// A word of it that the instance has no place for.
    pub(crate) stray: Option<String>,
}

/// The same instance with one of its numbers changed.
pub struct Variant {
    pub from: u32,
    pub to: u32,
    pub instance: Instance,
}

/// How programs print one puzzle's answers.
pub(crate) trait Printing {
    /// Whether a word can be part of an answer.
    fn is_value(&self, word: &str) -> bool {
        typed::is_number(word)
    }
    /// Whether a line is a row of a grid, whose digits are no number.
    fn is_grid_row(&self, _line: &str) -> bool {
        false
    }
    /// The likeliest first.
    fn readings(&self, text: &str, entries: &[Entry]) -> Vec<Reading>;
    /// The same for two solutions that print alike.
    fn key(&self, solution: &[Choice]) -> String;
    /// What these choices are worth, in a puzzle that asks for the best.
    fn worth(&self, _choices: &[Choice]) -> u32 {
        0
    }
    /// Whether the instance is written in a program's source or input.
    fn is_stated_in(&self, text: &str) -> bool;
    fn variants(&self) -> Vec<Variant>;
}

impl Reading {
    /// `read` gives an entry's choices and its stray word, or `None` if it is no answer.
    pub(crate) fn of_each(
        notation: Notation,
        entries: &[Entry],
        read: impl Fn(&[String]) -> Option<(Vec<Choice>, Option<String>)>,
    ) -> Self {
        let mut reading = Self { notation, answers: Vec::new(), unread: Vec::new() };
        for entry in entries {
            match read(&entry.words) {
                Some((choices, stray)) => {
                    reading.answers.push(Answer { line: entry.line, choices, stray })
                }
                None => reading.unread.push(entry.line),
            }
        }
        reading
    }
}

/// `011` as three words, if that is as many as are wanted.
pub(crate) fn unpacked(words: &[String], wanted: usize) -> Vec<String> {
    match words {
        [word] if word.chars().count() == wanted => word.chars().map(String::from).collect(),
        _ => words.to_vec(),
    }
}

/// `123 132 213` as three entries, where each answer has `wanted` values of one character.
pub(crate) fn one_to_a_word(entries: &[Entry], wanted: usize) -> Vec<Entry> {
    let mut separate = Vec::new();
    for entry in entries {
        let is_packed = |word: &String| word.chars().count() == wanted;
        if entry.words.len() > 1 && entry.words.iter().all(is_packed) {
            let alone = |word: &String| Entry {
                words: vec![word.clone()],
                serial: None,
                is_bare: false,
                line: entry.line,
            };
            separate.extend(entry.words.iter().map(alone));
        } else {
            separate.push(entry.clone());
        }
    }
    separate
}

/// The readings that the puzzles of items share: a flag for each item, and the items' numbers.
pub(crate) fn item_readings(count: usize, entries: &[Entry]) -> Vec<Reading> {
    let take = |item: usize| Choice::new(item as u16, TAKE);
    let flags = Reading::of_each(Notation::Flags, entries, |words| {
        let flag = |word: &String| match word.to_lowercase().as_str() {
            "1" | "true" => Some(true),
            "0" | "false" => Some(false),
            _ => None,
        };
        let flags: Vec<bool> = unpacked(words, count).iter().map(flag).collect::<Option<_>>()?;
        (flags.len() == count)
            .then(|| ((0..count).filter(|&item| flags[item]).map(take).collect(), None))
    });
    let numbered = |base: usize| {
        Reading::of_each(Notation::Numbers { base: base as u8 }, entries, |words| {
            let mut choices = Vec::new();
            for word in words {
                let item =
                    word.parse::<usize>().ok()?.checked_sub(base).filter(|&item| item < count)?;
                if choices.contains(&take(item)) {
                    return None;
                }
                choices.push(take(item));
            }
            Some((choices, None))
        })
    };
    vec![flags, numbered(1), numbered(0)]
}

pub(crate) fn is_flag(word: &str) -> bool {
    word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")
}

/// The whole numbers in a source or an input, in order.
pub(crate) fn numbers_in(text: &str) -> Vec<u32> {
    text.split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect()
}

pub(crate) fn has_run<T: PartialEq>(all: &[T], run: &[T]) -> bool {
    all.windows(run.len().max(1)).any(|window| window == run)
}
