//! The knight's tour.

mod batch_runner;
mod candidates;
mod census;
mod exercises;
mod existence;
mod finder;
mod jobs;
mod link;
mod method;
mod puzzle;
mod search;
mod tours;
mod walk;
mod way_back;

pub use census::Census;
pub use existence::NoTour;
pub use finder::{Finding, find_tour};
pub use jobs::{Answer, Question};
pub use link::{is_closed, move_order, set_closed, set_move_order, walk};
pub use search::{MoveOrder, Order, Workings};
pub use tours::Tours;
pub use walk::{Illegal, MOVES, Walk, is_knight_move, moves_from};
pub use way_back::{WayBack, WayBackSearch};

pub struct Knight;
