//! The rule for rulers. A row that counts 0 1 2 … or 1 2 3 … before any other numbers is a ruler if
//! it stands out: it is repeated, set off, of another width, or beside boards of another shape.
//! One that does not stand out is a ruler only if everything else is then right.

use super::offer::Offer;
use crate::lines::sheet::EMPTY;
use crate::table::{Row, Table};
use std::borrow::Cow;

pub(crate) fn is_ruler(values: &[i32]) -> bool {
    // Its corner may be drawn as a dot.
    let values = values.strip_prefix(&[EMPTY]).unwrap_or(values);
    values.len() >= 3
        && matches!(values[0], 0 | 1)
        && values.windows(2).all(|two| two[1] == two[0] + 1)
}

pub(super) fn ways<'t, 'a>(
    table: &'t Table,
    has_other_rows: bool,
    blank: &Offer<'a>,
) -> Vec<(Cow<'t, Table>, Offer<'a>)> {
    let mut kept = (Cow::Borrowed(table), blank.clone());
    let Some(first) = first_ruler(table, has_other_rows) else { return vec![kept] };
    let ruler = table.row(first).values;
    let is_like_it = |row: &Row| row.values == ruler;
    let rest = table.filtered(&|row| !is_like_it(row));
    if rest.is_empty() && !has_other_rows {
        return vec![kept];
    }
    let is_set_off = table.len() > first + 2 && table.gap(first + 1) > table.gap(first + 2);
    let stands_out = has_other_rows
        || is_set_off
        || table.len() > rest.len() + 1
        || rest.usual_width() != ruler.len()
        || heads_a_grid(table, first);
    let mut without = blank.clone();
    for row in table.rows().filter(is_like_it) {
        without.lines.insert(row.line);
    }
    kept.1.reading.ruler = Some(false);
    without.reading.ruler = Some(true);
    match blank.clues.options.ruler {
        Some(false) => vec![kept],
        None if !stands_out => vec![kept, (Cow::Owned(rest), without.unusual())],
        _ => vec![(Cow::Owned(rest), without)],
    }
}

/// A ruler is the first row after any echoed input, or stands between the first list and its grid.
fn first_ruler(table: &Table, has_other_rows: bool) -> Option<usize> {
    let mut rows = table.all().take(5).filter(|&row| table.width(row) > 2);
    let first = rows.next()?;
    if is_ruler(&table.row(first).values) {
        return Some(first);
    }
    let second = rows.next()?;
    let has_grid = has_other_rows || heads_a_grid(table, second);
    if has_grid && is_ruler(&table.row(second).values) { Some(second) } else { None }
}

/// Whether a row of 0 and 1 comes next, after any label.
fn heads_a_grid(table: &Table, row: usize) -> bool {
    row + 1 < table.len() && table.row(row + 1).values[1..].iter().all(|&value| value <= 1)
}
