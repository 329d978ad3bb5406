//! A generated exercise, and how picking squares builds an answer to it.
//!
//! An answer is a list of squares. In `Clash` and `Backup` they are the pieces picked. Otherwise
//! each puts a piece on its square, or lifts the piece that is there.

use super::{Exercise, Kind, Method};
use crate::knight::{Illegal, Walk};
use crate::{Size, Square};
use serde::{Deserialize, Serialize};

/// No answer that [`Task::pick`] builds is longer.
pub const MAX_ANSWER: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub exercise: Exercise,
    pub size: Size,
    /// The pieces on show, in the order placed.
    pub given: Vec<Square>,
    /// How many of the first of them cannot be lifted.
    pub fixed: usize,
    /// Every completion, or the clashing pair, or the search's moves.
    pub(super) answers: Vec<Vec<Square>>,
    /// The search's step before each of its moves.
    pub(super) steps: Vec<u64>,
}

/// Why a pick is no move at all. It costs the student nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Fixed(Square),
    NoPiece(Square),
    Knight(Illegal),
    /// Only this piece, the latest, can be taken back.
    NotLatest(Square),
    /// The next queen goes in this row (for `flags`, this column).
    OtherLine(u16),
    /// All the moves asked for are made.
    Enough,
}

impl Task {
    /// The search's moves from the given position, in the kinds that follow a search.
    pub fn moves(&self) -> &[Square] {
        &self.answers[0]
    }

    /// Whether an answer picks pieces out, and moves none.
    pub fn is_choice(&self) -> bool {
        matches!(self.exercise.kind, Kind::Clash | Kind::Backup)
    }

    /// Whether the answer is entered in the array, and not on the board.
    pub fn is_typed(&self) -> bool {
        self.exercise.kind == Kind::Array && !self.exercise.method.is_knight()
    }

    /// The pieces after `answer`, or for a typed answer the array's entries.
    pub fn board(&self, answer: &[Square]) -> Vec<Square> {
        let start = self.entries(&self.given);
        if self.is_choice() { start } else { toggled(start, answer) }
    }

    pub(super) fn entries(&self, pieces: &[Square]) -> Vec<Square> {
        if self.is_typed() {
            self.exercise.method.array(self.size, pieces)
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
        if self.is_choice() {
            return answer.len() <= 2 && answer.iter().all(|square| self.given.contains(square));
        }
        answer.iter().all(|&square| self.size.contains(square))
            && self.board(answer).starts_with(&self.given[..self.fixed])
    }

    /// Whether the answer is far enough along to be worth marking.
    pub fn is_complete(&self, answer: &[Square]) -> bool {
        let (board, is_knight) = (self.board(answer), self.exercise.method.is_knight());
        match self.exercise.kind {
            Kind::Clash => answer.len() == 2,
            Kind::Trace => answer.len() == self.moves().len(),
            Kind::Backup | Kind::Array => !answer.is_empty(),
            _ if answer.is_empty() => false,
            _ if is_knight => Walk::new(self.size, false, &board)
                .is_ok_and(|walk| walk.head().is_some_and(|at| walk.onward(at).next().is_none())),
            _ => board.len() >= self.size.rows.into(),
        }
    }

    /// The answer after one more pick.
    pub fn pick(&self, answer: &[Square], square: Square) -> Result<Vec<Square>, Refusal> {
        let Exercise { kind, method, .. } = self.exercise;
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
            Some(place) if method.is_knight() && kind != Kind::Trace && !is_latest => {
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
        let Exercise { kind, method, .. } = self.exercise;
        let line =
            |square| if kind == Kind::Finish { Method::SCAN } else { method }.upright(square).row;
        let depth = board.len() as u16;
        if method.is_knight() {
            let walk = Walk::new(self.size, false, board);
            walk.and_then(|mut walk| walk.push(square)).map_err(Refusal::Knight)?;
        } else if kind != Kind::Trace {
            // A line holds one of the student's queens, so a pick moves her along it.
            let fixed = &self.given[..self.fixed];
            board.retain(|queen| line(*queen) != line(square) || fixed.contains(queen));
        } else if depth == self.size.rows {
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
        if self.exercise.method.is_knight() {
            moves_between(&start, board)
        } else {
            toggled(start, board)
        }
    }
}

/// True when it lifts a piece.
fn toggle(board: &mut Vec<Square>, square: Square) -> bool {
    let place = board.iter().position(|&piece| piece == square);
    match place {
        Some(place) => drop(board.remove(place)),
        None => board.push(square),
    }
    place.is_some()
}

pub(super) fn toggled(mut board: Vec<Square>, squares: &[Square]) -> Vec<Square> {
    for &square in squares {
        toggle(&mut board, square);
    }
    board
}

pub(super) fn shared_length(a: &[Square], b: &[Square]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// The lifts back to where two paths part, and the placements on from there.
pub(super) fn moves_between(from: &[Square], to: &[Square]) -> Vec<Square> {
    let shared = shared_length(from, to);
    from[shared..].iter().rev().chain(&to[shared..]).copied().collect()
}
