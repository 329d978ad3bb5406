//! Turns writes into the moves of a search.
//!
//! Many programs write a piece before they test it, so a piece counts as placed only once the search
//! goes on from it. Many never clear one, so it is also lifted when the call that wrote it returns.

use super::writes::{Change, Write};
use super::{Board, SearchCalls};
use homework::Puzzle;
use runner::trace::Trace;
use solver::Square;
use solver::puzzles::queens::Conflict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Place,
    /// It was written, and the search did not go on from it.
    Refuse,
    Lift,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) kind: MoveKind,
    pub(crate) square: Square,
    /// How many pieces come before it.
    pub(crate) level: usize,
    /// For a placement, the step that wrote it or else the call that goes on from it, whichever is later.
    pub(crate) step: usize,
    pub(crate) written_at: usize,
}

/// A piece that was written, and what became of it.
#[derive(Clone, Copy)]
struct Attempt {
    square: Square,
    level: usize,
    written_at: usize,
    owner: usize,
    is_attacked: bool,
    /// The step that made the next search call.
    called_at: Option<usize>,
    has_children: bool,
    removed_at: Option<usize>,
}

#[derive(Default)]
struct Follower {
    attempts: Vec<Attempt>,
    /// Indices of the attempts that stand.
    standing: Vec<usize>,
    /// An attempt's index when it is written, and again when it is removed.
    order: Vec<usize>,
    misfits: usize,
}

/// The moves before step `end`, and how many writes made no sense as moves.
pub(super) fn of(
    trace: &Trace,
    calls: &SearchCalls,
    writes: &[Write],
    board: &Board,
    end: usize,
) -> (Vec<Move>, usize) {
    let mut follower = Follower::default();
    let mut entries =
        calls.entries.iter().map(|entry| entry.0).take_while(|&step| step < end).peekable();
    for write in writes {
        while let Some(step) = entries.next_if(|&step| step <= write.step) {
            follower.enter(trace, step);
        }
        follower.drop_returned(trace, write.step);
        follower.apply(write, calls.owner_at(trace, write.step), board);
    }
    entries.for_each(|step| follower.enter(trace, step));
    follower.drop_returned(trace, end);
    (follower.moves(trace, board), follower.misfits)
}

impl Follower {
    fn keep(&mut self, count: usize, step: usize) {
        while self.standing.len() > count
            && let Some(index) = self.standing.pop()
        {
            self.attempts[index].removed_at = Some(step);
            self.order.push(index);
        }
    }

    fn drop_returned(&mut self, trace: &Trace, now: usize) {
        while let Some(&top) = self.standing.last()
            && let Some(last_step) = trace.calls[self.attempts[top].owner].last_step
            && last_step < now
        {
            self.keep(self.standing.len() - 1, last_step);
        }
    }

    fn enter(&mut self, trace: &Trace, first_step: usize) {
        self.drop_returned(trace, first_step);
        if let Some(&top) = self.standing.last() {
            self.attempts[top].called_at.get_or_insert(first_step.saturating_sub(1));
        }
    }

    fn apply(&mut self, write: &Write, owner: usize, board: &Board) {
        let standing = || self.standing.iter().map(|&index| &self.attempts[index]);
        let (square, level) = match write.change {
            Change::Keep(count) => {
                // A loop that resets the next row has gone on to it.
                if let Some(&top) =
                    self.standing.last().filter(|_top| owner == 0 && count == self.standing.len())
                {
                    self.attempts[top].has_children = true;
                }
                return self.keep(count, write.step);
            }
            Change::Clear(square) => {
                let level = standing().rposition(|attempt| attempt.square == square);
                return self.keep(level.unwrap_or(usize::MAX), write.step);
            }
            Change::Put { square, level: Some(level) } => (square, level),
            Change::Put { square, .. } if board.puzzle == Puzzle::Queens => {
                (square, square.row.into())
            }
            // A call that moves the knight again has given up the move before.
            Change::Put { square, .. } => {
                let is_given_up = standing().next_back().is_some_and(|last| {
                    owner > 0 && last.owner == owner && last.called_at.is_some()
                });
                (square, self.standing.len() - usize::from(is_given_up))
            }
        };
        let is_queen = board.puzzle == Puzzle::Queens;
        // One call places one queen. A call that writes to several rows is marking what she attacks.
        let is_second =
            owner > 0 && standing().take(level).next_back().is_some_and(|last| last.owner == owner);
        if level > self.standing.len()
            || (is_queen && (usize::from(square.row) != level || is_second))
        {
            self.misfits += 1;
            return;
        }
        self.keep(level, write.step);
        let is_attacked = is_queen
            && self
                .standing
                .iter()
                .any(|&index| Conflict::between(square, self.attempts[index].square).is_some());
        if let Some(&parent) = self.standing.last() {
            self.attempts[parent].has_children = true;
        }
        self.standing.push(self.attempts.len());
        self.order.push(self.attempts.len());
        self.attempts.push(Attempt {
            square,
            level,
            written_at: write.step,
            owner,
            is_attacked,
            called_at: None,
            has_children: false,
            removed_at: None,
        });
    }

    fn moves(&self, trace: &Trace, board: &Board) -> Vec<Move> {
        let last_level = board.full_length() - 1;
        let attacked = || {
            self.attempts.iter().filter(|attempt| attempt.is_attacked && attempt.level < last_level)
        };
        // Some programs make the next call at once, and begin it with the test.
        let tests_in_next_call = attacked().next().is_some()
            && attacked().all(|attempt| attempt.called_at.is_some() && !attempt.has_children)
            && attacked().count() > 2;
        let calls_from_last_level = self
            .attempts
            .iter()
            .any(|attempt| attempt.level == last_level && attempt.called_at.is_some());
        let is_recursive = self.attempts.iter().any(|attempt| attempt.called_at.is_some());
        let writes_after_test = attacked()
            .all(|attempt| attempt.has_children || attempt.called_at.is_some())
            && !tests_in_next_call;
        let printed = |step: Option<usize>| {
            step.and_then(|step| trace.steps.get(step))
                .or(trace.steps.last())
                .map_or(0, |step| step.printed)
        };
        let is_placed = |attempt: &Attempt| {
            let is_harmless = !attempt.is_attacked && attempt.square.col < board.size.cols;
            if board.puzzle == Puzzle::Knight || attempt.has_children {
                true
            } else if attempt.called_at.is_some() {
                is_harmless || !tests_in_next_call
            } else if attempt.level == last_level && !calls_from_last_level {
                is_harmless || printed(attempt.removed_at) > printed(Some(attempt.written_at))
            } else {
                is_harmless && writes_after_test && (!is_recursive || board.is_grid())
            }
        };
        let (mut moves, mut is_written) = (Vec::new(), vec![false; self.attempts.len()]);
        for &index in &self.order {
            let attempt = &self.attempts[index];
            let Attempt { square, level, written_at, .. } = *attempt;
            let (kind, step) =
                match (std::mem::replace(&mut is_written[index], true), is_placed(attempt)) {
                    (false, true) if board.puzzle == Puzzle::Queens => {
                        (MoveKind::Place, attempt.called_at.unwrap_or(written_at))
                    }
                    (false, true) => (MoveKind::Place, written_at),
                    (false, false) if attempt.square.col < board.size.cols => {
                        (MoveKind::Refuse, written_at)
                    }
                    (true, true) => (MoveKind::Lift, attempt.removed_at.unwrap_or(written_at)),
                    _ => continue,
                };
            moves.push(Move { kind, square, level, step, written_at });
        }
        moves
    }
}
