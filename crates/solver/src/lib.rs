//! Rules and searches for every puzzle. No I/O, browser types or prose.
//!
//! A [`puzzles::Setup`] names a search, and an [`engine::Timeline`] moves through it in both
//! directions without storing its trace.
//!
//! ```
//! use solver::puzzles::queens::{Algorithm, Givens};
//! use solver::engine::{Goal, Run};
//! use solver::puzzles::{Problem, Setup};
//!
//! let problem = Problem::Queens(Givens::none(8).unwrap(), Algorithm::Scan);
//! let mut run = Run::new(&Setup { problem, goal: Goal::First });
//! run.advance_to(u64::MAX);
//! assert_eq!(run.counters().checks, 876);
//! ```

mod board;
mod encoded;
pub mod engine;
pub mod exercise;
mod export;
pub mod keys;
pub mod puzzle_api;
pub mod puzzles;
mod random;

pub use board::{MAX_SIDE, Size, Square};
pub use encoded::Encoded;
pub use export::Format;
pub use random::Random;
