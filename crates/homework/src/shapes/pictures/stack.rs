//! Cuts a stack of rows into boards.

use crate::boards::Board;
use crate::options::Puzzle;
use crate::rules::referee::Referee;
use crate::shapes::offer::Offer;
use crate::table::{Block, Table};
use crate::tally::usual;
use solver::Size;
use std::borrow::Cow;

/// One kind of row.
pub(super) struct Squares {
    pub(super) width: usize,
    pub(super) queens: Vec<usize>,
}

/// The rows and columns of text that one board takes, and its side.
#[derive(Clone, Copy)]
struct Layout {
    rows: usize,
    cols: usize,
    n: usize,
}

pub(super) fn kept_rows<'t>(rows: &'t Table, keeps: &dyn Fn(usize) -> bool) -> Cow<'t, Table> {
    if rows.all().all(keeps) {
        return Cow::Borrowed(rows);
    }
    let mut indices = 0..;
    Cow::Owned(rows.edited(&mut |row| if keeps(indices.next()?) { Some(row.values) } else { None }))
}

/// Each row of the table holds its index in `kinds`.
pub(super) fn add_boards(
    offer: &mut Offer,
    rows: &Table,
    kinds: &[Squares],
    keeps: &dyn Fn(usize) -> bool,
) {
    let rows = &kept_rows(rows, keeps);
    let stack = Stack { rows, kinds };
    for block in rows.blocks() {
        offer.account_for(rows, &block);
        stack.add_block(offer, block);
    }
}

struct Stack<'t> {
    rows: &'t Table,
    kinds: &'t [Squares],
}

impl Stack<'_> {
    fn squares(&self, row: usize) -> &Squares {
        &self.kinds[self.rows.first_value(row) as usize]
    }

    fn add_block(&self, offer: &mut Offer, block: Block) {
        let width = usual(block.clone().map(|row| self.squares(row).width));
        let layout = self.layout(&block, width);
        let mut top = block.start;
        // A console that has scrolled keeps only the end of its first board.
        let is_solution =
            |top| Referee::new(Puzzle::Queens).fault(&self.board(top, 0, layout)).is_none();
        let spare = block.len() % layout.rows;
        if spare > 0
            && block.len() > layout.rows
            && is_solution(block.end - layout.rows)
            && !is_solution(top)
        {
            top += spare;
            self.give_up(offer, block.start..top);
        }
        while block.end - top >= layout.rows {
            let mut is_whole = true;
            for row in (top..top + layout.rows).filter(|&row| self.squares(row).width != width) {
                offer.cannot_read(self.rows.line(row));
                is_whole = false;
            }
            if is_whole {
                for left in (0..width).step_by(layout.cols) {
                    offer.add(&self.board(top, left, layout));
                }
            }
            top += layout.rows;
        }
        self.give_up(offer, top..block.end);
    }

    fn give_up(&self, offer: &mut Offer, rows: Block) {
        for row in rows {
            offer.cannot_read(self.rows.line(row));
        }
    }

    fn layout(&self, block: &Block, width: usize) -> Layout {
        let height = block.len();
        let side = width.isqrt();
        let is_flattened = width >= 16
            && side * side == width
            && !height.is_multiple_of(width)
            && self.squares(block.start).queens.len() == side;
        if is_flattened {
            return Layout { rows: 1, cols: width, n: side };
        }
        let (rows, cols) = if width == 1 && self.rows.len() > 1 {
            // Lone queens are no 1 × 1 boards.
            (usize::MAX, 1)
        } else if height.is_multiple_of(width) {
            (width, width)
        } else if height >= 4 && width.is_multiple_of(height) {
            // Boards side by side.
            (height, height)
        } else if width >= 3 && height.abs_diff(width) == 1 {
            (height, width)
        } else if width > 3 && height.is_multiple_of(width - 1) {
            // A print loop that stops a row early.
            (width - 1, width)
        } else {
            (width, width)
        };
        Layout { rows, cols, n: rows.max(cols) }
    }

    fn board(&self, top: usize, left: usize, Layout { rows, cols, n }: Layout) -> Board {
        let size = Size::square(n.min(u16::MAX.into()) as u16);
        let mut board = Board::new(self.rows.line(top), size);
        for row in 0..rows {
            for &col in &self.squares(top + row).queens {
                if (left..left + cols).contains(&col) {
                    board.mark((row + (col - left) / n) as i32, ((col - left) % n) as i32, 0);
                }
            }
        }
        board
    }
}
