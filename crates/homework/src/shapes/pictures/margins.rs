//! Row labels, and a frame drawn in a glyph of its own, at either end of a picture's rows.

use super::legend::{as_char, is_plain};
use crate::lines::glyphs::{as_number, is_queen};
use crate::tally::{counts_along, is_uniform};

#[derive(Clone, Copy)]
pub(super) struct Margins {
    left: bool,
    right: bool,
}

impl Margins {
    pub(super) fn of(rows: &[&[i32]]) -> Self {
        let mixed: Vec<&[i32]> = rows.iter().copied().filter(|row| has_margins(row)).collect();
        Self {
            left: is_margin(&mixed, |row| row[0]),
            right: is_margin(&mixed, |row| row[row.len() - 1]),
        }
    }

    pub(super) fn inside(self, row: &[i32]) -> &[i32] {
        if has_margins(row) {
            &row[self.left.into()..row.len() - usize::from(self.right)]
        } else {
            row
        }
    }
}

/// A rule has no label.
fn has_margins(row: &[i32]) -> bool {
    row.len() > 3 && !is_uniform(row)
}

fn is_margin(rows: &[&[i32]], edge: fn(&[i32]) -> i32) -> bool {
    if rows.len() < 3 {
        return false;
    }
    let edges: Vec<i32> = rows.iter().map(|row| edge(row)).collect();
    let numbers: Vec<i32> = edges.iter().copied().filter_map(as_number).collect();
    let is_numbered = numbers.len() * 2 > rows.len() && counts_along(&numbers);
    let is_lettered =
        edges.iter().all(|&cell| as_char(cell).is_ascii_alphabetic()) && counts_along(&edges);
    let inner = || rows.iter().map(|row| &row[1..row.len() - 1]);
    let is_frame = is_uniform(&edges)
        && !is_plain(edges[0])
        && !is_queen(edges[0])
        && inner().all(|row| !row.contains(&edges[0]))
        && inner().any(|row| !is_uniform(row));
    is_numbered || is_lettered || is_frame
}
