//! One small reader for each shape of answer. A reader looks at the rows of one kind, and offers
//! its readings of them, the most usual first. It never weighs them against another reader's.

pub(crate) mod column;
mod digit_grids;
pub(crate) mod empty_lists;
pub(crate) mod likeness;
mod lists;
pub(crate) mod offer;
pub(crate) mod pairs;
pub(crate) mod pictures;
pub(crate) mod rulers;
mod serials;
mod square_ids;
mod step_grids;
pub(crate) mod totals;
pub(crate) mod touching;

use crate::table::Table;
use offer::Offer;

/// Every reading of rows of numbers, with and without what may be rulers and serial numbers.
pub(crate) fn of_numbers<'a>(
    table: &Table,
    has_other_rows: bool,
    blank: &Offer<'a>,
) -> Vec<Offer<'a>> {
    let mut offers = Vec::new();
    for (table, blank) in rulers::ways(table, has_other_rows, blank) {
        for (table, blank) in serials::ways(&table, &blank) {
            if table.is_empty() {
                continue;
            }
            offers.extend(step_grids::offers(&table, &blank));
            offers.extend(digit_grids::offers(&table, &blank));
            offers.extend(lists::offers(&table, &blank));
            offers.extend(square_ids::offers(&table, &blank));
            offers.extend(pairs::of_numbers(&table, &blank));
        }
    }
    offers
}
