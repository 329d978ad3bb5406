//! Boards as read.

use crate::packed::Packed;
use crate::report::{Drawing, Mark};
use solver::{MAX_SIDE, Size, Square};

/// Queens, or a knight's squares in the order of their steps.
#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) line: u32,
    pub(crate) size: Size,
    pub(crate) marks: Vec<Mark>,
}

#[derive(Clone, Default)]
pub(crate) struct Boards {
    numbers: Packed,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    line: u32,
    size: Size,
    end: u32,
}

impl Boards {
    pub(crate) fn push(&mut self, board: &Board) {
        // Queens have no steps, so theirs take no room.
        let has_steps = board.marks.iter().any(|mark| mark.step > 0);
        self.numbers.push(has_steps.into());
        for mark in &board.marks {
            self.numbers.push(mark.square.row.into());
            self.numbers.push(mark.square.col.into());
            if has_steps {
                self.numbers.push(mark.step as i32);
            }
        }
        self.entries.push(Entry { line: board.line, size: board.size, end: self.numbers.end() });
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn line(&self, index: usize) -> u32 {
        self.entries[index].line
    }

    pub(crate) fn get(&self, index: usize) -> Board {
        let Entry { line, size, end } = self.entries[index];
        let start = if index == 0 { 0 } else { self.entries[index - 1].end };
        let mut numbers = self.numbers.read(start..end);
        let has_steps = numbers.next() == Some(1);
        let mut marks = Vec::with_capacity((end - start) as usize / 2);
        while let (Some(row), Some(col)) = (numbers.next(), numbers.next()) {
            let step = if has_steps { numbers.next().unwrap_or(0) } else { 0 };
            marks.push(Mark { square: Square::new(row as u16, col as u16), step: step as u32 });
        }
        Board { line, size, marks }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Board> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub(crate) fn sizes(&self) -> impl Iterator<Item = Size> {
        self.entries.iter().map(|entry| entry.size)
    }

    pub(crate) fn largest(&self) -> Option<Size> {
        self.sizes().max_by_key(|size| size.area())
    }
}

impl FromIterator<Board> for Boards {
    fn from_iter<I: IntoIterator<Item = Board>>(all: I) -> Self {
        let mut boards = Self::default();
        for board in all {
            boards.push(&board);
        }
        boards
    }
}

/// One of the eight rotations and reflections. 0 changes nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Turn(pub(crate) u8);

impl Turn {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const MIRROR: Self = Self(1);
    pub(crate) const FLIP: Self = Self(2);
    pub(crate) const TRANSPOSE: Self = Self(4);

    fn apply(self, size: Size, Square { mut row, mut col }: Square) -> Square {
        if self.0 & Self::MIRROR.0 != 0 {
            col = size.cols.wrapping_sub(col).wrapping_sub(1);
        }
        if self.0 & Self::FLIP.0 != 0 {
            row = size.rows.wrapping_sub(row).wrapping_sub(1);
        }
        if self.0 & Self::TRANSPOSE.0 != 0 { Square::new(col, row) } else { Square::new(row, col) }
    }
}

impl Board {
    pub(crate) fn new(line: u32, size: Size) -> Self {
        Self { line, size, marks: Vec::with_capacity(size.rows.min(MAX_SIDE).into()) }
    }

    /// A coordinate that fits no board stays off every board.
    pub(crate) fn mark(&mut self, row: i32, col: i32, step: u32) {
        let fit = |index| u16::try_from(index).unwrap_or(u16::MAX);
        self.marks.push(Mark { square: Square::new(fit(row), fit(col)), step });
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.marks.iter().map(|mark| mark.square)
    }

    pub(crate) fn transposed(mut self) -> Self {
        for mark in &mut self.marks {
            mark.square = mark.square.transposed();
        }
        Self { size: Size::new(self.size.cols, self.size.rows), ..self }
    }

    /// A 64-bit Zobrist hash: the same for the same queens in any order, or for the same tour
    /// however its steps are numbered.
    pub(crate) fn key(&self, turn: Turn) -> u64 {
        let first = self.marks.first().map_or(0, |mark| mark.step);
        let area = self.size.area();
        self.marks.iter().take(area).fold(area as u64, |key, mark| {
            let Square { row, col } = turn.apply(self.size, mark.square);
            let step = u64::from(mark.step.wrapping_sub(first));
            key.wrapping_add(scramble(step << 32 | u64::from(row) << 16 | u64::from(col)))
        })
    }

    /// The same for all rotations and reflections of a board.
    pub(crate) fn class_key(&self) -> u64 {
        let turns = if self.size.rows == self.size.cols { 8 } else { 4 };
        (0..turns).fold(u64::MAX, |least, turn| least.min(self.key(Turn(turn))))
    }

    pub(crate) fn drawing(&self) -> Drawing {
        let drawable = self.size.rows.max(self.size.cols) <= MAX_SIDE;
        let on_board = self.marks.iter().filter(|mark| drawable && self.size.contains(mark.square));
        Drawing { size: self.size, marks: on_board.take(self.size.area() + 1).copied().collect() }
    }
}

fn scramble(value: u64) -> u64 {
    (0..3).fold(value ^ 0x9e37_79b9_7f4a_7c15, |mixed, _| {
        let mixed = mixed.wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ (mixed >> 32)
    })
}
