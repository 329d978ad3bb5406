//! The knight's tour.

mod existence;
mod finder;
pub(crate) mod search;
mod walk;

pub use existence::NoTour;
pub use finder::{Finding, find_tour};
pub use search::{MoveOrder, Order};
pub use walk::{Illegal, MOVES, Walk, is_knight_move, moves_from};
