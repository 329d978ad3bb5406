//! What the lines of a text were found to be.

use crate::incident::Incident;
use crate::options::Puzzle;
use crate::table::{HEADING, SPACE, Table};
use crate::tally::is_uniform;
use solver::Size;
use std::collections::HashMap;

/// A square with no number on it, in a row of numbers.
pub(crate) const EMPTY: i32 = -1;
/// A place that a person left open, as `_` or `?`.
pub(crate) const LEFT_OPEN: i32 = -64;

#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) pictures: Pictures,
    pub(crate) numbers: Table,
    pub(crate) pairs: Table,
    /// Rank and file, both from 1.
    pub(crate) squares: Table,
    pub(crate) moves: Moves,
    /// The first lines of nothing but digits and spaces, as written, since their cells may touch.
    pub(crate) digit_lines: Vec<(u32, Vec<char>)>,
    /// Long numbers that were split into digits: the row, and what the number is if it is no row.
    pub(crate) packed: Vec<(u32, Option<Role>)>,
    pub(crate) notes: Notes,
    /// The line that is being classified.
    pub(super) line: u32,
    /// The first number of the last line of prose, which may be numbering the boards.
    pub(super) serial: u64,
}

/// Rows of drawn boards. Any number of n × n boards has only n kinds of row, so each row of the
/// table is one value: its index in `looks`.
#[derive(Default)]
pub(crate) struct Pictures {
    pub(crate) rows: Table,
    pub(crate) looks: Vec<Look>,
    indices: HashMap<Look, i32>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    /// Empty where the squares cannot be told apart.
    pub(crate) cells: Vec<i32>,
    /// The line, if it holds this row alone.
    pub(crate) text: Vec<char>,
}

#[derive(Default)]
pub(crate) struct Moves {
    /// 1 for `place` or 0 for `remove`, and the square, or three numbers of which two are it.
    pub(crate) rows: Table,
    /// The line of each `place` or `remove` with one number.
    pub(crate) halves: Vec<u32>,
    /// Whether a move was written in just the words that the log asks for.
    pub(crate) has_plain_one: bool,
}

/// What the text says outside its boards.
#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) figures: Vec<Figure>,
    /// The board sizes that the text mentions, with their lines.
    pub(crate) sizes: Vec<(u32, Size)>,
    /// The knight's starts that it mentions, with their lines.
    pub(crate) starts: Vec<(u32, [i32; 2])>,
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) incident: Option<Incident>,
    /// The lines of a shell or an IDE.
    pub(crate) console_lines: Vec<u32>,
    /// Lines in which the program itself reports an error.
    pub(crate) complaints: Vec<u32>,
    /// The line of each `[]`.
    pub(crate) empty_lists: Vec<u32>,
    /// Lines of digits that are no row. Among boards they may be damaged ones.
    pub(crate) scraps: Vec<Scrap>,
    /// Lines that look like data and are of no known kind.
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

/// The tables of a sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Pictures,
    Numbers,
    Pairs,
    Squares,
}

impl Sheet {
    pub(super) fn part(&mut self, gap: u16) {
        self.pictures.rows.part(gap);
        self.numbers.part(gap);
        self.pairs.part(gap);
        self.squares.part(gap);
    }

    /// A row of one family parts the rows of the others.
    fn table_for_row(&mut self, family: Family, gap: u16) -> &mut Table {
        let mut tables =
            [&mut self.pictures.rows, &mut self.numbers, &mut self.pairs, &mut self.squares];
        tables.swap(0, family as usize);
        let [own, others @ ..] = tables;
        for other in others {
            other.part(gap);
        }
        own
    }

    pub(super) fn push_numbers(&mut self, values: &[i32]) {
        let line = self.line;
        self.table_for_row(Family::Numbers, HEADING).push(line, values);
    }

    /// Adds to the row that this line has begun.
    pub(super) fn extend(&mut self, family: Family, values: &[i32]) {
        let line = self.line;
        self.table_for_row(family, HEADING).extend(line, values);
    }

    pub(super) fn push_picture(&mut self, look: i32) {
        let line = self.line;
        let is_rule = is_uniform(&self.pictures.looks[look as usize].cells);
        let gap = if is_rule { SPACE } else { HEADING };
        self.table_for_row(Family::Pictures, gap).push(line, &[look]);
    }

    pub(super) fn add_figure(&mut self, value: u64, role: Role) {
        self.notes.figures.push(Figure { line: self.line, value, role });
    }
}

impl Pictures {
    pub(crate) fn index_of(&mut self, look: Look) -> i32 {
        *self.indices.entry(look).or_insert_with_key(|look| {
            self.looks.push(look.clone());
            self.looks.len() as i32 - 1
        })
    }

    pub(crate) fn look(&self, row: usize) -> &Look {
        &self.looks[self.rows.first_value(row) as usize]
    }

    /// The rows for which `cells` gives any, as pictures.
    pub(crate) fn of_cells(table: &Table, cells: &dyn Fn(&[i32]) -> Option<Vec<i32>>) -> Self {
        let mut pictures = Self::default();
        let rows = table.edited(&mut |row| {
            Some(vec![pictures.index_of(Look { cells: cells(&row.values)?, text: Vec::new() })])
        });
        Self { rows, ..pictures }
    }
}

impl Notes {
    pub(crate) fn figures(&self, role: Role) -> impl DoubleEndedIterator<Item = Figure> {
        self.figures.iter().copied().filter(move |figure| figure.role == role)
    }

    /// Drops what was noted of lines of bare digits that turned out to be boards.
    pub(crate) fn forget_digits(&mut self, is_board: &dyn Fn(u32) -> bool) {
        self.figures.retain(|figure| figure.role != Role::Bare || !is_board(figure.line));
        self.scraps.retain(|scrap| !is_board(scrap.line));
    }

    pub(crate) fn last_size(&self) -> Option<Size> {
        self.sizes.last().map(|&(_, size)| size)
    }

    pub(crate) fn size_before(&self, line: u32) -> Option<Size> {
        self.sizes.iter().rfind(|&&(at, _)| at <= line).map(|&(_, size)| size)
    }
}
