//! The rules of playing by hand: a move goes in, and a position and what to say of it come out.

use crate::link::{Link, Lock, Position};
use crate::state::BoardChange;
use solver::Square;
use solver::knight::Illegal;
use solver::queens::Conflict;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Places a queen, or lifts the one that is there.
    ToggleQueen(Square),
    /// To another square, or off the board.
    DragQueen(Square, Option<Square>),
    /// Lifts the queens that lead out of a dead end, as one move.
    TakeBack(Vec<Square>),
    ToggleBlocked(Square),
    /// Typed into the array: each row's new column, or none.
    SetRows(Vec<(u16, Option<u16>)>),
    Jump(Square),
    /// Cuts the knight's path back to this many squares.
    BackTo(u16),
    /// Replaces the knight's path.
    Follow(Vec<Square>),
    /// Typed text that names no square or column.
    Unreadable(String),
    Undo,
    Redo,
    Clear,
}

/// What the latest move did.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Outcome {
    /// The student's own position, as it was left.
    #[default]
    Opened,
    /// A position from a link or another view. The flag says that it hides the student's own.
    Given {
        hides_own: bool,
    },
    /// The computer finished the tour.
    Followed,
    Placed(Square),
    Removed(Square),
    Blocked(Square),
    Unblocked(Square),
    WentBack,
    TookBack,
    Undone,
    Redone,
    Cleared,
    Refused(Refusal),
}

impl Outcome {
    /// Whether a solution that stands on the board now is the student's doing.
    pub fn is_students_own(&self) -> bool {
        !matches!(self, Self::Given { .. } | Self::Followed | Self::Undone | Self::Redone)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// Only in strict mode.
    Attacked(Conflict),
    Fixed(Square),
    OnBlocked(Square),
    Occupied(Square),
    Knight(Illegal),
    Unreadable(String),
}

/// What to say of the move, and what it asks of the board, if anything.
pub fn play(link: &Link, strict: bool, next: Move) -> (Outcome, Option<BoardChange>) {
    let mut draft = Draft { link, strict, position: link.position.clone() };
    let result = match next {
        Move::Undo => return (Outcome::Undone, Some(BoardChange::Undo)),
        Move::Redo => return (Outcome::Redone, Some(BoardChange::Redo)),
        Move::Clear => {
            draft.position = cleared(link);
            Ok(Outcome::Cleared)
        }
        Move::ToggleQueen(square) if link.queens().contains(&square) => draft.lift(square),
        Move::ToggleQueen(square) => draft.put(square),
        Move::DragQueen(from, None) => draft.lift(from),
        Move::DragQueen(from, Some(to)) => draft.lift(from).and_then(|_| draft.put(to)),
        Move::TakeBack(queens) => {
            draft.position.queens.retain(|queen| !queens.contains(queen));
            Ok(Outcome::TookBack)
        }
        Move::ToggleBlocked(square) => draft.toggle_blocked(square),
        Move::SetRows(rows) => draft.set_rows(&rows),
        Move::Jump(square) => link.walk().push(square).map_err(Refusal::Knight).map(|()| {
            draft.position.path.push(square);
            Outcome::Placed(square)
        }),
        Move::BackTo(step) => {
            draft.position.path.truncate(step.into());
            Ok(Outcome::WentBack)
        }
        Move::Follow(path) => {
            draft.position.path = path;
            Ok(Outcome::Followed)
        }
        Move::Unreadable(text) => Err(Refusal::Unreadable(text)),
    };
    match result {
        Err(refusal) => (Outcome::Refused(refusal), None),
        Ok(outcome) if draft.position == link.position => (outcome, None),
        Ok(outcome) => (outcome, Some(BoardChange::Move(draft.position))),
    }
}

pub fn can_clear(link: &Link) -> bool {
    cleared(link) != link.position
}

/// Without the tool that blocks squares, those on the board are the teacher's, and stay.
fn cleared(link: &Link) -> Position {
    let blocked = link.position.blocked.iter().filter(|_| !link.allows(Lock::Options));
    Position { blocked: blocked.copied().collect(), ..Position::default() }
}

/// A position being edited. A refusal throws the whole edit away.
struct Draft<'a> {
    link: &'a Link,
    strict: bool,
    position: Position,
}

impl Draft<'_> {
    fn queens(&self) -> impl Iterator<Item = Square> {
        self.link.fixed.iter().chain(&self.position.queens).copied()
    }

    fn put(&mut self, square: Square) -> Result<Outcome, Refusal> {
        if self.position.blocked.contains(&square) {
            return Err(Refusal::OnBlocked(square));
        }
        if self.queens().any(|queen| queen == square) {
            return Err(Refusal::Occupied(square));
        }
        let attack = self.queens().find_map(|queen| Conflict::between(square, queen));
        if let Some(conflict) = attack.filter(|_| self.strict) {
            return Err(Refusal::Attacked(conflict));
        }
        self.position.queens.push(square);
        Ok(Outcome::Placed(square))
    }

    fn lift(&mut self, square: Square) -> Result<Outcome, Refusal> {
        if self.link.fixed.contains(&square) {
            return Err(Refusal::Fixed(square));
        }
        self.position.queens.retain(|&queen| queen != square);
        Ok(Outcome::Removed(square))
    }

    fn toggle_blocked(&mut self, square: Square) -> Result<Outcome, Refusal> {
        if self.queens().any(|queen| queen == square) {
            return Err(Refusal::Occupied(square));
        }
        let blocked = &mut self.position.blocked;
        if blocked.contains(&square) {
            blocked.retain(|&other| other != square);
            return Ok(Outcome::Unblocked(square));
        }
        blocked.push(square);
        Ok(Outcome::Blocked(square))
    }

    fn set_rows(&mut self, rows: &[(u16, Option<u16>)]) -> Result<Outcome, Refusal> {
        let is_retyped = |queen: &Square| rows.iter().any(|&(row, _)| row == queen.row);
        let lifted = self.position.queens.iter().copied().find(is_retyped);
        self.position.queens.retain(|queen| !is_retyped(queen));
        let mut outcome = lifted.map_or(Outcome::Opened, Outcome::Removed);
        for square in rows.iter().filter_map(|&(row, col)| Some(Square::new(row, col?))) {
            if !self.link.fixed.contains(&square) {
                outcome = self.put(square)?;
            }
        }
        Ok(outcome)
    }
}

#[cfg(test)]
#[path = "game_tests.rs"]
mod tests;
