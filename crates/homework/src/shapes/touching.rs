//! A grid of steps printed with `%2d` and no space, so that its numbers run together: ` 1221116 7`.

use super::offer::Offer;
use super::step_grids;
use crate::table::{HEADING, SPACE, Table};

pub(crate) fn offers<'a>(lines: &[(u32, Vec<char>)], blank: &Offer<'a>) -> Vec<Offer<'a>> {
    let mut offers = Vec::new();
    for width in [2, 3] {
        if let Some(table) = cut(lines, width) {
            offers.extend(step_grids::offers(&table, blank));
        }
    }
    offers
}

/// The lines in cells of this width, counted from the right. `None` if no two numbers touch.
fn cut(lines: &[(u32, Vec<char>)], width: usize) -> Option<Table> {
    let mut table = Table::default();
    let mut last_line = 0;
    let (mut is_touching, mut is_padded) = (false, false);
    for (line, text) in lines {
        let text: String = text.iter().collect();
        let cells = text.trim_end().as_bytes().rchunks(width).rev();
        let Some(steps) = cells.map(step_in).collect::<Option<Vec<i32>>>() else { continue };
        if steps.len() < 3 {
            continue;
        }
        is_touching |= text.split_whitespace().count() < steps.len();
        // Packed lists have no padding, and neither spaces nor leading zeros come of cutting them.
        is_padded |= text.trim().contains(' ') || text.starts_with(' ');
        table
            .part(((line - last_line).saturating_sub(1) * u32::from(SPACE)).min(HEADING.into())
                as u16);
        table.push(*line, &steps);
        last_line = *line;
    }
    let (rows, cols) = (table.len(), table.usual_width());
    let are_steps = table.range().1 as usize <= rows * cols;
    if is_touching && is_padded && are_steps { Some(table) } else { None }
}

/// A number at the right of its cell, with no zero in front.
fn step_in(cell: &[u8]) -> Option<i32> {
    match cell.trim_ascii_start() {
        [b'0', _, ..] => None,
        digits => str::from_utf8(digits).ok()?.parse().ok(),
    }
}
