//! Decides what the scanned rows mean.
//!
//! Each family of rows offers its readings to a [`Contest`]. A reading that makes every board valid
//! wins at once. Otherwise the most plausible wins, and a close call becomes a question.

mod contest;
mod counts;
mod grids;
mod legend;
mod lists;
mod pairs;
mod reruns;
mod sparse;
mod tours;

use crate::boards::{Boards, Turn};
use crate::scan::{Layout, Sheet, clean, scan};
use crate::table::Table;
use crate::{Options, Pulse, Puzzle, Question, Reading, Shape};
use contest::Contest;
use solver::Size;
use std::collections::HashMap;

/// One way to read the text.
#[derive(Clone, Default)]
pub(crate) struct Candidate {
    pub(crate) reading: Reading,
    pub(crate) boards: Boards,
    pub(crate) unread: Vec<u32>,
    pub(crate) question: Option<Question>,
    /// Every board is valid.
    is_valid: bool,
}

impl Candidate {
    fn new(puzzle: Puzzle, shape: Shape, reading: Reading) -> Self {
        Self { reading: Reading { puzzle, shape, ..reading }, ..Self::default() }
    }

    fn unreadable(table: &Table) -> Self {
        Self { unread: table.rows().map(|row| row.line).collect(), ..Self::default() }
    }

    fn is_clean(&self) -> bool {
        self.is_valid && self.unread.is_empty()
    }
}

pub(crate) fn read(text: &str, options: &Options, pulse: Pulse) -> (Sheet, Candidate) {
    let attempt = |layout| {
        let mut sheet = scan(text, layout, pulse);
        let candidate = interpret(&mut sheet, options, layout, pulse);
        (sheet, candidate)
    };
    let plain = attempt(Layout::Plain);
    let (sheet, first) = &plain;
    if first.is_clean() || crate::log::is_log(sheet, options) {
        return plain;
    }
    if !first.unread.is_empty() || first.boards.is_empty() {
        let sparse = attempt(Layout::Sparse);
        let is_drawn = !sparse.1.boards.is_empty() && sparse.1.reading.shape == Shape::Grids;
        if is_drawn && sparse.1.unread.len() < first.unread.len().max(1) {
            return sparse;
        }
    }
    let widest = clean::lines(text).map(str::len).max().unwrap_or(0);
    if matches!(widest, 80 | 100 | 120 | 132) {
        let unwrapped = attempt(Layout::Wrapped(widest));
        if unwrapped.1.is_clean() || unwrapped.1.unread.len() < first.unread.len() {
            return unwrapped;
        }
    }
    plain
}

fn interpret(sheet: &mut Sheet, options: &Options, layout: Layout, pulse: Pulse) -> Candidate {
    sheet.mentions = sheet.mentions.or(options.task.puzzle());
    counts::set_aside(sheet, options);
    grids::sort_rows(sheet, options);
    pairs::take_from_numbers(sheet);
    let sheet = &*sheet;
    pulse();
    let mut parts = vec![grids::read(sheet, options, layout)];
    let mut enter = |table: &Table, offer: &dyn Fn(&mut Contest)| {
        if !table.is_empty() {
            let mut contest = Contest::new(sheet, options, pulse);
            offer(&mut contest);
            parts.push(contest.winner().unwrap_or_else(|| Candidate::unreadable(table)));
        }
    };
    let parted = tours::paths_and_grids(&sheet.numbers);
    for table in parted.as_ref().map_or(std::slice::from_ref(&sheet.numbers), |both| both) {
        enter(table, &|contest| lists::offer(contest, table));
    }
    for (table, shape) in [(&sheet.pairs, Shape::Pairs), (&sheet.squares, Shape::Algebraic)] {
        // One or two squares are a start or a size, not an answer.
        if table.values.len() > 4 || options.size == Some(Size::square(1)) {
            let reading = Reading { shape, ..Reading::default() };
            enter(table, &|contest| pairs::offer(contest, table, reading));
        }
    }
    let mut whole = parts
        .into_iter()
        .reduce(|first, second| combine(first, second, options))
        .unwrap_or_default();
    if whole.boards.is_empty() && whole.unread.is_empty() {
        whole = lists::blank_lists(sheet, options).unwrap_or(whole);
    }
    whole.unread.extend(&sheet.unread);
    whole.unread.extend(counts::damaged_lines(sheet, &whole.boards));
    if !options.count_each {
        reruns::count_once(&mut whole, sheet);
    }
    whole
}

/// The boards of two families in the order of the text. An answer printed in both counts once.
fn combine(mut first: Candidate, mut second: Candidate, options: &Options) -> Candidate {
    let rank = |part: &Candidate| {
        (!part.boards.is_empty(), part.is_valid, part.boards.len(), part.question.is_some())
    };
    if rank(&second) > rank(&first) {
        std::mem::swap(&mut first, &mut second);
    }
    first.unread.append(&mut second.unread);
    if second.boards.is_empty() {
        return first;
    }
    if first.reading.puzzle != second.reading.puzzle {
        first.unread.extend(second.boards.iter().map(|board| board.line));
        return first;
    }
    // A program that works by columns often prints its array as rows, and ranks count upward.
    let mut twins = Vec::new();
    for turn in [Turn::NONE, Turn::TRANSPOSE, Turn::FLIP] {
        let mut unmatched: HashMap<u64, u32> = HashMap::new();
        first
            .boards
            .iter()
            .for_each(|board| *unmatched.entry(board.key(Turn::NONE)).or_default() += 1);
        let matched = second.boards.iter().map(|board| {
            unmatched
                .get_mut(&board.key(turn))
                .filter(|left| **left > 0)
                .map(|left| *left -= 1)
                .is_some()
        });
        let matched: Vec<bool> = matched.collect();
        if count(&matched) >= count(&twins) + usize::from(!twins.is_empty()) {
            twins = matched;
        }
    }
    if options.count_each {
        twins.fill(false);
    }
    let mut boards = Boards::default();
    let mut extra = second.boards.iter().zip(&twins).filter(|(_, twin)| !**twin).peekable();
    for board in first.boards.iter() {
        while let Some((earlier, _)) = extra.next_if(|(other, _)| other.line < board.line) {
            boards.push(earlier);
        }
        boards.push(board);
    }
    extra.for_each(|(board, _)| boards.push(board));
    let (ours, theirs) = (first.reading, second.reading);
    Candidate {
        reading: Reading {
            printed_twice: ours.printed_twice + count(&twins) as u32,
            one_based: ours.one_based.or(theirs.one_based),
            queen: ours.queen.or(theirs.queen),
            serials: ours.serials.or(theirs.serials),
            ruler: ours.ruler.or(theirs.ruler),
            ..ours
        },
        boards,
        question: first.question.or(second.question),
        is_valid: first.is_valid && second.is_valid,
        unread: first.unread,
    }
}

fn count(flags: &[bool]) -> usize {
    flags.iter().filter(|&&flag| flag).count()
}

/// The length of each answer in a run of `length` items, where a whole answer has `unit`.
fn answer_length(length: usize, unit: usize, near_miss: usize) -> usize {
    [unit, near_miss]
        .into_iter()
        .find(|&each| each > 0 && length.is_multiple_of(each))
        .unwrap_or(length)
}
