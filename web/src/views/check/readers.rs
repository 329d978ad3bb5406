//! Between the page's puzzles and those that the reader tells apart.

use super::{App, Link};
use crate::puzzle_api::check::{Checking, ReaderUi};
use crate::puzzles;
use solver::Size;
use solver::puzzles::Puzzle;

pub fn reader_of(puzzle: Puzzle) -> Option<&'static dyn ReaderUi> {
    match puzzles::ui(puzzle).checking() {
        Checking::ByReader(reader) => Some(reader),
        Checking::Own(_) | Checking::OnSlots(_) => None,
    }
}

pub fn readers() -> impl Iterator<Item = (Puzzle, &'static dyn ReaderUi)> {
    Puzzle::ALL.iter().filter_map(|&puzzle| Some((puzzle, reader_of(puzzle)?)))
}

pub fn found(read: homework::Puzzle) -> (Puzzle, &'static dyn ReaderUi) {
    readers()
        .find(|(_, reader)| reader.reader_puzzle() == read)
        .expect("each puzzle of the reader has a page")
}

/// The link of a board that is not the student's own in Play.
pub fn link_for(app: &App, read: homework::Puzzle, size: Size) -> Link {
    app.link.on_board(found(read).0, size)
}
