//! The name of a search: everything that decides its steps.

use super::recording::Playing;
use super::{Recording, Run};
use crate::knight::{self, NoTour, Order, Walk};
use crate::queens::{self, Algorithm, Givens};
use crate::{Size, Square};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub problem: Problem,
    pub goal: Goal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    Queens(Givens, Algorithm),
    /// The search starts by stepping on the walk's last square.
    Knight(Walk, Order),
    Recorded(Arc<Recording>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    First,
    All,
}

impl Setup {
    pub fn size(&self) -> Size {
        match &self.problem {
            Problem::Queens(givens, _) => Size::square(givens.n()),
            Problem::Knight(walk, _) => walk.size(),
            Problem::Recorded(recording) => recording.size,
        }
    }

    /// The pieces of step 0, which the search never moves.
    pub fn fixed(&self) -> &[Square] {
        match &self.problem {
            Problem::Queens(givens, _) => givens.fixed(),
            Problem::Knight(walk, _) => walk.path().split_last().map_or(&[], |(_, fixed)| fixed),
            Problem::Recorded(_) => &[],
        }
    }

    /// Roughly how many steps the search has. `None` when it may stop at its first solution,
    /// since nothing short of running it says where that is.
    pub fn estimate_steps(&self) -> Option<f64> {
        let exhaustive = self.goal == Goal::All;
        match &self.problem {
            Problem::Queens(givens, algorithm) => {
                exhaustive.then(|| queens::searches::estimate_steps(givens, *algorithm))
            }
            Problem::Knight(walk, _) => (exhaustive || NoTour::of(walk).is_some())
                .then(|| knight::search::estimate_steps(walk)),
            Problem::Recorded(_) => None,
        }
    }

    /// What is certain even of a search that stops at its first solution. Brute force tests every
    /// board whose first two queens share column 0 before it tests any other.
    pub fn fewest_steps(&self) -> f64 {
        match &self.problem {
            Problem::Queens(givens, Algorithm::Brute) => {
                let free_rows = i32::from(givens.n()) - givens.fixed().len() as i32;
                f64::from(givens.n()).powi(free_rows - 2).floor()
            }
            _ => 0.0,
        }
    }
}

impl Run {
    pub fn new(setup: &Setup) -> Self {
        match &setup.problem {
            Problem::Queens(givens, algorithm) => {
                queens::searches::start(givens, *algorithm, setup.goal)
            }
            Problem::Knight(walk, order) => knight::search::start(walk, *order, setup.goal),
            Problem::Recorded(recording) => Self::of(Playing::new(recording.clone()), setup.goal),
        }
    }
}
