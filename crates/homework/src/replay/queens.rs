//! The textbook queens search, with one bug in it.

use super::Recorder;
use crate::{Bug, Fault, Slip};
use solver::queens::{Algorithm, Conflict, Givens};
use solver::search::{Course, Event, Goal, Problem, Rejection, Setup};
use solver::{MAX_SIDE, Size, Square};

/// Every bug shows early on this board.
const SMALL: u16 = 5;

/// On the student's own board, unless the bug would show there too late or never.
pub(super) fn record(n: u16, bug: Bug) -> Option<Recorder> {
    let on_board = |n: u16| {
        let mut recorder = Recorder::new(Size::square(n), Course::Rows);
        if bug.is_lax() {
            recorder.search(bug);
        } else {
            let problem = Problem::Queens(Givens::none(n).ok()?, Algorithm::Scan);
            recorder.follow(&Setup { problem, goal: Goal::All }, bug);
        }
        recorder.wrong.is_some().then_some(recorder)
    };
    (n <= MAX_SIDE).then(|| on_board(n)).flatten().or_else(|| on_board(SMALL))
}

impl Recorder {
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
            self.step(Event::Check(square, noticed.map(|clash| Rejection::AttackedBy(clash.b))));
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
