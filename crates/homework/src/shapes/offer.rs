//! What a reader offers: boards, and the lines that they account for.

use super::likeness::{Likeness, likeness};
use crate::boards::{Board, Boards};
use crate::lines::sheet::Notes;
use crate::options::{Options, Pulse, Puzzle, Shape};
use crate::report::{Question, Reading};
use crate::rules::referee::Referee;
use crate::table::{Block, Table};
use solver::Size;

const PULSE_BOARDS: usize = 1 << 14;

/// What a reader knows besides its rows.
#[derive(Clone, Copy)]
pub(crate) struct Clues<'a> {
    pub(crate) options: &'a Options,
    pub(crate) notes: &'a Notes,
    pub(crate) pulse: Pulse<'a>,
}

impl Clues<'_> {
    /// The size that the student chose, or else the last that the text mentions.
    pub(crate) fn size(self) -> Option<Size> {
        self.options.size.or(self.notes.last_size())
    }

    pub(crate) fn puzzle(self) -> Option<Puzzle> {
        self.options.puzzle.or(self.notes.puzzle).or(self.options.task.puzzle())
    }
}

#[derive(Clone)]
pub(crate) struct Offer<'a> {
    pub(crate) reading: Reading,
    pub(crate) boards: Boards,
    pub(crate) lines: LineSet,
    /// Lines that belong to this shape and are damaged.
    pub(crate) unread: Vec<u32>,
    pub(crate) question: Option<Question>,
    /// A layout that programs seldom print is believed only if it makes every board right.
    pub(crate) is_unusual: bool,
    pub(crate) clues: Clues<'a>,
    /// How many boards have each likeness.
    counts: [usize; Likeness::ALL.len()],
    referee: Referee,
}

impl<'a> Offer<'a> {
    /// An offer with no shape yet, from which readers start theirs.
    pub(crate) fn blank(clues: Clues<'a>) -> Self {
        Self {
            reading: Reading::default(),
            boards: Boards::default(),
            lines: LineSet::default(),
            unread: Vec::new(),
            question: None,
            is_unusual: false,
            clues,
            counts: Default::default(),
            referee: Referee::new(Puzzle::Queens),
        }
    }

    pub(super) fn start(&self, puzzle: Puzzle, shape: Shape) -> Self {
        let reading = Reading { puzzle, shape, ..self.reading };
        Self { reading, referee: Referee::new(puzzle), ..self.clone() }
    }

    pub(super) fn unusual(&self) -> Self {
        Self { is_unusual: true, ..self.clone() }
    }

    pub(super) fn add(&mut self, board: &Board) {
        let fault = self.referee.fault(board);
        self.counts[likeness(self.reading.puzzle, board, fault) as usize] += 1;
        self.boards.push(board);
        if self.boards.len().is_multiple_of(PULSE_BOARDS) {
            (self.clues.pulse)();
        }
    }

    pub(super) fn account_for(&mut self, table: &Table, rows: &Block) {
        for row in rows.clone() {
            self.lines.insert(table.line(row));
        }
    }

    /// Rows of another kind may be left to other readers, unless they share a line with ours.
    pub(super) fn leave(&mut self, table: &Table, rows: &Block) {
        let is_shared =
            |row: usize, other: usize| other < table.len() && table.line(other) == table.line(row);
        for row in rows.clone() {
            if is_shared(row, row.wrapping_sub(1)) || is_shared(row, row + 1) {
                self.cannot_read(table.line(row));
            }
        }
    }

    pub(super) fn cannot_read(&mut self, line: u32) {
        self.lines.insert(line);
        if self.unread.last() != Some(&line) {
            self.unread.push(line);
        }
    }

    pub(crate) fn right_boards(&self) -> usize {
        self.counts[Likeness::Right as usize]
    }

    pub(crate) fn is_right(&self) -> bool {
        !self.boards.is_empty() && self.right_boards() == self.boards.len()
    }

    /// Whether reading on is a waste of time.
    pub(crate) fn is_refuted(&self) -> bool {
        self.is_unusual && self.right_boards() < self.boards.len()
    }

    /// The best likeness that more than half of the boards have.
    pub(crate) fn likeness(&self) -> Likeness {
        let mut boards = 0;
        for likeness in Likeness::ALL.into_iter().rev() {
            boards += self.counts[likeness as usize];
            if boards * 2 > self.boards.len() {
                return likeness;
            }
        }
        Likeness::Unlike
    }
}

#[derive(Clone, Default)]
pub(crate) struct LineSet(Vec<u64>);

impl LineSet {
    pub(crate) fn insert(&mut self, line: u32) {
        let word = line as usize / 64;
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (line % 64);
    }

    pub(crate) fn contains(&self, line: u32) -> bool {
        self.0.get(line as usize / 64).is_some_and(|word| word >> (line % 64) & 1 == 1)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// The length of each answer in a run of `length` items: a whole answer's, or a near miss.
pub(super) fn answer_length(length: usize, whole: usize, near_miss: usize) -> usize {
    [whole, near_miss]
        .into_iter()
        .find(|&each| each > 0 && length.is_multiple_of(each))
        .unwrap_or(length)
}
