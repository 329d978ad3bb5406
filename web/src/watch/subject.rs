//! What the player needs from a puzzle in order to draw it.

use super::replay::Recorded;
use super::{knight, queens};
use crate::components::Sentence;
use crate::components::board::Picture;
use messages::Voice;
use solver::Square;
use solver::search::{Level, Outcome, Problem, Rejection, Setup, Snapshot};
use yew::prelude::*;

pub trait Subject {
    fn picture(&self, snapshot: &Snapshot) -> Picture;
    fn sentence(&self, snapshot: &Snapshot) -> Sentence;
    /// The algorithm's own data, drawn under the board, and how many text lines tall it is.
    /// `point` draws a line on the board while the pointer is on the cell that stands for it.
    fn data(&self, snapshot: &Snapshot, point: &Callback<Option<[Square; 2]>>) -> (Html, u8);
    /// The stack pane's title, and up to `most` of its frames with the running one first.
    fn calls(&self, snapshot: &Snapshot, most: usize) -> (&'static str, Vec<Call>);
    /// The name of the tree's level with `depth` pieces above it.
    fn level_name(&self, depth: usize) -> String;
    /// A few characters that tell a node from its siblings.
    fn node_name(&self, square: Square) -> String;
    fn explain(&self, square: Square, rejection: Rejection) -> String;
}

pub fn subject(setup: &Setup, voice: Voice) -> Box<dyn Subject + '_> {
    match &setup.problem {
        Problem::Queens(givens, algorithm) => {
            Box::new(queens::Queens::new(givens, *algorithm, setup.goal, voice))
        }
        Problem::Recorded(recording) => Box::new(Recorded { recording, voice }),
        Problem::Knight(walk, order) => {
            Box::new(knight::Knight { walk, order: *order, setup, voice })
        }
    }
}

#[derive(PartialEq)]
pub struct Call {
    /// How many calls are waiting for this one.
    pub depth: usize,
    pub name: String,
    pub variables: String,
    pub candidates: Vec<Candidate>,
    pub is_running: bool,
}

#[derive(PartialEq)]
pub struct Candidate {
    /// Without one, the candidate is drawn as a bar.
    pub label: Option<String>,
    pub score: Option<u8>,
    pub state: CandidateState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CandidateState {
    Done,
    /// Rejected in this very step.
    Failing,
    Current,
    Waiting,
}

/// A level's candidates in the order tried, at step `now`.
pub fn candidates(level: &Level, now: u64) -> impl Iterator<Item = (Square, CandidateState)> {
    let tried = level.tried.iter().map(move |branch| {
        let state = match branch.outcome {
            Outcome::Accepted | Outcome::OnPath => CandidateState::Current,
            Outcome::Pruned(_) if branch.step == now => CandidateState::Failing,
            Outcome::Pruned(_) | Outcome::Explored { .. } => CandidateState::Done,
        };
        (branch.square, state)
    });
    tried.chain(level.untried.iter().map(|&square| (square, CandidateState::Waiting)))
}
