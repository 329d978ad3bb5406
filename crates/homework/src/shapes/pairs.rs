//! Coordinate pairs and chess squares, as queens or as a knight's path.

use super::offer::{Offer, answer_length};
use crate::boards::Board;
use crate::options::{Puzzle, Shape};
use crate::table::{Block, SAMPLE, Table};
use solver::Size;

/// One or two squares are a start or a size, not an answer.
const LEAST_SQUARES: usize = 3;

/// Pairs with no brackets: one to a line, or all in a row as in `0 0 1 4 2 7`.
pub(super) fn of_numbers<'a>(table: &Table, blank: &Offer<'a>) -> Vec<Offer<'a>> {
    let is_pair = |row: usize| table.width(row) == 2;
    let in_runs = table.all().take(SAMPLE).skip(1).filter(|&row| is_pair(row) && is_pair(row - 1));
    if in_runs.count() >= LEAST_SQUARES {
        return offers(&table.filtered(&|row| row.values.len() == 2), Shape::Pairs, blank);
    }
    let width = table.usual_width();
    if width >= 8 && width.is_multiple_of(2) && table.range().1 as usize <= width / 2 {
        return offers(table, Shape::Pairs, &blank.unusual());
    }
    Vec::new()
}

pub(crate) fn offers<'a>(table: &Table, shape: Shape, blank: &Offer<'a>) -> Vec<Offer<'a>> {
    let options = blank.clues.options;
    if table.values().count() < 2 * LEAST_SQUARES && options.size != Some(Size::square(1)) {
        return Vec::new();
    }
    let unchained = unchained(table);
    let table = unchained.as_ref().unwrap_or(table);
    let axes = [0, 1].map(|first| Axis::of(table.values().skip(first).step_by(2)));
    let is_ordered = axes[0].is_ordered || axes[1].is_ordered;
    let bases = match (shape, options.one_based) {
        (Shape::Algebraic, _) => [1, 1],
        (_, Some(one_based)) => [one_based.into(); 2],
        (_, None) => bases(axes),
    };
    let side = |axis: usize| (axes[axis].high + 1 - bases[axis]).clamp(1, 9999) as u16;
    let extent = Size::new(side(0), side(1));
    let mut offers = Vec::new();
    for puzzle in [Puzzle::Queens, Puzzle::Knight] {
        // Queens are listed row by row, and a knight seldom moves so.
        let has_queens = offers.iter().any(|offer: &Offer| !offer.boards.is_empty());
        let is_unlikely = puzzle == Puzzle::Knight && is_ordered && has_queens;
        if !options.allows(puzzle, shape) || is_unlikely {
            continue;
        }
        let mut blank = blank.start(puzzle, shape);
        if shape == Shape::Pairs {
            blank.reading.one_based = Some(bases[1] == 1);
            blank.reading.column_first = Some(false);
        }
        for size in sizes(&blank, extent) {
            let reader = Reader { table, size, bases };
            let by_lines = reader.read(&blank, &mut table.each_row());
            let is_settled = by_lines.is_right() && by_lines.lines.len() == table.len();
            offers.push(by_lines);
            if table.len() > 1 && !is_settled {
                offers.push(reader.read(&blank, &mut table.blocks().into_iter()));
                offers.push(reader.read(&blank, &mut std::iter::once(table.all())));
            }
        }
    }
    offers
}

/// The first, or the second, numbers of all the pairs.
#[derive(Clone, Copy)]
struct Axis {
    has_zero: bool,
    high: i32,
    /// Whether they mostly count up, or down, by one.
    is_ordered: bool,
}

impl Axis {
    fn of(values: impl Iterator<Item = i32>) -> Self {
        let mut axis = Self { has_zero: false, high: 0, is_ordered: false };
        let (mut up, mut down, mut steps) = (0, 0, 0);
        let mut last = None;
        for value in values {
            axis.has_zero |= value == 0;
            axis.high = axis.high.max(value);
            if let Some(last) = last.replace(value) {
                up += usize::from(value - last == 1);
                down += usize::from(last - value == 1);
                steps += 1;
            }
        }
        Self { is_ordered: up.max(down) * 5 >= steps * 3, ..axis }
    }
}

