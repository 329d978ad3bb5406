//! A table of n against its count. Further columns may hold nodes or times.

use crate::lines::sheet::{Figure, Notes, Role};
use crate::options::MAX_SIDE;
use crate::rules::space::published;
use crate::table::{Row, Table};
use crate::tally::counts_along;
use solver::Size;

/// Moves the table's rows to the notes, as sizes and totals.
pub(crate) fn take(table: &mut Table, notes: &mut Notes) {
    let width = table.usual_width();
    if !(2..=6).contains(&width) || !is_table_of_totals(&table.sample(), width) {
        return;
    }
    *table = table.edited(&mut |Row { line, values, .. }| {
        if values.len() != width || !(1..=MAX_SIDE.into()).contains(&values[0]) || values[1] < 0 {
            return Some(values);
        }
        notes.sizes.push((line, Size::square(values[0] as u16)));
        notes.figures.push(Figure { line, value: values[1] as u64, role: Role::Total });
        None
    });
    notes.sizes.sort_by_key(|&(line, _)| line);
}

fn is_table_of_totals(rows: &[Row], width: usize) -> bool {
    let is_true_total = |row: &&Row| match row.values[..] {
        [n @ 4..32, count, ..] => published(n as u16) == Some(count as u64),
        _ => false,
    };
    let are_many_true = rows.iter().filter(is_true_total).count() * 3 > rows.len();
    let sizes: Vec<i32> = rows.iter().map(|row| row.values[0]).collect();
    let is_large = |row: &Row| matches!(row.values[..], [n, count, ..] if n >= 4 && count > 32);
    if width == 2 {
        // No square of a board that can be listed has so large a coordinate.
        let ends_large = rows.last().is_some_and(is_large) && rows.len() < 20;
        return are_many_true
            || (ends_large && (rows.iter().all(is_large) || counts_along(&sizes)));
    }
    let has_large = rows.iter().flat_map(|row| &row.values).any(|&value| value > 7);
    rows.len() > 2 && are_many_true && has_large && counts_along(&sizes)
}
