//! An assignment's marks in words, for the page and the command.

mod answers;
mod bugs;
mod rows;
mod sheets;

pub use answers::{advice, verdict};
pub use bugs::{Insight, bug};
pub use rows::{amount, in_order, person, place, remarks, standing, status, trouble};
pub use sheets::{csv, sheets};
