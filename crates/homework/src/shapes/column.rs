//! A list that was printed one position to a line.

use super::offer::Clues;
use crate::lines::sheet::Role;
use crate::options::{Shape, Wanted};
use crate::table::Table;
use solver::Size;

/// The bare numbers as rows, if there are as many as whole lists would have.
pub(crate) fn rows(Clues { options, notes, .. }: Clues) -> Table {
    let values = || notes.figures(Role::Bare).map(|figure| figure.value);
    let has_zero = values().any(|value| value == 0);
    let extent = values().max().unwrap_or(0).saturating_add(has_zero.into());
    let count = values().count() as u64;
    let is_one_square =
        options.size == Some(Size::square(1)) && options.task.wanted != Wanted::Count;
    let least = if is_one_square { 1 } else { 4 };
    let mut table = Table::default();
    if extent >= least && count.is_multiple_of(extent) && options.shape != Some(Shape::Counts) {
        for figure in notes.figures(Role::Bare) {
            table.push(figure.line, &[figure.value as i32]);
        }
    }
    table
}
