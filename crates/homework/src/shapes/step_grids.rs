//! A knight's tour as a grid with a step number on each square.

use super::offer::Offer;
use crate::boards::Board;
use crate::options::{Options, Puzzle, Shape};
use crate::table::{Block, Table};
use crate::tally::{is_uniform, usual};
use solver::puzzles::knight::is_knight_move;
use solver::{Size, Square};

const LEAST_SIDE: usize = 3;

pub(super) fn offers<'a>(table: &Table, blank: &Offer<'a>) -> Vec<Offer<'a>> {
    if !blank.clues.options.allows(Puzzle::Knight, Shape::StepGrids) || !may_be_steps(table, blank)
    {
        return Vec::new();
    }
    let inner = without_border(table, blank.clues.options.size);
    let mut blank = blank.start(Puzzle::Knight, Shape::StepGrids);
    if inner.is_some() {
        blank.account_for(table, &table.all());
    }
    let width = inner.as_ref().unwrap_or(table).usual_width();
    // A path may be printed with its grid, and the start may be echoed above it.
    let is_row = |length: usize| length >= LEAST_SIDE && length * 2 > width && length < 2 * width;
    let table = inner.as_ref().unwrap_or(table).filtered(&|row| is_row(row.values.len()));
    let blocks = table.blocks();
    let mut offers = vec![read(&blank, &table, &blocks)];
    // Double-spaced grids with nothing between them have their narrowest gap at the seam.
    if blocks.len() > 1 && !offers[0].is_right() {
        offers.push(read(&blank.unusual(), &table, &[table.all()]));
    }
    offers
}

/// Steps grow past the width of their grid, unless the knight has hardly moved.
fn may_be_steps(table: &Table, blank: &Offer) -> bool {
    if table.range().1 as usize > table.usual_width() + 1
        || blank.clues.puzzle() == Some(Puzzle::Knight)
    {
        return true;
    }
    let Some(first) = table.blocks().into_iter().next() else { return false };
    let steps: Vec<i32> = table.values_in(&first).filter(|&step| step > 0).take(64).collect();
    (1..steps.len()).all(|index| !steps[..index].contains(&steps[index]))
}

fn read<'a>(blank: &Offer<'a>, table: &Table, blocks: &[Block]) -> Offer<'a> {
    let mut offer = blank.clone();
    for block in blocks {
        let cols = usual(block.clone().map(|row| table.width(row)));
        let odd: Vec<usize> = block.clone().filter(|&row| table.width(row) != cols).collect();
        let is_grid =
            block.len() >= LEAST_SIDE || (block.len() == 2 && blank.clues.size().is_some());
        if !is_grid || cols >= u16::MAX.into() || odd.len() * 2 > block.len() {
            offer.leave(table, block);
            continue;
        }
        offer.account_for(table, block);
        if !odd.is_empty() {
            for row in odd {
                offer.cannot_read(table.line(row));
            }
            continue;
        }
        // Grids with nothing between them each have as many rows as their last step needs.
        let needed = (table.values_in(block).max().unwrap_or(0).max(1) as usize).div_ceil(cols);
        let chosen = blank.clues.options.size.map(|size| usize::from(size.rows));
        let divides = |rows: &usize| *rows >= LEAST_SIDE && block.len().is_multiple_of(*rows);
        let rows = chosen.into_iter().chain([needed]).find(divides).unwrap_or(block.len());
        let size = Size::new(rows.min(u16::MAX.into()) as u16, cols as u16);
        for grid in table.runs(block, size.area()) {
            add(&mut offer, grid.line, &grid.values, size);
            if offer.is_refuted() {
                return offer;
            }
        }
    }
    offer
}

pub(super) fn add(offer: &mut Offer, line: u32, grid: &[i32], size: Size) {
    let options = offer.clues.options;
    let one_based = options.one_based.unwrap_or_else(|| !starts_at_zero(grid, size, options));
    offer.reading.one_based = Some(one_based);
    offer.add(&board(line, grid, size, one_based.into()));
}

/// The visited squares in the order of their steps.
fn board(line: u32, grid: &[i32], size: Size, first_step: i32) -> Board {
    let mut visited: Vec<(i32, usize)> =
        grid.iter().copied().zip(0..).filter(|&(step, _)| step >= first_step).collect();
    visited.sort_unstable();
    let mut board = Board::new(line, size);
    for (step, index) in visited {
        let square = size.square_at(index);
        board.mark(square.row.into(), square.col.into(), step as u32);
    }
    board
}

/// Whether a 0 is the knight's start, and not a square that it never reached.
fn starts_at_zero(grid: &[i32], size: Size, options: &Options) -> bool {
    let find = |step| grid.iter().position(|&value| value == step).map(|at| size.square_at(at));
    let Some(zero) = find(0) else { return false };
    if grid.iter().filter(|&&step| step == 0).count() > 1 {
        return false;
    }
    // Something else means "not visited".
    if grid.iter().any(|&step| step < 0) {
        return true;
    }
    let leads_on = |square: Square| find(1).is_none_or(|one| is_knight_move(square, one));
    if let Some(start) = options.task.start.filter(|&start| size.contains(start)) {
        // The knight left the task's start for step 1, and later wrote over it.
        if grid[size.index(start)] > 1 && leads_on(start) {
            return false;
        }
    }
    if leads_on(zero) {
        return true;
    }
    // With no step as high as the area, the steps run from 0, unless they are a sound path from 1
    // and the 0 is not where programs start.
    let from_one = board(0, grid, size, 1).marks;
    let is_sound = from_one.windows(2).all(|two| is_knight_move(two[0].square, two[1].square));
    let start = options.task.start.unwrap_or_default();
    find(size.area() as i32).is_none() && (!is_sound || zero == start)
}

/// Programs pad the board by one or two squares to spare a bounds test, and some print the padding.
fn without_border(table: &Table, chosen: Option<Size>) -> Option<Table> {
    let top = table.rows().next()?.values;
    if !is_uniform(&top) || table.row(table.len() - 1).values != top {
        return None;
    }
    let (filler, width) = (top[0], top.len());
    let inner = || table.rows().map(|row| row.values).filter(|row| *row != top);
    let border = inner().next()?.iter().take_while(|&&value| value == filler).count();
    let is_padded = |row: Vec<i32>| {
        let is_border = |at: usize| at < border || at >= width - border;
        row.len() == width && (0..width).all(|at| (row[at] == filler) == is_border(at))
    };
    let has_border = (1..=2).contains(&border)
        && width >= 2 * border + LEAST_SIDE
        && chosen.is_none_or(|size| usize::from(size.cols) != width)
        && inner().all(is_padded);
    if !has_border {
        return None;
    }
    Some(table.edited(&mut |row| {
        if row.values == top { None } else { Some(row.values[border..width - border].to_vec()) }
    }))
}
