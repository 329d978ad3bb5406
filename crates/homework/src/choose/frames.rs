//! Pictures of a search at work are no answers: the board before it and after it, and a frame for
//! each step on the way.

use super::answer::Answer;
use crate::boards::Board;
use crate::options::{Options, Puzzle};
use crate::report::Fault;
use crate::rules::referee::Referee;

pub(super) fn leave_out(answer: &mut Answer, options: &Options) {
    let Answer { boards, reading, .. } = &*answer;
    if boards.len() < 2 || options.first_grid.is_some() || options.count_each {
        return;
    }
    let last = boards.len() - 1;
    let start_marks = usize::from(reading.puzzle == Puzzle::Knight);
    let is_untouched = |index: usize| boards.get(index).marks.len() <= start_marks;
    let mut referee = Referee::new(reading.puzzle);
    let mut kept = 0..boards.len();
    if is_untouched(0) && !is_untouched(1) {
        kept.start += 1;
    }
    // After a search that found nothing, the empty board is its answer.
    if is_untouched(last) && referee.fault(&boards.get(last - 1)).is_none() {
        kept.end -= 1;
    }
    let mut answers: Vec<usize> = kept.collect();
    if let Some(reached) = solutions_among_frames(answer) {
        answers = reached;
    }
    let frames = boards.len() - answers.len();
    if frames > 0 {
        answer.boards = answers.into_iter().map(|index| boards.get(index)).collect();
        answer.reading.frames = frames as u32;
    }
}

/// If every board is sound and one step from the one before it, the indices of the full ones.
fn solutions_among_frames(Answer { boards, reading, .. }: &Answer) -> Option<Vec<usize>> {
    let mut referee = Referee::new(reading.puzzle);
    let mut solutions: Vec<usize> = Vec::new();
    let mut last: Option<Board> = None;
    for (index, board) in boards.iter().enumerate() {
        let added = match &last {
            Some(last) => {
                board.marks.iter().filter(|mark| !last.marks.contains(mark)).take(2).count()
            }
            None => 1,
        };
        match referee.fault(&board) {
            _ if added > 1 => return None,
            // The solution may be printed once more as the result.
            None if added == 0 => {}
            None => solutions.push(index),
            Some(Fault::Blank | Fault::TooFew(_) | Fault::Unfinished { .. }) => {}
            Some(_) => return None,
        }
        last = Some(board);
    }
    let has_frames = boards.len() >= solutions.len() + 3;
    let begins_at_the_start = boards.get(0).marks.len() <= 2;
    if has_frames && begins_at_the_start && !solutions.is_empty() { Some(solutions) } else { None }
}
