//! Practice: exercises that the solver sets and marks.

mod progress;
pub mod text;

pub use progress::{Attempt, Change, Progress, Score, sheet};
