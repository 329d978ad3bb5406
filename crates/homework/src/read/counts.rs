//! Numbers that are no boards: tables of totals, echoed input, and scraps.

use crate::boards::Boards;
use crate::scan::{Figure, Role, Scrap, Sheet};
use crate::table::{Row, Table, counts_along};
use crate::totals::published;
use crate::{Options, Puzzle, Shape};
use solver::Size;

/// Takes out the numbers that are no boards: echoed input, and a table of n against its count.
/// Puts in a list that was printed one position to a line.
pub(super) fn set_aside(sheet: &mut Sheet, options: &Options) {
    let is_count = |row: &Row| match *row.values {
        [n, count, ..] => n >= 4 && published(n as u16) == Some(count as u64) && n < 32,
        _ => false,
    };
    let table = &sheet.numbers;
    let width = table.usual_width();
    let is_mostly_counts = || table.rows().filter(is_count).count() * 3 > table.len();
    let is_table_of_counts = match width {
        2 => {
            is_mostly_counts()
                || (table.len() <= 2
                    && table.rows().all(|row| row.values[0] >= 4 && row.values[1] > 32))
        }
        // Further columns hold nodes or times.
        3..=6 => {
            table.len() > 2
                && is_mostly_counts()
                && table.range().1 > 7
                && counts_along(&mut table.rows().map(|row| row.values[0]))
        }
        _ => false,
    };
    if is_table_of_counts && options.allows(Puzzle::Queens, Shape::Counts) {
        for row in table.rows() {
            if let [n @ 1..=1000, count @ 0..=i32::MAX, ..] = *row.values {
                sheet.sizes.push((row.line, Size::square(n as u16)));
                sheet.figures.push(Figure {
                    line: row.line,
                    value: count as u64,
                    role: Role::Total,
                });
            }
        }
        sheet.numbers =
            table.edited(&mut |_, row| (row.values.len() != width).then_some(row.values));
        return;
    }
    let is_pair_of_lists = table.len() == 2 && table.values.len() == 6 && table.range().1 <= 4;
    let is_short = |row: &Row| {
        row.values.len() <= 3
            && (row.values.len() < width || (table.len() <= 2 && !is_pair_of_lists))
    };
    let echoed = table.rows().take(3).take_while(is_short).count();
    if echoed > 0 {
        // The end of a list whose start has scrolled out of the console.
        let is_tail = |row: &Row| matches!(*row.values, [a, b, c] if a != b && b != c && a != c);
        if table.len() > 2
            && table.range().1 as usize <= width
            && table.values.iter().any(|&value| value > 1)
            && sheet.glyphs.is_empty()
        {
            sheet.unread.extend(table.rows().take(echoed).filter(is_tail).map(|row| row.line));
        }
        sheet.numbers = table.edited(&mut |index, row| (index >= echoed).then_some(row.values));
    }
    let has_rows = [&sheet.numbers, &sheet.glyphs, &sheet.pairs, &sheet.squares]
        .iter()
        .any(|table| table.len() > 2);
    let bare = || sheet.figures.iter().filter(|figure| figure.role == Role::Bare);
    let high = bare().map(|figure| figure.value).max().unwrap_or(0);
    let extent = high + u64::from(bare().any(|figure| figure.value == 0));
    let least =
        if options.size == Some(Size::square(1)) && options.task.wanted != crate::Wanted::Count {
            1
        } else {
            4
        };
    let count = bare().count() as u64;
    let is_spread = || extent >= least && count >= extent && count.is_multiple_of(extent);
    if !has_rows && sheet.numbers.is_empty() && options.shape != Some(Shape::Counts) && is_spread()
    {
        let mut list = Table::default();
        bare().for_each(|figure| list.push(figure.line, &[figure.value as i32]));
        sheet.numbers = list;
        sheet.figures.retain(|figure| figure.role != Role::Bare);
    }
}

/// The lines of digits among the boards that are neither a serial number nor a total.
pub(super) fn damaged_lines(sheet: &Sheet, boards: &Boards) -> Vec<u32> {
    let Some(last) = boards.len().checked_sub(1).map(|index| boards.get(index)) else {
        return Vec::new();
    };
    let (top, n) = (boards.get(0).line, usize::from(last.size.rows));
    let is_damaged = |&&Scrap { line, digits, value }: &&Scrap| {
        let is_beside = line + 1 == top || line == last.line + 1;
        let is_like_a_board = n > 5 && digits.abs_diff(n) <= 1 && value > 99_999;
        let is_count =
            value <= boards.len() as u64 && digits <= 2 * (value.max(1).ilog10() as usize + 1);
        ((top..last.line).contains(&line) || (is_beside && is_like_a_board))
            && !is_count
            && (4..=20).all(|n| published(n) != Some(value))
    };
    sheet.scraps.iter().filter(is_damaged).map(|scrap| scrap.line).collect()
}
