//! A knight's tour as one run of numbers: the squares in the order visited, each as
//! `row * columns + column`, or a grid of steps laid out flat.

use super::offer::{Offer, answer_length};
use super::step_grids;
use crate::boards::Board;
use crate::options::{MAX_SIDE, Puzzle, Shape};
use crate::table::{Block, Table};
use solver::Size;

/// The area of the smallest board with a tour worth printing.
const LEAST_AREA: usize = 9;

pub(super) fn offers<'a>(table: &Table, blank: &Offer<'a>) -> Vec<Offer<'a>> {
    let options = blank.clues.options;
    let width = table.usual_width();
    let (low, high) = table.range();
    let extent = (high - low + 1) as usize;
    if extent < LEAST_AREA {
        return Vec::new();
    }
    let mut offers = Vec::new();
    let area = if table.len() == 1 && width < 2 * extent {
        // A path that stops short may not reach the last square.
        extent.max(width - 1)
    } else if extent == width + 1 && table.values().count() == 2 * width {
        // Squares from 0, and then their grid of steps from 1.
        width
    } else {
        extent
    };
    for size in sizes(blank, area) {
        let is_one_line = width * 2 > size.area();
        // Short lines are more likely a damaged grid than a wrapped path.
        let is_usual = is_one_line || options.shape == Some(Shape::SquareIds);
        let blank = if is_usual { blank.clone() } else { blank.unusual() };
        let blocks: Vec<Block> =
            if is_one_line { table.each_row().collect() } else { table.blocks() };
        if options.allows(Puzzle::Knight, Shape::SquareIds) {
            let mut paths = blank.start(Puzzle::Knight, Shape::SquareIds);
            paths.reading.one_based = Some(options.one_based.unwrap_or(low > 0));
            offers.push(read(paths, table, &blocks, size));
        }
        if options.allows(Puzzle::Knight, Shape::StepGrids) && is_one_line {
            offers.push(read(blank.start(Puzzle::Knight, Shape::StepGrids), table, &blocks, size));
        }
    }
    offers
}

/// The board that the text names, and those that have this many squares, the squarest first.
fn sizes(blank: &Offer, area: usize) -> Vec<Size> {
    let mut sizes: Vec<Size> = blank.clues.size().into_iter().collect();
    if blank.clues.options.size.is_some() {
        return sizes;
    }
    let sides = (3..=area.isqrt()).rev().filter(|&rows| area.is_multiple_of(rows));
    for rows in sides.filter(|&rows| area / rows <= MAX_SIDE.into()).take(3) {
        let (rows, cols) = (rows as u16, (area / rows) as u16);
        for size in [Size::new(rows, cols), Size::new(cols, rows)] {
            if !sizes.contains(&size) {
                sizes.push(size);
            }
        }
    }
    sizes
}

fn read<'a>(mut offer: Offer<'a>, table: &Table, blocks: &[Block], size: Size) -> Offer<'a> {
    let is_path = offer.reading.shape == Shape::SquareIds;
    for block in blocks {
        let length = answer_length(table.values_in(block).count(), size.area(), size.area() + 1);
        if length * 3 <= size.area() || (!is_path && length != size.area()) {
            offer.leave(table, block);
            continue;
        }
        offer.account_for(table, block);
        for answer in table.runs(block, length) {
            if is_path {
                add_path(&mut offer, answer.line, &answer.values, size);
            } else {
                step_grids::add(&mut offer, answer.line, &answer.values, size);
            }
            // Long lists of queens look like this too, and there may be very many.
            offer.is_unusual |= offer.boards.len() > 1000 && offer.right_boards() == 0;
            if offer.is_refuted() {
                return offer;
            }
        }
    }
    offer
}

fn add_path(offer: &mut Offer, line: u32, ids: &[i32], size: Size) {
    let base = i32::from(offer.reading.one_based == Some(true));
    let cols = i32::from(size.cols);
    let mut board = Board::new(line, size);
    for (id, step) in ids.iter().zip(1..) {
        board.mark((id - base).div_euclid(cols), (id - base).rem_euclid(cols), step);
    }
    offer.add(&board);
}
