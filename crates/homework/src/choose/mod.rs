//! Asks the readers for their offers and takes the best. The rows that it leaves are offered again,
//! since a text may hold two shapes. What no reading accounts for is noise, or is reported.

pub(crate) mod answer;
mod frames;
mod leftovers;
mod rank;
mod twice;

use crate::lines::sheet::Sheet;
use crate::options::{Options, Pulse, Puzzle, Shape};
use crate::shapes::likeness::Likeness;
use crate::shapes::offer::{Clues, Offer};
use crate::shapes::{self, column, empty_lists, pairs, pictures, rulers, totals, touching};
use crate::table::Table;
use answer::Answer;
use leftovers::Leftovers;

/// How many readings may share the rows of one kind.
const MOST_READINGS: usize = 6;

pub(crate) fn choose(mut sheet: Sheet, options: &Options, pulse: Pulse) -> Answer {
    if options.allows(Puzzle::Queens, Shape::Counts) {
        totals::take(&mut sheet.numbers, &mut sheet.notes);
    }
    let Sheet {
        pictures: mut drawn, numbers, pairs, squares, digit_lines, packed, mut notes, ..
    } = sheet;
    let blank = Offer::blank(Clues { options, notes: &notes, pulse });
    let mut chosen = Vec::new();

    let first_numbers = numbers.rows().next().map(|row| row.values).unwrap_or_default();
    let ruler = if rulers::is_ruler(&first_numbers) { Some(first_numbers.len()) } else { None };
    let picture_rows = take(std::mem::take(&mut drawn.rows), &mut chosen, &|rows| {
        let by_cells = pictures::cells::offer(&drawn, rows, &blank);
        by_cells.into_iter().chain(pictures::spacing::offer(&drawn, rows, ruler, &blank)).collect()
    });
    let pairs = take(pairs, &mut chosen, &|rows| pairs::offers(rows, Shape::Pairs, &blank));
    let squares = take(squares, &mut chosen, &|rows| pairs::offers(rows, Shape::Algebraic, &blank));

    let has_other_rows = !chosen.is_empty();
    let first_of_numbers = chosen.len();
    let all_numbers = numbers.len();
    let numbers = take(numbers, &mut chosen, &|rows| {
        let mut offers = shapes::of_numbers(rows, has_other_rows, &blank);
        if rows.len() == all_numbers {
            offers.extend(touching::offers(&digit_lines, &blank));
        }
        offers
    });
    if chosen.is_empty() && numbers.is_empty() {
        take(column::rows(blank.clues), &mut chosen, &|rows| {
            shapes::of_numbers(rows, false, &blank)
        });
    }
    if chosen.is_empty() {
        chosen.extend(empty_lists::offer(&blank));
    }
    // Digits that were read as a board are not also a total, or a scrap.
    let digit_boards: Vec<_> =
        chosen[first_of_numbers..].iter().map(|offer| offer.lines.clone()).collect();
    let mut answer = twice::joined(chosen, options);
    notes.forget_digits(&|line| digit_boards.iter().any(|lines| lines.contains(line)));
    answer.notes = notes;

    frames::leave_out(&mut answer, options);
    drawn.rows = picture_rows;
    let leftovers =
        Leftovers { pictures: drawn, numbers, pairs, squares, has_packed: !packed.is_empty() };
    answer.unread.extend(leftovers.unread(&answer));
    if !options.count_each {
        twice::count_reruns_once(&mut answer);
    }
    answer
}

/// Adds the best reading to `chosen`, then the best of what that leaves. Gives the rows left over.
fn take<'a>(
    mut rows: Table,
    chosen: &mut Vec<Offer<'a>>,
    offers: &dyn Fn(&Table) -> Vec<Offer<'a>>,
) -> Table {
    for round in 0..MOST_READINGS {
        if rows.is_empty() {
            break;
        }
        let Some(best) = rank::best(offers(&rows)) else { break };
        // Rules and headings that one reading has left can look like a picture to the next.
        if round > 0 && best.reading.shape == Shape::Grids && best.likeness() < Likeness::Near {
            break;
        }
        (best.clues.pulse)();
        let is_all = rows.all().all(|row| best.lines.contains(rows.line(row)));
        rows = if is_all {
            Table::default()
        } else {
            rows.filtered(&|row| !best.lines.contains(row.line))
        };
        chosen.push(best);
    }
    rows
}
