//! The knight's tour.

mod candidates;
mod census;
mod existence;
mod finder;
pub(crate) mod search;
mod sprint;
mod tours;
mod walk;
mod way_back;

pub use census::Census;
pub use existence::NoTour;
pub use finder::{Finding, find_tour};
pub use search::{MoveOrder, Order};
pub use tours::Tours;
pub use walk::{Illegal, MOVES, Walk, is_knight_move, moves_from};
pub use way_back::{WayBack, WayBackSearch};
