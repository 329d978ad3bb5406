//! A broken knight's search, rebuilt from the student's own board where that shows the way.

use super::recorder::Recorder;
use crate::bug::Bug;
use crate::cause::trace::Trace;
use crate::judge::judgement::Judgement;
use crate::report::{Fault, Mark, Slip};
use solver::engine::{Course, Event, Goal};
use solver::puzzles::knight::{Order, Walk, is_knight_move, moves_from};
use solver::puzzles::{Problem, Setup};
use solver::{MAX_SIDE, Size, Square};

pub(super) fn record(judgement: &Judgement, bug: Bug) -> Option<Recorder> {
    let size = judgement.report.reading.size.filter(|size| size.rows.max(size.cols) <= MAX_SIDE)?;
    if matches!(bug, Bug::StoredWithoutCopy | Bug::GlobalState) {
        return sound(size, bug).or_else(|| sound(Size::square(5), bug));
    }
    let board = judgement.first_wrong()?;
    let trace = Trace::of(&board)?;
    let mut recorder = Recorder::new(board.size, Course::Tour);
    let has_twins = board.marks.windows(2).any(|two| two[0].step == two[1].step);
    match bug {
        Bug::NoUndo if has_twins => recorder.climb(board.marks[0], &mut board.marks.to_vec()),
        Bug::StartRevisited => recorder.walk(&trace.path_through_start()?, bug),
        Bug::NoVisitedTest if !trace.is_path() => recorder.walk(&first_moves(size), bug),
        _ => recorder.walk(&board.squares().collect::<Vec<_>>(), bug),
    }
    let head = *recorder.path.last()?;
    recorder.blame(if bug == Bug::EdgeNeverEntered { None } else { Some(Slip::GivesUp(head)) });
    Some(recorder)
}

/// The path of a knight that always takes its first move, where a grid no longer shows the way.
fn first_moves(size: Size) -> Vec<Square> {
    let next = |&from: &Square| moves_from(size, from).next();
    std::iter::successors(Some(Square::default()), next).take(size.area()).collect()
}

fn sound(size: Size, bug: Bug) -> Option<Recorder> {
    let walk = Walk::new(size, false, &[Square::default()]).ok()?;
    let goal = if bug == Bug::GlobalState { Goal::First } else { Goal::All };
    let mut recorder = Recorder::new(size, Course::Tour);
    recorder.follow(&Setup { problem: Problem::Knight(walk, Order::Warnsdorff), goal }, bug);
    recorder.wrong.is_some().then_some(recorder)
}

impl Recorder {
    /// Steps along the squares. Without an undo, a jump is a return to an earlier call.
    fn walk(&mut self, squares: &[Square], bug: Bug) {
        for (&to, step) in squares.iter().zip(1..).take(self.recording.size.area() + 1) {
            if bug == Bug::NoUndo
                && let Some(caller) = self.path.iter().rposition(|&from| is_knight_move(from, to))
            {
                (caller + 1..self.path.len()).for_each(|_| self.abandon());
            }
            let jump = self.path.last().copied().filter(|&from| !is_knight_move(from, to));
            let is_revisit = self.path.contains(&to);
            self.step(Event::Place(to));
            if let Some(from) = jump {
                self.blame(Some(Slip::Illegal(Fault::Jump { step, from, to })));
            } else if is_revisit && bug == Bug::NoVisitedTest {
                self.blame(Some(Slip::Illegal(Fault::Revisit { step, square: to })));
            } else if is_revisit {
                self.blame(None);
            }
        }
    }

    /// Where steps are numbered by depth, the squares left behind make the search's own tree.
    fn climb(&mut self, mark: Mark, left: &mut Vec<Mark>) {
        self.step(Event::Place(mark.square));
        let is_child =
            |next: &Mark| next.step == mark.step + 1 && is_knight_move(mark.square, next.square);
        while let Some(index) = left.iter().position(is_child) {
            self.climb(left.remove(index), left);
            self.abandon();
        }
    }
}
