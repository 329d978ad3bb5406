//! A generated exercise, and how picking squares builds an answer to it.
//!
//! An answer is a list of squares. In `Clash` and `Backup` they are the pieces picked. Otherwise
//! each puts a piece on its square, or lifts the piece that is there.

use super::Exercise;
use crate::Square;
use crate::engine::Rejection;
use crate::puzzle_api::{
    HandMethod, Instance, Kind, Position, Refusal, moves_between, toggle, toggled,
};
use serde::{Deserialize, Serialize};

/// No answer that [`Task::pick`] builds is longer.
pub const MAX_ANSWER: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub exercise: Exercise,
    pub instance: Instance,
    /// The pieces on show, in the order placed.
    pub given: Vec<Square>,
    /// How many of the first of them cannot be lifted.
    pub fixed: usize,
    /// Every completion, or the clashing pair, or the search's moves.
    pub(super) answers: Vec<Vec<Square>>,
    /// The search's step before each of its moves.
    pub(super) steps: Vec<u64>,
    /// These three are as in [`crate::puzzle_api::Material`].
    pub cuts: Vec<(usize, Square, Rejection)>,
    pub cut_after: Vec<Square>,
    pub best: Option<u64>,
}

impl Task {
    pub fn method(&self) -> &dyn HandMethod {
        self.exercise.method.by_hand()
    }

    /// Whether the pieces make a path, and do not stand one for each variable.
    pub fn is_path(&self) -> bool {
        self.method().is_path()
    }

    /// The search's moves from the given position, in the kinds that follow a search.
    pub fn moves(&self) -> &[Square] {
        &self.answers[0]
    }

    pub fn is_solution(&self, pieces: &[Square]) -> bool {
        let (rules, instance) = (self.exercise.method.puzzle().rules(), &self.instance);
        let position = rules.with_pieces(instance, &Position::default(), pieces);
        rules.fits(instance, &position) && rules.is_solved(instance, &position)
    }

    /// Whether an answer picks pieces out, and moves none.
    pub fn is_choice(&self) -> bool {
        matches!(self.exercise.kind, Kind::Clash | Kind::Backup | Kind::Cut)
    }

    /// Whether the answer is entered in the array, and not on the board.
    pub fn is_typed(&self) -> bool {
        self.exercise.kind == Kind::Array && !self.is_path()
    }

    /// The pieces after `answer`, or for a typed answer the array's entries.
    pub fn board(&self, answer: &[Square]) -> Vec<Square> {
        let start = self.entries(&self.given);
        if self.is_choice() { start } else { toggled(start, answer) }
    }

    pub(super) fn entries(&self, pieces: &[Square]) -> Vec<Square> {
        if self.is_typed() {
            self.method().array(self.instance.size, pieces)
        } else {
            pieces.to_vec()
        }
    }

    /// The pieces after some placements and backtracks.
    pub fn after(&self, moves: &[Square]) -> Vec<Square> {
        toggled(self.given.clone(), moves)
    }

    /// Moves from the given position, each with whether it is a backtrack.
    pub fn story(&self, moves: &[Square]) -> Vec<(Square, bool)> {
        let mut board = self.given.clone();
        moves.iter().map(|&square| (square, toggle(&mut board, square))).collect()
    }

    /// Whether a stored answer can be shown on this board.
    pub fn fits(&self, answer: &[Square]) -> bool {
        if let Some(on_slots) = self.on_slots() {
            return on_slots.fits(answer);
        }
        if self.is_choice() {
            return answer.len() <= 2 && answer.iter().all(|square| self.given.contains(square));
        }
        answer.iter().all(|&square| self.instance.size.contains(square))
            && self.board(answer).starts_with(&self.given[..self.fixed])
    }

    /// Whether the answer is far enough along to be worth marking.
    pub fn is_complete(&self, answer: &[Square]) -> bool {
        if let Some(on_slots) = self.on_slots() {
            return on_slots.is_complete(answer);
        }
        let board = self.board(answer);
        match self.exercise.kind {
            Kind::Clash => answer.len() == 2,
            Kind::Trace => answer.len() == self.moves().len(),
            Kind::Backup | Kind::Array => !answer.is_empty(),
            _ if answer.is_empty() => false,
            _ if self.is_path() => self.method().onward(&self.instance, &board).is_empty(),
            _ => board.len() >= self.instance.size.rows.into(),
        }
    }

    /// The answer after one more pick.
    pub fn pick(&self, answer: &[Square], square: Square) -> Result<Vec<Square>, Refusal> {
        if let Some(on_slots) = self.on_slots() {
            return on_slots.pick(answer, square);
        }
        let kind = self.exercise.kind;
        let mut board = self.board(answer);
        let place = board.iter().position(|&piece| piece == square);
        if self.is_choice() {
            place.ok_or(Refusal::NoPiece(square))?;
            let picked = toggled(answer.to_vec(), &[square]);
            let most = if kind == Kind::Clash { 2 } else { 1 };
            return Ok(picked[picked.len().saturating_sub(most)..].to_vec());
        }
        if kind == Kind::Trace && answer.len() >= self.moves().len() {
            return Err(Refusal::Enough);
        }
        let is_latest = board.last() == Some(&square);
        match place {
            // An earlier step of a path is gone back to, so it stays.
            Some(place) if self.is_path() && kind != Kind::Trace && !is_latest => {
                board.truncate(place + 1)
            }
            Some(_) if kind == Kind::Trace && !is_latest => {
                return Err(Refusal::NotLatest(board[board.len() - 1]));
            }
            Some(place) => drop(board.remove(place)),
            None => self.put(&mut board, square)?,
        }
        if !board.starts_with(&self.given[..self.fixed]) {
            return Err(Refusal::Fixed(square));
        }
        Ok(match kind {
            Kind::Trace => [answer, &[square]].concat(),
            _ => self.answer_for(&board),
        })
    }

    fn put(&self, board: &mut Vec<Square>, square: Square) -> Result<(), Refusal> {
        let (kind, method) = (self.exercise.kind, self.method());
        let line = |square: Square| {
            if kind == Kind::Finish { square.row } else { method.upright(square).row }
        };
        let depth = board.len() as u16;
        if self.is_path() {
            if !method.onward(&self.instance, board).contains(&square) {
                return Err(Refusal::Illegal(square));
            }
        } else if kind != Kind::Trace {
            // A line holds one of the student's pieces, so a pick moves it along the line.
            let fixed = &self.given[..self.fixed];
            board.retain(|piece| line(*piece) != line(square) || fixed.contains(piece));
        } else if depth == self.instance.size.rows {
            return Err(Refusal::NotLatest(board[board.len() - 1]));
        } else if line(square) != depth {
            return Err(Refusal::OtherLine(depth));
        }
        board.push(square);
        Ok(())
    }

    /// The shortest answer that leads to `board`.
    pub(super) fn answer_for(&self, board: &[Square]) -> Vec<Square> {
        let start = self.board(&[]);
        if self.is_path() { moves_between(&start, board) } else { toggled(start, board) }
    }
}
