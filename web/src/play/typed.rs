//! Reading typed numbers as rows and columns.

use super::game::Move;
use crate::components::narrow;
use messages::Voice;
use solver::{Size, Square};

pub const SEPARATORS: &str = " \t\n,;()[]{}";

/// Text typed into the array's cell for `row`. Several numbers fill the rows that follow.
pub fn array_entry(voice: Voice, n: u16, row: u16, text: &str) -> Move {
    let Some(columns) = indices(voice, text).filter(|columns| {
        columns.len() <= usize::from(n - row) && columns.iter().all(|&col| col < n)
    }) else {
        return Move::Unreadable(text.to_owned());
    };
    match columns[..] {
        [] => Move::SetRows(vec![(row, None)]),
        _ => Move::SetRows((row..).zip(columns.into_iter().map(Some)).collect()),
    }
}

/// "row, column" for the knight.
pub fn jump(voice: Voice, size: Size, text: &str) -> Move {
    match indices(voice, text).as_deref() {
        Some(&[row, col]) if size.contains(Square::new(row, col)) => {
            Move::Jump(Square::new(row, col))
        }
        _ => Move::Unreadable(text.to_owned()),
    }
}

/// The 0-based values of the numbers in `text`.
fn indices(voice: Voice, text: &str) -> Option<Vec<u16>> {
    narrow(text)
        .split(|letter| SEPARATORS.contains(letter))
        .filter(|word| !word.is_empty())
        .map(|word| word.parse::<u16>().ok()?.checked_sub(voice.index(0)))
        .collect()
}

#[test]
fn typed_numbers_follow_the_readers_base() {
    let one_based = Voice { one_based: true, ..Voice::default() };
    let rows = |pairs: &[(u16, Option<u16>)]| Move::SetRows(pairs.to_vec());
    assert_eq!(array_entry(one_based, 4, 2, "［２，4］"), rows(&[(2, Some(1)), (3, Some(3))]));
    assert_eq!(array_entry(one_based, 4, 1, " "), rows(&[(1, None)]));
    for bad in ["0", "5", "x", "-1", "1 2 3"] {
        assert_eq!(array_entry(one_based, 4, 2, bad), Move::Unreadable(bad.to_owned()));
    }
    assert_eq!(jump(Voice::default(), Size::new(3, 4), "(2, 3)"), Move::Jump(Square::new(2, 3)));
    assert_eq!(jump(Voice::default(), Size::new(3, 4), "3 2"), Move::Unreadable("3 2".to_owned()));
}
