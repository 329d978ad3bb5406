//! Rows of numbers: their serial numbers and rulers, and their reading as lists of positions.

use super::{Candidate, Contest, answer_length, pairs, tours};
use crate::scan::{Role, Sheet};
use crate::table::{Block, Table, counts_along, is_uniform};
use crate::totals::published;
use crate::{Options, Puzzle, Question, Reading, Shape};
use solver::Size;

/// Offers every reading of the rows, with and without what may be a ruler or serial numbers.
pub(super) fn offer(contest: &mut Contest, table: &Table) {
    let options = contest.options;
    let (rulers, ruler_width) = (rulers(table), table.row(0).values.len());
    let choices = |chosen: Option<bool>, is_possible: bool| match chosen {
        _ if !is_possible => vec![None],
        Some(_) => vec![chosen],
        None => vec![Some(false), Some(true)],
    };
    for ruler in choices(options.ruler, !rulers.is_empty()) {
        let (bare, mut handicap) = (ruler == Some(true)).then(|| without(table, &rulers)).unzip();
        let table = bare.as_ref().unwrap_or(table);
        let has_serials = options.serials.is_some() || has_serials(table);
        let mut serials = choices(options.serials, has_serials);
        // With an unused slot 0, solutions can look like those of the next size.
        if names_size(contest.sheet, table.usual_width().saturating_sub(1) as u16) {
            serials.reverse();
        }
        for serials in serials {
            if contest.is_settled() {
                return;
            }
            let cut = (serials == Some(true)).then(|| {
                table.edited(&mut |_, row| row.values.get(1..).filter(|rest| !rest.is_empty()))
            });
            if cut.is_some() {
                *handicap.get_or_insert(0) += match table.len() {
                    // Labelled columns, over rows with one number more.
                    _ if ruler == Some(true) && table.usual_width() == ruler_width + 1 => 150,
                    7.. => 50,
                    _ => -50,
                };
            }
            contest.handicap = handicap.unwrap_or(0);
            let reading = Reading { ruler, serials, ..Reading::default() };
            offer_rows(contest, cut.as_ref().unwrap_or(table), reading);
        }
    }
}

/// Whether the text gives this n, or its total.
fn names_size(sheet: &Sheet, n: u16) -> bool {
    sheet.sizes.last().is_some_and(|&(_, size)| size == Size::square(n))
        || sheet
            .figures
            .last()
            .is_some_and(|figure| figure.role == Role::Total && published(n) == Some(figure.value))
}

fn offer_rows(contest: &mut Contest, table: &Table, reading: Reading) {
    let width = table.usual_width();
    let reading = Reading { shape: Shape::Pairs, ..reading };
    if width == 2 {
        pairs::offer(contest, table, reading);
        // Lists wrapped at two numbers are so unusual that only right answers can show it.
        contest.handicap -= 2000;
        offer_positions(contest, table, reading);
        contest.handicap += 2000;
    } else if width > 0 {
        offer_positions(contest, table, reading);
        tours::offer(contest, table, reading);
        // Pairs with nothing to group them: `0 0 1 4 2 7`.
        if width >= 8
            && width.is_multiple_of(2)
            && (2..=width / 2).contains(&(table.range().1 as usize))
        {
            contest.handicap -= 200;
            pairs::offer(contest, table, reading);
            contest.handicap += 200;
        }
    }
}

pub(super) fn is_ruler(values: &[i32]) -> bool {
    values.len() >= 3
        && matches!(values[0], 0 | 1)
        && values.windows(2).all(|two| two[1] == two[0] + 1)
}

/// The rows that count 1, 2, 3, … where a heading could stand.
fn rulers(table: &Table) -> Vec<usize> {
    if table.len() < 2 || !is_ruler(table.row(0).values) {
        return Vec::new();
    }
    (0..table.len()).filter(|&index| table.row(index).values == table.row(0).values).collect()
}

/// The table without its rulers, and how much they stood out from the other rows.
fn without(table: &Table, rulers: &[usize]) -> (Table, i64) {
    let rest =
        table.edited(&mut |index, row| rulers.binary_search(&index).is_err().then_some(row.values));
    let is_set_off = table.len() > 2 && table.row(1).gap > table.row(2).gap;
    let stands_out =
        is_set_off || rulers.len() > 1 || rest.usual_width() != table.row(0).values.len();
    (rest, if stands_out { 50 } else { -250 })
}