/// Each axis may have a base of its own: "queen 1 is in column 0".
fn bases([first, second]: [Axis; 2]) -> [i32; 2] {
    let is_ordered = first.is_ordered || second.is_ordered;
    match (first.has_zero, second.has_zero) {
        (false, false) => [1, 1],
        (true, false) if is_ordered && second.high > first.high => [0, 1],
        (false, true) if is_ordered && first.high > second.high => [1, 0],
        _ => [0, 0],
    }
}

/// The board that the squares need, and a larger one if the text names it.
fn sizes(blank: &Offer, extent: Size) -> Vec<Size> {
    let covers = |size: Size| size.rows >= extent.rows && size.cols >= extent.cols;
    if let Some(chosen) = blank.clues.options.size {
        let turned = Size::new(chosen.cols, chosen.rows);
        return vec![if !covers(chosen) && covers(turned) { turned } else { chosen }];
    }
    let is_queens = blank.reading.puzzle == Puzzle::Queens;
    let own = if is_queens { Size::square(extent.rows.max(extent.cols)) } else { extent };
    match blank.clues.size() {
        Some(stated) if is_queens && stated == Size::square(own.rows + 1) => vec![own, stated],
        Some(stated) if !is_queens && stated != own && covers(stated) => vec![own, stated],
        _ => vec![own],
    }
}

struct Reader<'t> {
    table: &'t Table,
    size: Size,
    bases: [i32; 2],
}

impl Reader<'_> {
    fn read<'a>(&self, blank: &Offer<'a>, blocks: &mut dyn Iterator<Item = Block>) -> Offer<'a> {
        let mut offer = blank.clone();
        for block in blocks {
            let Some(length) = self.squares_in_an_answer(offer.reading.puzzle, &block) else {
                offer.leave(self.table, &block);
                continue;
            };
            offer.account_for(self.table, &block);
            for answer in self.table.runs(&block, 2 * length) {
                offer.add(&self.board(&offer, answer.line, &answer.values));
                if offer.is_refuted() {
                    return offer;
                }
            }
        }
        offer
    }

    /// `None` if the block holds no whole answers.
    fn squares_in_an_answer(&self, puzzle: Puzzle, block: &Block) -> Option<usize> {
        let values = self.table.values_in(block).count();
        let (n, area) = (usize::from(self.size.rows), self.size.area());
        let length = match puzzle {
            Puzzle::Queens => answer_length(values / 2, n, n - 1),
            // A closed tour may name its start again.
            Puzzle::Knight => answer_length(values / 2, area, area + 1),
        };
        let fits = match puzzle {
            Puzzle::Queens => length.abs_diff(n) <= 1,
            Puzzle::Knight => length * 3 >= area || *block == self.table.all(),
        };
        if fits && length > 0 && values.is_multiple_of(2) { Some(length) } else { None }
    }

    fn board(&self, offer: &Offer, line: u32, values: &[i32]) -> Board {
        let mut board = Board::new(line, self.size);
        for (pair, step) in values.chunks_exact(2).zip(1..) {
            let row = match offer.reading.shape {
                // Rank 1 is the bottom row.
                Shape::Algebraic => i32::from(self.size.rows) - pair[0],
                _ => pair[0] - self.bases[0],
            };
            let step = if offer.reading.puzzle == Puzzle::Knight { step } else { 0 };
            board.mark(row, pair[1] - self.bases[1], step);
        }
        board
    }
}

/// Moves written as `from → to`, a move to a line, as the path that they make.
fn unchained(table: &Table) -> Option<Table> {
    let continues = |last: &[i32], row: &[i32]| row.len() == 4 && last.ends_with(&row[..2]);
    if table.usual_width() != 4 {
        return None;
    }
    let sample = table.sample();
    let links = sample.windows(2).filter(|two| continues(&two[0].values, &two[1].values)).count();
    if links * 2 <= sample.len() {
        return None;
    }
    let mut last = Vec::new();
    Some(table.edited(&mut |row| {
        let known = if continues(&last, &row.values) { 2 } else { 0 };
        last = row.values;
        Some(last[known..].to_vec())
    }))
}
