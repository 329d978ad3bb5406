//! `[[], []]`: lists that were emptied again before they were printed.

use super::offer::Offer;
use crate::boards::Board;
use crate::options::{Puzzle, Shape};
use crate::report::Question;
use crate::rules::space::published;
use solver::Size;

pub(crate) fn offer<'a>(blank: &Offer<'a>) -> Option<Offer<'a>> {
    let lines = &blank.clues.notes.empty_lists;
    if lines.len() < 2 || !blank.clues.options.allows(Puzzle::Queens, Shape::Lists) {
        return None;
    }
    let by_count = (4..16).find(|&n| published(n) == Some(lines.len() as u64));
    let mut offer = blank.start(Puzzle::Queens, Shape::Lists);
    let Some(n) = blank.clues.size().map(|size| size.rows).or(by_count) else {
        offer.question = Some(Question::Size);
        return Some(offer);
    };
    for &line in lines {
        offer.add(&Board::new(line, Size::square(n)));
    }
    Some(offer)
}
