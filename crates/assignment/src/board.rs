//! A board to solve by hand.

use serde::{Deserialize, Serialize};
use solver::Square;
use solver::puzzle_api::{Instance, Position};
use solver::puzzles::Puzzle;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub puzzle: Puzzle,
    pub instance: Instance,
}

impl Board {
    /// The position that an answer leads to. `None` if no student could have reached it.
    pub fn position(&self, answer: &[Square]) -> Option<Position> {
        let (rules, start) = (self.puzzle.rules(), self.instance.start);
        let pieces = if answer.is_empty() { start.as_slice() } else { answer };
        let position = rules.with_pieces(&self.instance, &Position::default(), pieces);
        let keeps_start = start.is_none() || rules.start_of(&position) == start;
        (rules.fits(&self.instance, &position) && keeps_start).then_some(position)
    }

    pub fn is_solved_by(&self, answer: &[Square]) -> bool {
        self.position(answer)
            .is_some_and(|position| self.puzzle.rules().is_solved(&self.instance, &position))
    }
}
