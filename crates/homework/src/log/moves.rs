//! One line of a log.

use solver::Square;

#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) line: u32,
    pub(crate) is_placing: bool,
    pub(crate) square: Square,
}
