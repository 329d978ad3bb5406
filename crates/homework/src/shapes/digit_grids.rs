//! Pictures of queens drawn in digits: 0 and 1, or each queen's own number among zeros.

use super::offer::Offer;
use super::pictures;
use crate::lines::glyphs::number_cell;
use crate::lines::sheet::Pictures;
use crate::options::Shape;
use crate::table::Table;
use crate::tally::Tally;

pub(super) fn offers<'a>(table: &Table, blank: &Offer<'a>) -> Vec<Offer<'a>> {
    let sample = table.sample();
    let drawn = sample.iter().filter(|row| cells(&row.values).is_some()).count();
    // Lists may stand between the grids, but a few rows of this kind among lists are lists.
    if drawn * 5 < sample.len() * 3 && blank.clues.options.shape != Some(Shape::Grids) {
        return Vec::new();
    }
    let pictures = Pictures::of_cells(table, &cells);
    pictures::cells::offer(&pictures, &pictures.rows, blank).into_iter().collect()
}

/// `None` if the row is no picture.
fn cells(values: &[i32]) -> Option<Vec<i32>> {
    if values.len() < 4 {
        return None;
    }
    let drawn = |is_mark: &dyn Fn(i32) -> bool| {
        Some(values.iter().map(|&value| number_cell(is_mark(value).into())).collect())
    };
    if values.iter().all(|&value| value == 0 || value == 1) {
        return drawn(&|value| value == 1);
    }
    let tally = Tally::of(values.iter().copied());
    let empty = tally.commonest()?;
    if empty <= 1 && tally.count(empty) + 1 >= values.len() {
        return drawn(&|value| value != empty);
    }
    // A program may mark attacked squares with -1.
    if values.len() > 4 && values.iter().all(|value| (-1..=1).contains(value)) {
        return drawn(&|value| value == 1);
    }
    None
}
