//! Seven ways to solve N queens, each with its own data structure.

mod bits;
mod brute;
mod estimate;
mod flags;
mod forward;
mod looping;
mod plan;
mod recursion;
mod scan;
mod swap;

pub use bits::Masks;
pub(crate) use estimate::estimate_steps;

use super::Givens;
use crate::engine::{Goal, Run};
use plan::Plan;
use recursion::Recursion;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Algorithm {
    #[default]
    Scan,
    Swap,
    Flags,
    Loop,
    Brute,
    Bits,
    Forward,
}

impl Algorithm {
    pub const ALL: [Self; 7] =
        [Self::Scan, Self::Swap, Self::Flags, Self::Loop, Self::Brute, Self::Bits, Self::Forward];
    /// Those that fill the rows or the columns in their order, and so have exercises.
    pub const IN_ORDER: [Self; 6] =
        [Self::Scan, Self::Swap, Self::Flags, Self::Loop, Self::Brute, Self::Bits];
}

pub(crate) fn start(givens: &Givens, algorithm: Algorithm, goal: Goal) -> Run {
    match algorithm {
        Algorithm::Scan => Run::of(Recursion::<scan::Scan>::new(Plan::new(givens)), goal),
        Algorithm::Swap => Run::of(Recursion::<swap::Swap>::new(Plan::new(givens)), goal),
        Algorithm::Bits => Run::of(Recursion::<bits::Bits>::new(Plan::new(givens)), goal),
        Algorithm::Forward => Run::of(Recursion::<forward::Forward>::new(Plan::new(givens)), goal),
        Algorithm::Flags => {
            Run::of(Recursion::<flags::Flags>::new(Plan::new(&givens.transposed())), goal)
        }
        Algorithm::Loop => Run::of(looping::Loop::new(Plan::new(givens)), goal),
        Algorithm::Brute => Run::of(brute::Brute::new(Plan::new(givens)), goal),
    }
}
