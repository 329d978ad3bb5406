//! A first number that is no part of its row: a serial number, a row's label, or the unused slot 0
//! of an array that counts from 1.

use super::offer::Offer;
use crate::table::{SAMPLE, Table};
use crate::tally::{counts_along, is_uniform};
use std::borrow::Cow;

/// This many numbers in order are no accident.
const SURE_SERIALS: usize = 3;

pub(super) fn ways<'t, 'a>(
    table: &'t Table,
    blank: &Offer<'a>,
) -> Vec<(Cow<'t, Table>, Offer<'a>)> {
    let way = |serials: bool, mut offer: Offer<'a>| {
        offer.reading.serials = Some(serials);
        if !serials {
            return (Cow::Borrowed(table), offer);
        }
        let cut = table.edited(&mut |mut row| {
            row.values.remove(0);
            if row.values.is_empty() { None } else { Some(row.values) }
        });
        (Cow::Owned(cut), offer)
    };
    if let Some(chosen) = blank.clues.options.serials {
        return vec![way(chosen, blank.clone())];
    }
    let width = table.usual_width();
    let rows = table.all().take(SAMPLE).filter(|&row| table.width(row) == width);
    let firsts: Vec<i32> = rows.map(|row| table.first_value(row)).collect();
    let is_unused_slot = match firsts[..] {
        [only] => only <= 1,
        [first, ..] => first <= 0 && is_uniform(&firsts),
        [] => false,
    };
    if counts_along(&firsts) && firsts.len() >= SURE_SERIALS {
        vec![way(false, blank.clone()), way(true, blank.clone())]
    } else if counts_along(&firsts) || is_unused_slot {
        vec![way(false, blank.clone()), way(true, blank.unusual())]
    } else {
        vec![(Cow::Borrowed(table), blank.clone())]
    }
}
