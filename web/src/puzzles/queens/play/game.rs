//! The rules of placing queens by hand.

use super::Outcome;
use crate::link::Link;
use crate::puzzle_api::play::Turn;
use serde::{Deserialize, Serialize};
use solver::puzzle_api::Position;
use solver::puzzles::queens::Conflict;
use solver::{Encoded, Square};
use std::rc::Rc;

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
    /// Typed text that names no column.
    Unreadable(String),
    Undo,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    /// Only in strict mode.
    Attacked(Conflict),
    Fixed(Square),
    OnBlocked(Square),
    Occupied(Square),
    Unreadable(String),
}

impl Move {
    pub fn turn(self) -> Turn {
        if self == Self::Undo {
            return Turn::Undo;
        }
        Turn::Make(Rc::new(move |link, settings| {
            let strict = settings.strict.unwrap_or_default();
            let mut draft = Draft { link, strict, position: link.position.clone() };
            let outcome = draft.make(self.clone()).map_err(|refusal| Encoded::of(&refusal))?;
            Ok((outcome, draft.position))
        }))
    }
}

/// A position being edited. A refusal throws the whole edit away.
struct Draft<'a> {
    link: &'a Link,
    strict: bool,
    position: Position,
}

impl Draft<'_> {
    fn make(&mut self, next: Move) -> Result<Outcome, Refusal> {
        match next {
            Move::ToggleQueen(square) if self.link.pieces().contains(&square) => self.lift(square),
            Move::ToggleQueen(square) => self.put(square),
            Move::DragQueen(from, None) => self.lift(from),
            Move::DragQueen(from, Some(to)) => self.lift(from).and_then(|_| self.put(to)),
            Move::TakeBack(queens) => {
                self.position.placed.retain(|queen| !queens.contains(queen));
                Ok(Outcome::TookBack)
            }
            Move::ToggleBlocked(square) => self.toggle_blocked(square),
            Move::SetRows(rows) => self.set_rows(&rows),
            Move::Unreadable(text) => Err(Refusal::Unreadable(text)),
            Move::Undo => Ok(Outcome::Undone(Default::default())),
        }
    }

    fn queens(&self) -> impl Iterator<Item = Square> {
        self.link.instance.fixed.iter().chain(&self.position.placed).copied()
    }

    fn put(&mut self, square: Square) -> Result<Outcome, Refusal> {
        if self.position.blocked.contains(&square) {
            return Err(Refusal::OnBlocked(square));
        }
        if self.queens().any(|queen| queen == square) {
            return Err(Refusal::Occupied(square));
        }
        let attack = self.queens().find_map(|queen| Conflict::between(square, queen));
        if let Some(conflict) = attack
            && self.strict
        {
            return Err(Refusal::Attacked(conflict));
        }
        self.position.placed.push(square);
        Ok(Outcome::Placed(square))
    }

    fn lift(&mut self, square: Square) -> Result<Outcome, Refusal> {
        if self.link.instance.fixed.contains(&square) {
            return Err(Refusal::Fixed(square));
        }
        self.position.placed.retain(|&queen| queen != square);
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
        let lifted = self.position.placed.iter().copied().find(is_retyped);
        self.position.placed.retain(|queen| !is_retyped(queen));
        let mut outcome = lifted.map_or(Outcome::Opened, Outcome::Removed);
        for square in rows.iter().filter_map(|&(row, col)| Some(Square::new(row, col?))) {
            if !self.link.instance.fixed.contains(&square) {
                outcome = self.put(square)?;
            }
        }
        Ok(outcome)
    }
}

#[cfg(test)]
#[path = "game_tests.rs"]
mod tests;
