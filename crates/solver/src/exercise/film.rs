//! A small search, recorded whole, from which the generator cuts its questions.

use super::Method;
use crate::search::{Event, Goal, Run};
use crate::{Size, Square};

pub(super) struct Film {
    /// The pieces that were there before the first move.
    before: Vec<Square>,
    pub(super) moves: Vec<Move>,
}

/// A placement or a backtrack.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) square: Square,
    pub(super) step: u64,
    pub(super) is_lift: bool,
    /// Whether it completes a solution.
    pub(super) solves: bool,
    /// Whether the search goes on to try another square in its place.
    pub(super) has_rival: bool,
}

impl Film {
    pub(super) fn of(method: Method, size: Size, pieces: &[Square]) -> Option<Self> {
        let setup = method.setup(size, pieces, Goal::All)?;
        let (mut run, mut moves) = (Run::new(&setup), Vec::<Move>::new());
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
        while moves.pop_if(|last| last.is_lift && method.is_knight()).is_some() {}
        Some(Self { before: setup.fixed().to_vec(), moves })
    }

    /// The pieces on the board once the move at `index` is made.
    pub(super) fn board_at(&self, index: usize) -> Vec<Square> {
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

    pub(super) fn solutions(&self) -> Vec<Vec<Square>> {
        let solving = (0..self.moves.len()).filter(|&index| self.moves[index].solves);
        solving.map(|index| self.board_at(index)).collect()
    }

    pub(super) fn has_dead_end(&self) -> bool {
        self.moves.windows(2).any(|pair| !pair[0].is_lift && !pair[0].solves && pair[1].is_lift)
    }
}
