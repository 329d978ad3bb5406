//! Pictures whose empty squares are spaces, so that only the queens' distances tell their columns.

use super::legend::is_plain;
use crate::scan::{BLANK, Layout};
use crate::table::{Table, commonest};

/// The rows again with one cell to a square. `None` where they have that already, or never will.
pub(super) fn respaced(
    table: &Table,
    is_queen: &dyn Fn(i32) -> bool,
    layout: Layout,
) -> Option<Table> {
    let height = commonest(&mut table.blocks().iter().map(|block| block.len()));
    let width = table.usual_width();
    let is_even = table.rows().all(|row| row.values.len() == width);
    if layout != Layout::Sparse && is_even && height.is_multiple_of(width) {
        return None;
    }
    let places = || {
        table
            .rows()
            .flat_map(|row| (0..row.values.len()).filter(move |&at| is_queen(row.values[at])))
    };
    let (left, right) = (places().min()?, places().max()?);
    let pitch = places().fold(0, |pitch, at| gcd(pitch, at - left)).max(1);
    let span = (right - left) / pitch + 1;
    let n = if height.is_multiple_of(span) { span } else { height };
    // Where every square has a glyph, a short row is damaged and not trimmed.
    let drawn = commonest(
        &mut table
            .rows()
            .map(|row| row.values.iter().filter(|&&cell| cell != BLANK && is_plain(cell)).count()),
    );
    if span < 4
        || drawn + 1 == n
        || span > n
        || n > span + 2
        || n > crate::MAX_SIDE.into()
        || table.len() * n > crate::MAX_BYTES
    {
        return None;
    }
    let (mut respaced, mut cells) = (Table::default(), Vec::new());
    for row in table.rows() {
        cells.clear();
        cells
            .extend((0..n).map(|col| row.values.get(left + col * pitch).copied().unwrap_or(BLANK)));
        respaced.part(row.gap);
        respaced.push(row.line, &cells);
    }
    Some(respaced)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
