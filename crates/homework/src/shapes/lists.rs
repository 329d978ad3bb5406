//! Queens as a list with one position for each row.

use super::offer::{Offer, answer_length};
use crate::boards::Board;
use crate::lines::sheet::{EMPTY, LEFT_OPEN};
use crate::options::{Puzzle, Shape};
use crate::table::{Block, Table};
use crate::tally::is_uniform;
use solver::Size;

/// Shorter rows are taken for lists only if the text or the student gives that size.
const LEAST_SIZE: usize = 4;

pub(super) fn offers<'a>(table: &Table, blank: &Offer<'a>) -> Vec<Offer<'a>> {
    let clues = blank.clues;
    if !clues.options.allows(Puzzle::Queens, Shape::Lists) {
        return Vec::new();
    }
    let width = table.usual_width();
    let (low, high) = table.range();
    // The size that the positions themselves need.
    let extent = (high + i32::from(low == 0)) as usize;
    let chosen = clues.options.size.map(|size| usize::from(size.rows));
    let stated = clues.size().map(|size| usize::from(size.rows));
    let mut offers = Vec::new();
    let mut offer = |blank: &Offer<'a>, blocks: &mut dyn Iterator<Item = Block>, n: usize| {
        if (n >= LEAST_SIZE || Some(n) == stated) && n < u16::MAX.into() {
            offers.push(read(blank, table, blocks, n));
        }
    };
    offer(blank, &mut table.each_row(), chosen.unwrap_or(width));
    // A print loop that stops early leaves each list one short.
    let may_be_short = extent == width + 1 || stated == Some(width + 1);
    // A list that has lost its first position to a serial number is one short too.
    let may_have_lost_one = blank.reading.serials == Some(true) && table.len() <= width + 1;
    if chosen.is_none()
        && may_be_short
        && !may_have_lost_one
        && (table.len() > 1 || width >= LEAST_SIZE)
    {
        offer(blank, &mut table.each_row(), width + 1);
    }
    let n = chosen.unwrap_or(extent);
    if n != width && n > 0 {
        // Several lists to a line, or one list over several lines.
        let is_plain = width == 1 || (width >= 3 * n && width.is_multiple_of(n));
        let blank = if is_plain { blank.clone() } else { blank.unusual() };
        offer(&blank, &mut table.each_row(), n);
        offer(&blank, &mut table.blocks().into_iter(), n);
        offer(&blank, &mut std::iter::once(table.all()), n);
    }
    if chosen.is_none() && table.all().any(|row| table.width(row) != width) {
        let names_sizes = clues.notes.sizes.iter().any(|&(_, size)| Some(size) != clues.size());
        offers.push(of_mixed_sizes(
            &if names_sizes { blank.clone() } else { blank.unusual() },
            table,
        ));
    }
    offers
}

/// Each block as one or more lists of `n` positions.
fn read<'a>(
    blank: &Offer<'a>,
    table: &Table,
    blocks: &mut dyn Iterator<Item = Block>,
    n: usize,
) -> Offer<'a> {
    let mut offer = start(blank, table, n);
    // A list that is appended to and never popped starts with the list before it.
    let grows = table.len() > 1
        && table.width(1) > table.width(0)
        && table.row(1).values.starts_with(&table.row(0).values);
    // On a board that the student names, lists of another size are wrong and not unreadable.
    let other_size = if blank.clues.options.size.is_some() { table.usual_width() } else { 0 };
    for block in blocks {
        let count = table.values_in(&block).count();
        let length = if grows { count } else { answer_length(count, n, n - 1) };
        let fits = length.abs_diff(n) <= 1
            || (grows && length > n)
            || (length == other_size && length >= LEAST_SIZE);
        // Among a program's lists, a `?` is damage.
        let is_damaged = table.len() > 1 && table.values_in(&block).any(|value| value == LEFT_OPEN);
        if is_damaged && fits {
            block.for_each(|row| offer.cannot_read(table.line(row)));
            continue;
        }
        if !fits {
            offer.leave(table, &block);
            continue;
        }
        offer.account_for(table, &block);
        for list in table.runs(&block, length) {
            add(&mut offer, list.line, &list.values, n);
            if offer.is_refuted() {
                return offer;
            }
        }
    }
    offer
}

/// Each row as a list as long as it is.
fn of_mixed_sizes<'a>(blank: &Offer<'a>, table: &Table) -> Offer<'a> {
    let widest = table.all().map(|row| table.width(row)).max().unwrap_or(0);
    let mut offer = start(blank, table, widest);
    for (row, block) in table.rows().zip(table.each_row()) {
        let n = row.values.len();
        if offer.is_refuted() {
            break;
        } else if (LEAST_SIZE..u16::MAX.into()).contains(&n) {
            offer.account_for(table, &block);
            add(&mut offer, row.line, &row.values, n);
        } else {
            offer.leave(table, &block);
        }
    }
    offer
}

fn start<'a>(blank: &Offer<'a>, table: &Table, n: usize) -> Offer<'a> {
    let count = |wanted: usize| table.values().filter(|&value| value == wanted as i32).count();
    let zeros = count(0);
    // In `1 3 5 2 4 0 0 0` the zeros are the rows that have no queen yet.
    let ends_in_zeros = table.len() == 1
        && (2..n - 1).contains(&zeros)
        && table.row(0).values.ends_with(&vec![0; zeros]);
    let one_based = zeros == 0 || zeros < count(n) || ends_in_zeros;
    let mut offer = blank.start(Puzzle::Queens, Shape::Lists);
    offer.reading.one_based = Some(blank.clues.options.one_based.unwrap_or(one_based));
    offer.reading.column_first = Some(false);
    offer.reading.has_open_places = table.values().any(|value| value == LEFT_OPEN);
    offer
}

fn add(offer: &mut Offer, line: u32, list: &[i32], n: usize) {
    let base = i32::from(offer.reading.one_based == Some(true));
    let mut board = Board::new(line, Size::square(n as u16));
    let zeros_at_end = list.iter().rev().take_while(|&&value| value == 0).count();
    let placed = if base == 1 && (zeros_at_end > 1 || is_uniform(list)) {
        &list[..list.len() - zeros_at_end]
    } else {
        list
    };
    for (row, &col) in placed.iter().enumerate() {
        if col != EMPTY && col != LEFT_OPEN {
            board.mark(row.min(n - 1) as i32, col - base, 0);
        }
    }
    offer.add(&board);
}
