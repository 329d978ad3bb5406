//! Reading typed numbers as the queens' columns.

use super::game::Move;
use crate::puzzle_api::play::typed::indices;
use messages::Locale;

/// Text typed into the array's cell for `row`. Several numbers fill the rows that follow.
pub fn array_entry(locale: Locale, n: u16, row: u16, text: &str) -> Move {
    let Some(columns) = indices(locale, text).filter(|columns| {
        columns.len() <= usize::from(n - row) && columns.iter().all(|&col| col < n)
    }) else {
        return Move::Unreadable(text.to_owned());
    };
    match columns[..] {
        [] => Move::SetRows(vec![(row, None)]),
        _ => Move::SetRows((row..).zip(columns.into_iter().map(Some)).collect()),
    }
}

#[test]
fn typed_numbers_follow_the_readers_base() {
    let one_based = Locale { one_based: true, ..Locale::default() };
    let rows = |pairs: &[(u16, Option<u16>)]| Move::SetRows(pairs.to_vec());
    assert_eq!(array_entry(one_based, 4, 2, "［２，4］"), rows(&[(2, Some(1)), (3, Some(3))]));
    assert_eq!(array_entry(one_based, 4, 1, " "), rows(&[(1, None)]));
    for bad in ["0", "5", "x", "-1", "1 2 3"] {
        assert_eq!(array_entry(one_based, 4, 2, bad), Move::Unreadable(bad.to_owned()));
    }
}
