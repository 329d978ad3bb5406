//! The textbook queens search, with one bug in it.

use super::recorder::Recorder;
use crate::bug::Bug;
use crate::report::{Fault, Slip};
use solver::engine::{Course, Event, Goal, Rejection};
use solver::puzzles::queens::{Algorithm, Conflict, Givens};
use solver::puzzles::{Problem, Setup};
use solver::{MAX_SIDE, Size, Square};

/// Every bug shows early on this board.
const SMALL: u16 = 5;

/// On the student's own board, unless the bug would show there too late or never.
pub(super) fn record(n: u16, bug: Bug) -> Option<Recorder> {
    let on_board = |n: u16| {
        let mut recorder = Recorder::new(Size::square(n), Course::Rows);
        if bug.is_lax() {
            recorder.search(bug);
        } else if bug == Bug::NeverBacksUp {
            recorder.take_first_safe_squares();
        } else {
            let problem = Problem::Queens(Givens::none(n).ok()?, Algorithm::Scan);
            recorder.follow(&Setup { problem, goal: Goal::All }, bug);
        }
        recorder.wrong.is_some().then_some(recorder)
    };
    (n <= MAX_SIDE).then(|| on_board(n)).flatten().or_else(|| on_board(SMALL))
}

impl Recorder {
    /// Goes down the rows until one has no safe square.
    fn take_first_safe_squares(&mut self) {
        let size = self.recording.size;
        for square in size.squares() {
            if usize::from(square.row) > self.path.len() {
                break;
            } else if usize::from(square.row) == self.path.len() {
                let clash = self.path.iter().find_map(|&queen| Conflict::between(square, queen));
                self.step(Event::Check(square, clash.map(|clash| Rejection::ClashesWith(clash.b))));
                if clash.is_none() {
                    self.step(Event::Place(square));
                }
            }
        }
        self.blame(None);
    }

    fn search(&mut self, bug: Bug) {
        let (row, n) = (self.path.len() as u16, self.recording.size.rows);
        if row == n {
            return self.step(Event::Solution);
        }
        for square in (0..n).map(|col| Square::new(row, col)) {
            let clashes = || self.path.iter().filter_map(|&queen| Conflict::between(square, queen));
            let (first, noticed) =
                (clashes().next(), clashes().find(|&clash| !bug.overlooks(clash)));
            if !self.has_room() {
                return;
            }
            self.step(Event::Check(square, noticed.map(|clash| Rejection::ClashesWith(clash.b))));
            if noticed.is_some() {
                continue;
            }
            self.step(Event::Place(square));
            if let Some(clash) = first {
                self.blame(Some(Slip::Illegal(Fault::Clash(clash))));
            }
            self.search(bug);
            if self.has_room() {
                self.step(Event::Backtrack(square));
            }
        }
    }
}
