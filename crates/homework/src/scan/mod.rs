//! Sorts the lines of a text into rows of glyphs, rows of numbers, pairs, and figures in prose.
//! Nothing here decides what the rows mean.

pub(crate) mod clean;
mod console;
mod glyphs;
mod labels;
mod numbers;
mod prose;
mod statements;
mod tokens;
mod words;

pub(crate) use glyphs::{BLANK, NUMBER, is_queen};

use crate::table::{HEADING, Table};
use crate::{Pulse, Puzzle};
use clean::{has_word, is_closer, is_opener, is_space};
use solver::Size;

/// A square with no number on it, in a row of numbers.
pub(crate) const EMPTY: i32 = -1;

const PULSE_LINES: u32 = 4096;

#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) glyphs: Table,
    pub(crate) numbers: Table,
    pub(crate) pairs: Table,
    /// Rank and file, both from 1.
    pub(crate) squares: Table,
    /// 1 for `place` or 0 for `remove`, and the square, or three numbers of which two are it.
    pub(crate) moves: Table,
    /// The line of each `place` or `remove` with one number.
    pub(crate) half_moves: Vec<u32>,
    /// Whether a move was written in just the words that the log asks for.
    pub(crate) has_plain_move: bool,
    pub(crate) figures: Vec<Figure>,
    /// The board sizes that the text mentions, with their lines.
    pub(crate) sizes: Vec<(u32, Size)>,
    pub(crate) start: Option<(i32, i32)>,
    pub(crate) mentions: Option<Puzzle>,
    /// The lines of a shell or an IDE.
    pub(crate) console_lines: Vec<u32>,
    /// The line of each `[]`.
    pub(crate) empty_lists: Vec<u32>,
    /// Lines that may be damaged rows of a grid, each with its commonest glyph.
    pub(crate) smudged: Vec<(u32, i32)>,
    /// Lines of digits that are no row. Among boards they may be damaged ones.
    pub(crate) scraps: Vec<Scrap>,
    pub(crate) unread: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Scrap {
    pub(crate) line: u32,
    pub(crate) digits: usize,
    /// Its largest number.
    pub(crate) value: u64,
}

/// A number that stands outside the boards.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub(crate) line: u32,
    pub(crate) value: u64,
    pub(crate) role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Total,
    /// A total that may be meant up to symmetry.
    Distinct,
    /// "No solution", in words.
    Denial,
    /// A total of something that may or may not be solutions.
    Vague,
    /// Alone on its line.
    Bare,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Plain,
    /// A space is an empty square.
    Sparse,
    /// The console broke long lines at this width.
    Wrapped(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Glyphs,
    Numbers,
    Pairs,
    Squares,
}

#[derive(Default)]
struct Scanner {
    sheet: Sheet,
    line: u32,
    is_sparse: bool,
    tokens: Vec<tokens::Token>,
    cells: Vec<i32>,
    /// Long numbers that were split into digits: the row, and what the number is if it is no row.
    packed: Vec<(usize, Option<Role>)>,
    /// The first number of the last line of prose, which may be numbering the boards.
    serial: u64,
    /// The wording of the last heading that said nothing, so that its like are passed over quickly.
    idle_heading: Vec<char>,
    /// Lines that were one row of glyphs, with their cells. Any number of n × n boards has only n rows.
    known_rows: Vec<(Vec<char>, Vec<i32>)>,
}

pub(crate) fn scan(text: &str, layout: Layout, pulse: Pulse) -> Sheet {
    let mut scanner = Scanner { is_sparse: layout == Layout::Sparse, ..Scanner::default() };
    let (mut held, mut next) = (Vec::new(), Vec::new());
    // Whether the held line was cut by the console, or ends inside a list.
    let (mut is_cut, mut is_open) = (false, false);
    for (line, number) in clean::lines(text).zip(1..) {
        if number % PULSE_LINES == 0 {
            pulse();
        }
        next.clear();
        clean::append(line, &mut next);
        let first = next.iter().copied().find(|&c| !is_space(c));
        let goes_on = is_open && first.is_some_and(|c| !is_opener(c)) && !has_word(&next);
        if goes_on && !is_cut {
            held.push(' ');
        } else if !is_cut {
            if number > 1 {
                scanner.read(&held);
            }
            held.clear();
            scanner.line = number;
            is_open = false;
        }
        held.extend_from_slice(&next);
        is_cut = layout == Layout::Wrapped(next.len());
        if let Some(last) = next.iter().rposition(|&c| is_opener(c) || is_closer(c)) {
            is_open = is_opener(next[last]) && next[last] != '<' && !has_word(&next[last..]);
        }
    }
    scanner.read(&held);
    scanner.unpack_strays();
    scanner.sheet
}

impl Scanner {
    fn read(&mut self, line: &[char]) {
        let (output, console) = line.split_at(console::start(line).unwrap_or(line.len()));
        self.read_output(output);
        if !console.is_empty() {
            self.read_console(console);
        }
    }

    fn read_output(&mut self, line: &[char]) {
        if line.iter().all(|&c| is_space(c)) || glyphs::is_frame(line) {
            return self.part(1);
        }
        if self.read_fen(line) || self.read_glyphs(glyphs::without_square(line)) {
            return;
        }
        let mut tokens = std::mem::take(&mut self.tokens);
        tokens::split(line, &mut tokens);
        tokens::drop_step_units(line, &mut tokens);
        tokens::find_squares(line, &mut tokens);
        if !self.read_statement(line, &mut tokens) {
            let has_data = self.read_numbers(line, &mut tokens);
            self.read_prose(line, &tokens, has_data);
        }
        self.tokens = tokens;
    }

    fn tables(&mut self) -> [&mut Table; 4] {
        let Sheet { glyphs, numbers, pairs, squares, .. } = &mut self.sheet;
        [glyphs, numbers, pairs, squares]
    }

    fn part(&mut self, gap: u16) {
        self.tables().into_iter().for_each(|table| table.part(gap));
    }

    /// A row of one family parts the rows of the others.
    fn push(&mut self, family: Family, values: &[i32]) {
        let line = self.line;
        let is_rule = family == Family::Glyphs && crate::table::is_uniform(values);
        for (index, table) in self.tables().into_iter().enumerate() {
            match family {
                _ if index != family as usize => table.part(if is_rule { 1 } else { HEADING }),
                Family::Glyphs | Family::Numbers => table.push(line, values),
                Family::Pairs | Family::Squares => table.extend(line, values),
            }
        }
    }
}
