//! Coordinate pairs and algebraic squares, as queens or as a knight's path.

use super::{Candidate, Contest, answer_length};
use crate::scan::Sheet;
use crate::table::{Block, Table};
use crate::{Puzzle, Reading, Shape};
use solver::Size;

/// Parts a path of bare `row col` lines from the step grid that is printed with it.
pub(super) fn take_from_numbers(sheet: &mut Sheet) {
    let numbers = &sheet.numbers;
    let is_pair = |index: usize| numbers.row(index).values.len() == 2;
    let pairs = (0..numbers.len()).filter(|&index| is_pair(index)).count();
    let in_runs = (1..numbers.len()).filter(|&index| is_pair(index) && is_pair(index - 1)).count();
    if in_runs * 10 >= pairs.max(10) * 9 && numbers.len() >= pairs + 3 && sheet.pairs.is_empty() {
        sheet.pairs = numbers.edited(&mut |index, row| is_pair(index).then_some(row.values));
        sheet.numbers = numbers.edited(&mut |index, row| (!is_pair(index)).then_some(row.values));
    }
}

pub(super) fn offer(contest: &mut Contest, table: &Table, reading: Reading) {
    let unchained = unchained(table);
    let table = unchained.as_ref().unwrap_or(table);
    if table.rows().any(|row| !row.values.len().is_multiple_of(2)) {
        let even =
            table.edited(&mut |_, row| row.values.len().is_multiple_of(2).then_some(row.values));
        let odd =
            table.rows().filter(|row| !row.values.len().is_multiple_of(2)).map(|row| row.line);
        return offer_even(contest, &even, reading, odd.collect());
    }
    offer_even(contest, table, reading, Vec::new());
}

fn offer_even(contest: &mut Contest, table: &Table, reading: Reading, unread: Vec<u32>) {
    let is_algebraic = reading.shape == Shape::Algebraic;
    let axis = |first: usize| table.values.iter().skip(first).step_by(2).copied();
    // Each axis has its own base: "queen 1 is in column 0".
    let has_zero = |first| axis(first).any(|value| value == 0);
    let is_ordered = |first| {
        let steps =
            axis(first).zip(axis(first).skip(1)).filter(|(a, b)| (a - b).abs() == 1 && a < b);
        let back = axis(first).zip(axis(first).skip(1)).filter(|(a, b)| a - b == 1);
        steps.count().max(back.count()) * 5 >= (table.values.len() / 2).saturating_sub(1) * 3
    };
    let is_ordered = is_ordered(0) || is_ordered(1);
    let chosen = contest.options.one_based.filter(|_| !is_algebraic);
    let high = |first| axis(first).max().unwrap_or(0);
    let is_mixed = has_zero(0) != has_zero(1)
        && is_ordered
        && high(usize::from(has_zero(0))) > high(usize::from(has_zero(1)));
    let bases = [0, 1].map(|first| {
        let from_zero = if is_mixed { has_zero(first) } else { has_zero(0) || has_zero(1) };
        i32::from(chosen.unwrap_or(!from_zero))
    });
    let side =
        |first: usize| (high(first) + 1 - bases[first]).clamp(1, i32::from(u16::MAX) - 1) as u16;
    let (extent, square) = (Size::new(side(0), side(1)), Size::square(side(0).max(side(1))));
    let reading = Reading {
        one_based: (!is_algebraic).then_some(bases[1] == 1),
        column_first: (!is_algebraic).then_some(false),
        ..reading
    };
    let covers = |size: &Size| size.rows >= extent.rows && size.cols >= extent.cols;
    let stated = contest.stated_size().filter(covers);
    let turned = contest.options.size.map(|size| Size::new(size.cols, size.rows)).filter(covers);
    let (lines, blocks, whole) = (table.lines(), table.blocks(), 0..table.len());
    let whole = [whole];
    for puzzle in [Puzzle::Queens, Puzzle::Knight] {
        let (own, prior) = match puzzle {
            Puzzle::Queens => (square, 0),
            Puzzle::Knight => (extent, if is_ordered { -700 } else { 0 }),
        };
        let mut sizes = match contest.options.size {
            Some(chosen) => vec![stated.or(turned).unwrap_or(chosen)],
            None => vec![own],
        };
        if contest.options.size.is_none() {
            sizes.extend(stated.filter(|&size| {
                size != own && (puzzle == Puzzle::Knight || size == Size::square(own.rows + 1))
            }));
        }
        for size in sizes {
            let prior = prior + if Some(size) == stated { 50 } else { 0 };
            for (blocks, usual) in [(&lines[..], 0), (&blocks[..], -10), (&whole[..], -20)] {
                if contest.wants(puzzle, reading.shape) {
                    let mut candidate = Candidate::new(puzzle, reading.shape, reading);
                    candidate.unread.clone_from(&unread);
                    blocks.iter().for_each(|block| add(&mut candidate, table, block, size, bases));
                    contest.offer(candidate, prior + usual);
                }
            }
        }
    }
}

fn add(candidate: &mut Candidate, table: &Table, block: &Block, size: Size, bases: [i32; 2]) {
    let values = table.span(block);
    let count = values.len() / 2;
    let is_queens = candidate.reading.puzzle == Puzzle::Queens;
    let unit = if is_queens { size.rows.into() } else { size.area() };
    let length = answer_length(count, unit, if is_queens { unit - 1 } else { unit + 1 });
    let fits = if is_queens {
        length + 1 >= unit && length <= unit + 1
    } else {
        length * 3 >= unit || block.len() == table.len()
    };
    if !fits || length == 0 {
        return candidate.unread.extend(block.clone().map(|index| table.row(index).line));
    }
    for (index, answer) in values.chunks(2 * length).enumerate() {
        for (pair, step) in answer.chunks_exact(2).zip(1..) {
            // Rank 1 is the bottom row.
            let is_algebraic = candidate.reading.shape == Shape::Algebraic;
            let row =
                if is_algebraic { i32::from(size.rows) - pair[0] } else { pair[0] - bases[0] };
            candidate.boards.mark(row, pair[1] - bases[1], if is_queens { 0 } else { step });
        }
        candidate.boards.finish(table.line_at(block, 2 * index * length), size);
    }
}

/// Moves written as `from → to`, a move to a line, as the path that they make.
fn unchained(table: &Table) -> Option<Table> {
    let continues = |index: usize| {
        let (last, row) = (table.row(index - 1).values, table.row(index).values);
        row.len() == 4 && last.ends_with(&row[..2])
    };
    let links = (1..table.len()).filter(|&index| continues(index)).count();
    (links * 2 > table.len()).then(|| {
        table.edited(&mut |index, row| {
            Some(if index > 0 && continues(index) { &row.values[2..] } else { row.values })
        })
    })
}
