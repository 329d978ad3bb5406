//! The rules of moving the knight by hand.

use super::Link;
use crate::puzzle_api::play::{Outcome, Turn};
use crate::puzzles::knight::walk_of;
use serde::{Deserialize, Serialize};
use solver::puzzle_api::Position;
use solver::puzzles::knight::Illegal;
use solver::{Encoded, Square};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Jump(Square),
    /// Cuts the path back to this many squares.
    BackTo(u16),
    /// Replaces the path.
    Follow(Vec<Square>),
    /// Typed text that names no square.
    Unreadable(String),
}

#[derive(Serialize, Deserialize)]
pub enum Refusal {
    Illegal(Illegal),
    Unreadable(String),
}

impl Move {
    pub fn turn(self) -> Turn {
        Turn::Make(Rc::new(move |link, _| self.make(link).map_err(|refusal| Encoded::of(&refusal))))
    }

    fn make(&self, link: &Link) -> Result<(Outcome, Position), Refusal> {
        let mut path = link.position.path.clone();
        let outcome = match *self {
            Self::Jump(square) => {
                walk_of(link).push(square).map_err(Refusal::Illegal)?;
                path.push(square);
                Outcome::Placed(square)
            }
            Self::BackTo(step) => {
                path.truncate(step.into());
                Outcome::WentBack
            }
            Self::Follow(ref tour) => {
                path.clone_from(tour);
                Outcome::Followed
            }
            Self::Unreadable(ref text) => return Err(Refusal::Unreadable(text.clone())),
        };
        Ok((outcome, Position::along(&path)))
    }
}

#[test]
fn undo_and_redo_retrace_every_kind_of_move() {
    use crate::puzzle_api::play::play_all;
    let jump = |row, col| Move::Jump(Square::new(row, col)).turn();
    let turns = [jump(0, 0), jump(1, 2), jump(2, 0), Move::BackTo(2).turn(), Turn::Clear];
    let link = Link::new(solver::puzzles::Puzzle::Knight);
    let after = |turns: &[Turn]| play_all(&link, Default::default(), turns).0;
    assert_eq!(after(&turns[..4]).path.len(), 2);
    for undone in 0..=turns.len() {
        let there = [&turns[..], &vec![Turn::Undo; undone]].concat();
        assert_eq!(after(&there), after(&turns[..turns.len() - undone]));
        assert_eq!(after(&[there, vec![Turn::Redo; undone]].concat()), after(&turns));
    }
}
