//! What the player needs from a puzzle in order to draw it.

use crate::components::Sentence;
use crate::components::board::{Board, Picture};
use messages::Locale;
use solver::engine::{Level, Outcome, Rejection, Snapshot};
use solver::{Size, Square};
use yew::prelude::*;

pub trait SearchView {
    /// The board at this step. A puzzle on a grid leaves most of that to [`Stage::board`].
    fn draw(&self, snapshot: &Snapshot, stage: &Stage) -> Html;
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
    /// A choice in a sentence, such as "(2, 3)".
    fn choice_name(&self, choice: Square) -> String;
    fn explain(&self, square: Square, rejection: Rejection) -> String;
    /// A word for the tree, on how a choice clashes with an earlier one.
    fn clash_name(&self, _choice: Square, _other: Square) -> &'static str {
        ""
    }
    /// The state after these choices of the search, if it fits in a node of the tree.
    fn sketch(&self, _path: &[Square]) -> Option<Sketch> {
        None
    }
    /// What a search with no pruning would try after these choices. They may break the rules.
    fn unpruned_choices(&self, _path: &[Square]) -> Vec<Square> {
        Vec::new()
    }
}

pub enum Sketch {
    Board {
        size: Size,
        walls: Vec<Square>,
        pieces: Vec<Square>,
        path: Vec<Square>,
    },
    /// The root's lines give every node its size, so they are padded to the longest.
    Lines(Vec<String>),
}

impl Sketch {
    const LARGEST_SIDE: u16 = 8;

    pub fn of_pieces(size: Size, walls: Vec<Square>, pieces: Vec<Square>) -> Option<Self> {
        let fits = size.rows.max(size.cols) <= Self::LARGEST_SIDE;
        fits.then_some(Self::Board { size, walls, pieces, path: Vec::new() })
    }

    /// A piece at the end of its path.
    pub fn of_path(size: Size, walls: Vec<Square>, path: Vec<Square>) -> Option<Self> {
        let fits = size.rows.max(size.cols) <= Self::LARGEST_SIDE;
        fits.then(|| Self::Board {
            size,
            walls,
            pieces: path.last().copied().into_iter().collect(),
            path,
        })
    }
}

/// What the view around a search adds to its board.
#[derive(Default)]
pub struct Stage<'a> {
    pub locale: Locale,
    pub shows_heat: bool,
    pub on_pick: Option<Callback<Square>>,
    pub leaves_space: bool,
    /// Adds breakpoints and the like to a grid.
    pub annotate: Option<&'a dyn Fn(&mut Picture)>,
}

impl Stage<'_> {
    pub fn board(&self, mut picture: Picture) -> Html {
        if let Some(annotate) = self.annotate {
            annotate(&mut picture);
        }
        html! { <Board {picture} locale={self.locale} on_pick={self.on_pick.clone()} leaves_space={self.leaves_space} /> }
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
