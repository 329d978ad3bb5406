//! A puzzle's part in Check.

use crate::components::board::{Mark, Picture, StrokeKind};
use crate::state::App;
use homework::{Drawing, Fault, Task};
use solver::Size;
use solver::puzzle_api::Instance;
use yew::prelude::*;

pub trait CheckUi {
    fn checking(&self) -> Checking;
}

pub enum Checking {
    /// The board can be told from a program's output alone, so the general reader judges it.
    ByReader(&'static dyn ReaderUi),
    /// The output means nothing without the link's board, so the puzzle has a page of its own.
    Own(fn(&App) -> Html),
    /// The same, where the puzzle has slots. Those share a page, which runs programs too.
    OnSlots(super::slots::SlotPages),
}

pub trait ReaderUi {
    fn reader_puzzle(&self) -> homework::Puzzle;
    /// What a program with a common bug prints.
    fn example(&self) -> &'static str;
    /// A board of the text, with its fault marked.
    fn checked_picture(&self, drawing: &Drawing, fault: Option<Fault>) -> Picture;
    /// Adds to a task what a locked board demands besides its size.
    fn demand(&self, instance: &Instance, task: &mut Task);
    /// The board on which a task is set.
    fn instance(&self, size: Size, task: &Task) -> Instance;
}

/// Shows the squares that a fault is about. `mark` is for those without a piece.
pub fn show_fault(picture: &mut Picture, fault: Option<Fault>, mark: Mark) {
    let mut squares = fault.map(Fault::squares).unwrap_or_default();
    squares.retain(|&square| picture.size.contains(square));
    if squares.len() == 2 {
        picture.add_stroke(StrokeKind::Attack, &squares);
    }
    for square in squares {
        match picture.pieces.iter_mut().find(|piece| piece.square == square) {
            Some(piece) => piece.in_conflict = true,
            None => picture.mark(&[square], mark),
        }
    }
}
