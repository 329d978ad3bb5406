//! The rule for an answer that is printed twice: as a list and then its grid, or by a second run.
//! It counts once.

use super::answer::Answer;
use crate::boards::{Board, Boards, Turn};
use crate::lines::sheet::Role;
use crate::options::{Options, Puzzle};
use crate::rules::referee::Referee;
use crate::shapes::likeness::Likeness;
use crate::shapes::offer::Offer;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The boards of all the readings, in the order of the text.
pub(super) fn joined(mut offers: Vec<Offer>, options: &Options) -> Answer {
    offers.sort_by_key(|offer| {
        Reverse((offer.likeness() >= Likeness::Near, offer.boards.len(), offer.is_right()))
    });
    let mut offers = offers.into_iter();
    let Some(Offer { reading, boards, question, unread, .. }) = offers.next() else {
        return Answer::default();
    };
    let mut answer = Answer { reading, boards, question, unread, ..Answer::default() };
    for offer in offers {
        answer.unread.extend(&offer.unread);
        if belongs_with(&offer, &answer) {
            join(&mut answer, offer, options);
        } else {
            answer.unread.extend(offer.boards.iter().map(|board| board.line));
        }
    }
    answer
}

/// Other numbers, such as a table of moves or a debugging print, are not held against the student.
fn belongs_with(offer: &Offer, answer: &Answer) -> bool {
    let is_same_size = offer.boards.largest() == answer.boards.largest();
    let is_blank_board = offer.boards.len() == 1 && offer.boards.get(0).marks.is_empty();
    // A path that stops short does not show its board's size.
    let may_be_same_size = is_same_size || offer.reading.puzzle == Puzzle::Knight;
    offer.reading.puzzle == answer.reading.puzzle
        && (offer.is_right()
            || (is_same_size && is_blank_board)
            || (may_be_same_size && offer.likeness() >= Likeness::Near))
}

fn join(answer: &mut Answer, offer: Offer, options: &Options) {
    let is_twin = if options.count_each {
        vec![false; offer.boards.len()]
    } else {
        twins(&answer.boards, &offer.boards, offer.reading.puzzle)
    };
    let mut boards = Boards::default();
    let mut extra = offer.boards.iter().zip(&is_twin).filter(|(_, is_twin)| !**is_twin).peekable();
    for board in answer.boards.iter() {
        while let Some((earlier, _)) = extra.next_if(|(other, _)| other.line < board.line) {
            boards.push(&earlier);
        }
        boards.push(&board);
    }
    for (board, _) in extra {
        boards.push(&board);
    }
    answer.boards = boards;
    answer.question = answer.question.or(offer.question);
    let reading = &mut answer.reading;
    reading.printed_twice += count(&is_twin) as u32;
    reading.one_based = reading.one_based.or(offer.reading.one_based);
    reading.queen = reading.queen.or(offer.reading.queen);
    reading.serials = reading.serials.or(offer.reading.serials);
    reading.ruler = reading.ruler.or(offer.reading.ruler);
}

/// For each of the second boards, whether it is one of the first again.
fn twins(first: &Boards, second: &Boards, puzzle: Puzzle) -> Vec<bool> {
    // A wrong answer may look different in its two shapes, since a grid holds one number to a
    // square. So all wrong boards have the same key, and pair off with each other.
    let mut referee = Referee::new(puzzle);
    let mut key =
        |board: Board, turn| if referee.fault(&board).is_some() { 0 } else { board.key(turn) };
    let mut known: HashMap<u64, u32> = HashMap::new();
    for board in first.iter() {
        *known.entry(key(board, Turn::NONE)).or_default() += 1;
    }
    let mut best = vec![false; second.len()];
    // A program that works by columns often prints its array as rows, and ranks count upward.
    for turn in [Turn::NONE, Turn::TRANSPOSE, Turn::FLIP] {
        let mut unmatched = known.clone();
        let mut is_twin = Vec::new();
        for board in second.iter() {
            let left = unmatched.entry(key(board, turn)).or_default();
            is_twin.push(*left > 0);
            *left = left.saturating_sub(1);
        }
        if count(&is_twin) > count(&best) {
            best = is_twin;
        }
        if count(&best) == second.len() {
            break;
        }
    }
    best
}

fn count(flags: &[bool]) -> usize {
    flags.iter().filter(|&&flag| flag).count()
}

/// Keeps the first copy of a list, where a command or a copy's own total parts each from the next.
/// Nothing parts the copies in a list that is never emptied.
pub(super) fn count_reruns_once(answer: &mut Answer) {
    let Answer { boards, notes, .. } = &*answer;
    let total_lines: Vec<u32> = notes.figures(Role::Total).map(|total| total.line).collect();
    let is_each_total =
        |&each: &usize| notes.figures(Role::Total).all(|total| total.value == each as u64);
    let by_totals = || copy_length(boards, &total_lines).filter(is_each_total);
    if let Some(each) = copy_length(boards, &notes.console_lines).or_else(by_totals) {
        let repeated = boards.len() - each;
        answer.boards = boards.iter().take(each).collect();
        answer.reading.printed_twice += repeated as u32;
    }
}

/// The number of boards in each part, if these lines cut the list into parts with the same boards.
fn copy_length(boards: &Boards, lines: &[u32]) -> Option<usize> {
    let is_cut = |index: usize| {
        let next = lines.partition_point(|&line| line <= boards.line(index - 1));
        lines.get(next).is_some_and(|&line| line <= boards.line(index))
    };
    let each = (1..boards.len()).find(|&index| is_cut(index))?;
    let key = |first: usize| {
        let keys = (first..first + each).map(|index| boards.get(index).key(Turn::NONE));
        keys.fold(0, u64::wrapping_add)
    };
    let is_copy = |first: usize| is_cut(first) && key(first) == key(first - each);
    if boards.len().is_multiple_of(each) && (each..boards.len()).step_by(each).all(is_copy) {
        return Some(each);
    }
    None
}
