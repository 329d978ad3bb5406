//! Reading typed numbers as rows and columns.

use crate::components::narrow;
use messages::Locale;
use solver::{Size, Square};

pub const SEPARATORS: &str = " \t\n,;()[]{}";

/// The 0-based values of the numbers in `text`.
pub fn indices(locale: Locale, text: &str) -> Option<Vec<u16>> {
    narrow(text)
        .split(|letter| SEPARATORS.contains(letter))
        .filter(|word| !word.is_empty())
        .map(|word| word.parse::<u16>().ok()?.checked_sub(locale.index(0)))
        .collect()
}

/// "row, column"
pub fn square(locale: Locale, size: Size, text: &str) -> Option<Square> {
    match indices(locale, text)?[..] {
        [row, col] if size.contains(Square::new(row, col)) => Some(Square::new(row, col)),
        _ => None,
    }
}

#[test]
fn a_typed_square_must_be_on_the_board() {
    assert_eq!(square(Locale::default(), Size::new(3, 4), "(2, 3)"), Some(Square::new(2, 3)));
    assert_eq!(square(Locale::default(), Size::new(3, 4), "3 2"), None);
}
