//! Long lists of boards that are made on demand.

use crate::Square;

/// Boards numbered from 0. Asking for the one after the last answer is always quick.
pub trait SolutionList {
    /// Works towards a board for a few milliseconds at most. `None` means "call again", and
    /// `Some(None)` that the list is shorter. A board is its choices, in order.
    fn fetch(&mut self, number: u64) -> Option<Option<Vec<Square>>>;

    /// How many boards lie behind the search, for showing progress.
    fn position(&self) -> u64;

    /// A board's text in [`crate::Format::Lines`], for a puzzle that offers that.
    fn line(&self, _board: &[Square]) -> String {
        String::new()
    }
}
