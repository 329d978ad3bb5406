//! Rules and searches for N queens and the knight's tour. No I/O, browser types or prose.
//!
//! A [`search::Setup`] names a search, and a [`search::Timeline`] moves through it in both
//! directions without storing its trace.
//!
//! ```
//! use solver::queens::{Algorithm, Givens};
//! use solver::search::{Goal, Problem, Run, Setup};
//!
//! let problem = Problem::Queens(Givens::none(8).unwrap(), Algorithm::Scan);
//! let mut run = Run::new(&Setup { problem, goal: Goal::First });
//! run.advance_to(u64::MAX);
//! assert_eq!(run.counters().checks, 876);
//! ```

mod board;
pub mod exercise;
mod export;
pub mod knight;
pub mod queens;
mod random;
pub mod search;
mod shelf;

pub use board::{MAX_SIDE, Size, Square};
pub use export::Format;
pub use random::Random;
pub use shelf::Shelf;
