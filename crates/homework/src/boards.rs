//! Boards as read, stored end to end so that millions of them cost little more than their text.

use crate::{Drawing, Mark};
use solver::{MAX_SIDE, Size, Square};
use std::ops::Range;

#[derive(Clone, Default)]
pub(crate) struct Boards {
    marks: Vec<Mark>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    line: u32,
    size: Size,
    end: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub(crate) line: u32,
    pub(crate) size: Size,
    pub(crate) marks: &'a [Mark],
}

impl Boards {
    /// Adds to the board in the making. A coordinate that fits no board stays off every board.
    pub(crate) fn mark(&mut self, row: i32, col: i32, step: u32) {
        let fit = |index| u16::try_from(index).unwrap_or(u16::MAX);
        self.marks.push(Mark { square: Square::new(fit(row), fit(col)), step });
    }

    pub(crate) fn finish(&mut self, line: u32, size: Size) {
        self.entries.push(Entry { line, size, end: self.marks.len() as u32 });
    }

    pub(crate) fn push(&mut self, board: Board) {
        self.marks.extend_from_slice(board.marks);
        self.finish(board.line, board.size);
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn get(&self, index: usize) -> Board<'_> {
        let Entry { line, size, end } = self.entries[index];
        let start = index.checked_sub(1).map_or(0, |before| self.entries[before].end);
        Board { line, size, marks: &self.marks[start as usize..end as usize] }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Board<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub(crate) fn keep(&mut self, indices: Range<usize>) {
        let mut kept = Self::default();
        indices.for_each(|index| kept.push(self.get(index)));
        *self = kept;
    }

    pub(crate) fn transpose(&mut self) {
        self.marks.iter_mut().for_each(|mark| mark.square = mark.square.transposed());
        for Entry { size, .. } in &mut self.entries {
            *size = Size::new(size.cols, size.rows);
        }
    }

    pub(crate) fn largest(&self) -> Option<Size> {
        self.entries.iter().map(|entry| entry.size).max_by_key(|size| size.area())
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

impl Board<'_> {
    /// A 64-bit Zobrist hash: the same for the same queens in any order, or for the same tour
    /// however its steps are numbered.
    pub(crate) fn key(self, turn: Turn) -> u64 {
        let first = self.marks.first().map_or(0, |mark| mark.step);
        let area = self.size.area();
        self.marks.iter().take(area).fold(area as u64, |key, mark| {
            let Square { row, col } = turn.apply(self.size, mark.square);
            let step = u64::from(mark.step.wrapping_sub(first));
            key.wrapping_add(scramble(step << 32 | u64::from(row) << 16 | u64::from(col)))
        })
    }

    /// The same for all rotations and reflections of a board.
    pub(crate) fn class_key(self) -> u64 {
        let turns = if self.size.rows == self.size.cols { 8 } else { 4 };
        (0..turns).fold(u64::MAX, |least, turn| least.min(self.key(Turn(turn))))
    }

    pub(crate) fn drawing(self) -> Drawing {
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
