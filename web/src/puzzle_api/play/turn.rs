//! One turn of playing by hand: a move goes in, and a position and what to say of it come out.

use crate::link::{Link, Lock, Settings};
use crate::state::BoardChange;
use solver::puzzle_api::Position;
use solver::{Encoded, Square};
use std::rc::Rc;

#[derive(Clone)]
pub enum Turn {
    /// One of the puzzle's own moves. It is applied to the link as it is by then.
    Make(Rc<MakeMove>),
    Undo,
    Redo,
    Clear,
}

/// The error is the reason for refusing the move.
type MakeMove = dyn Fn(&Link, Settings) -> Result<(Outcome, Position), Encoded>;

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
    /// The computer finished it.
    Followed,
    Placed(Square),
    Removed(Square),
    Blocked(Square),
    Unblocked(Square),
    WentBack,
    TookBack,
    Undone(Difference),
    Redone(Difference),
    Cleared,
    /// Why, in the puzzle's own type.
    Refused(Encoded),
}

/// What Undo or Redo changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Difference {
    pub removed: Vec<Square>,
    pub added: Vec<Square>,
    pub unblocked: Vec<Square>,
    pub blocked: Vec<Square>,
}

impl Outcome {
    /// Only the history knows where Undo and Redo lead, so that is filled in afterwards.
    pub fn learn_change(&mut self, before: &Position, after: &Position) {
        let (Self::Undone(difference) | Self::Redone(difference)) = self else { return };
        let only_in = |these: &[Square], those: &[Square]| {
            these.iter().copied().filter(|square| !those.contains(square)).collect()
        };
        let [old, new] = [before, after].map(|it| [&it.placed[..], &it.path].concat());
        *difference = Difference {
            removed: only_in(&old, &new),
            added: only_in(&new, &old),
            unblocked: only_in(&before.blocked, &after.blocked),
            blocked: only_in(&after.blocked, &before.blocked),
        };
    }

    /// Whether a solution that stands on the board now is the student's doing.
    pub fn is_students_own(&self) -> bool {
        !matches!(self, Self::Given { .. } | Self::Followed | Self::Undone(_) | Self::Redone(_))
    }
}

/// What to say of the turn, and what it asks of the board, if anything.
pub fn take_turn(link: &Link, settings: Settings, turn: &Turn) -> (Outcome, Option<BoardChange>) {
    let result = match turn {
        Turn::Undo => return (Outcome::Undone(Difference::default()), Some(BoardChange::Undo)),
        Turn::Redo => return (Outcome::Redone(Difference::default()), Some(BoardChange::Redo)),
        Turn::Clear => Ok((Outcome::Cleared, cleared(link))),
        Turn::Make(make) => make(link, settings),
    };
    match result {
        Err(refusal) => (Outcome::Refused(refusal), None),
        Ok((outcome, position)) if position == link.position => (outcome, None),
        Ok((outcome, position)) => (outcome, Some(BoardChange::Move(position))),
    }
}

pub fn can_clear(link: &Link) -> bool {
    cleared(link) != link.position
}

/// Without the tool that blocks squares, those on the board are the teacher's, and stay.
fn cleared(link: &Link) -> Position {
    let mut position = Position::default();
    if !link.allows(Lock::Options) {
        position.blocked.clone_from(&link.position.blocked);
    }
    position
}

/// The position after these turns on a new page, and the last one's outcome.
#[cfg(test)]
pub fn play_all(link: &Link, settings: Settings, turns: &[Turn]) -> (Position, Outcome) {
    let mut state = crate::state::tests::Memory::default().open(&link.write());
    let mut last = Outcome::default();
    for turn in turns {
        let (outcome, change) = take_turn(&state.link, settings, turn);
        if let Some(change) = change {
            state.apply(crate::state::Action::Board(change));
        }
        last = outcome;
    }
    (state.link.position.clone(), last)
}