/// Serial numbers, row labels, or the unused slot 0 of an array that counts from 1.
fn has_serials(table: &Table) -> bool {
    let leads = || table.rows().map(|row| row.values[0]);
    let Some(first) = leads().next().filter(|_| !is_uniform(&table.values)) else { return false };
    // A grid that is mostly unvisited has such columns too.
    let is_rare =
        || table.values.iter().filter(|&&value| value == first).count() * 2 <= table.values.len();
    match table.len() {
        1 => first == 1 || first == -1,
        _ => {
            counts_along(&mut leads())
                || (first <= 0 && leads().all(|lead| lead == first) && is_rare())
        }
    }
}

fn offer_positions(contest: &mut Contest, table: &Table, reading: Reading) {
    if !contest.wants(Puzzle::Queens, Shape::Lists) {
        return;
    }
    let width = table.usual_width();
    let (low, high) = table.range();
    let extent = (high + i32::from(low == 0)) as usize;
    let chosen = contest.options.size.map(|size| usize::from(size.rows));
    let stated = contest.stated_size().map(|size| usize::from(size.rows));
    let mut offer = |blocks: &[Block], n: Option<usize>, prior: i64| {
        let is_possible =
            n.is_none_or(|n| n < u16::MAX.into() && (n >= 4 || n == width || chosen.is_some()));
        if is_possible && !contest.is_settled() {
            let prior = prior + if n == stated { 50 } else { 0 };
            contest.offer(positions(contest.options, table, blocks, n, reading), prior);
        }
    };
    let lines = table.lines();
    let n = chosen.unwrap_or(extent);
    offer(&lines, chosen.or(Some(width)), 0);
    if chosen.is_none() && extent != width {
        offer(&lines, Some(extent), 0);
    }
    if chosen.is_none() && stated == Some(width + 1) {
        offer(&lines, stated, 0);
    }
    if n != width {
        offer(&table.blocks(), Some(n), if table.len() == width { -350 } else { -250 });
        let whole = 0..table.len();
        offer(&[whole], Some(n), -350);
    }
    if chosen.is_none() && table.rows().any(|row| row.values.len() != width) {
        offer(&lines, None, -450);
    }
}

/// Each block as one or more lists of `n` positions, or as one list as long as it is.
fn positions(
    options: &Options,
    table: &Table,
    blocks: &[Block],
    n: Option<usize>,
    reading: Reading,
) -> Candidate {
    let count = |value: usize| table.values.iter().filter(|&&other| other == value as i32).count();
    let one_based = options.one_based.unwrap_or_else(|| count(0) < n.map_or(1, count));
    let reading = Reading { one_based: Some(one_based), column_first: Some(false), ..reading };
    let mut candidate = Candidate::new(Puzzle::Queens, Shape::Lists, reading);
    // A list that is appended to and never popped starts with the list before it.
    let grows = table.len() > 1
        && table.row(1).values.len() > table.row(0).values.len()
        && table.row(1).values.starts_with(table.row(0).values);
    for block in blocks {
        let values = table.span(block);
        let n = n.unwrap_or(values.len()).min(u16::MAX.into());
        let length = if grows { values.len() } else { answer_length(values.len(), n, n - 1) };
        if length + 1 < n || (length > n + 1 && !grows) {
            candidate.unread.extend(block.clone().map(|index| table.row(index).line));
            continue;
        }
        for (index, list) in values.chunks(length).enumerate() {
            for (row, &col) in list.iter().enumerate() {
                // What an array holds before a queen is placed.
                if col != -1 && !(one_based && col == 0 && is_uniform(list)) {
                    candidate.boards.mark(row.min(n - 1) as i32, col - i32::from(one_based), 0);
                }
            }
            candidate.boards.finish(table.line_at(block, index * length), Size::square(n as u16));
        }
    }
    candidate
}

/// `[[], []]`: lists that were emptied again before they were printed.
pub(super) fn blank_lists(sheet: &Sheet, options: &Options) -> Option<Candidate> {
    let count = sheet.empty_lists.len() as u64;
    if count < 2 || !options.allows(Puzzle::Queens, Shape::Lists) {
        return None;
    }
    let by_count = (4..16).find(|&n| published(n) == Some(count)).map(Size::square);
    let size =
        options.size.or(sheet.sizes.last().map(|&(_, size)| Size::square(size.rows))).or(by_count);
    let mut candidate = Candidate::new(Puzzle::Queens, Shape::Lists, Reading::default());
    match size {
        Some(size) => {
            sheet.empty_lists.iter().for_each(|&line| candidate.boards.finish(line, size))
        }
        None => candidate.question = Some(Question::Size),
    }
    Some(candidate)
}
