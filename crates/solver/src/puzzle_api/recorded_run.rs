//! A small search, recorded whole, from which the generator cuts its questions.

use crate::Square;
use crate::engine::{Event, Run};

pub(crate) struct RecordedRun {
    /// The pieces that were there before the first move.
    before: Vec<Square>,
    pub(crate) moves: Vec<Move>,
}

/// A placement or a backtrack.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) square: Square,
    pub(crate) step: u64,
    pub(crate) is_lift: bool,
    /// Whether it completes a solution.
    pub(crate) solves: bool,
    /// Whether the search goes on to try another square in its place.
    pub(crate) has_rival: bool,
}

impl RecordedRun {
    pub(crate) fn of(mut run: Run, before: &[Square], is_path: bool) -> Option<Self> {
        let mut moves: Vec<Move> = Vec::new();
        // Indices into `moves`: the placements in force, and the one just taken back.
        let (mut standing, mut lifted) = (Vec::new(), None);
        while let Some(event) = run.step() {
            let step = run.counters().step;
            match event {
                Event::Place(square) | Event::Backtrack(square) => {
                    let is_lift = matches!(event, Event::Backtrack(_));
                    if is_lift {
                        lifted = standing.pop();
                    } else {
                        lifted.take().into_iter().for_each(|at: usize| moves[at].has_rival = true);
                        standing.push(moves.len());
                    }
                    moves.push(Move { square, step, is_lift, solves: false, has_rival: false });
                }
                Event::Solution => moves.last_mut()?.solves = true,
                Event::Check(..) | Event::CheckBoard(_) => {}
            }
        }
        // A question must never lead into the unwinding that ends the search.
        while moves.pop_if(|last| last.is_lift && is_path).is_some() {}
        Some(Self { before: before.to_vec(), moves })
    }

    /// The pieces on the board once the move at `index` is made.
    pub(crate) fn board_at(&self, index: usize) -> Vec<Square> {
        let mut board = self.before.clone();
        for made in &self.moves[..=index] {
            if made.is_lift {
                board.pop();
            } else {
                board.push(made.square);
            }
        }
        board
    }

    pub(crate) fn solutions(&self) -> Vec<Vec<Square>> {
        let solving = (0..self.moves.len()).filter(|&index| self.moves[index].solves);
        solving.map(|index| self.board_at(index)).collect()
    }

    pub(crate) fn has_dead_end(&self) -> bool {
        self.moves.windows(2).any(|pair| !pair[0].is_lift && !pair[0].solves && pair[1].is_lift)
    }
}
