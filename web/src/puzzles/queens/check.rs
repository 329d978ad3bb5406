//! Check for queens.

use super::{QUEEN, QueensUi};
use crate::components::board::{Mark, Picture, Standing};
use crate::puzzle_api::check::{CheckUi, Checking, ReaderUi, show_fault};
use homework::{Drawing, Fault, Task};
use solver::Size;
use solver::puzzle_api::Instance;

impl CheckUi for QueensUi {
    fn checking(&self) -> Checking {
        Checking::ByReader(&Self)
    }
}

impl ReaderUi for QueensUi {
    fn reader_puzzle(&self) -> homework::Puzzle {
        homework::Puzzle::Queens
    }

    /// From a program with a forgotten `abs`.
    fn example(&self) -> &'static str {
        include_str!("example.txt")
    }

    fn checked_picture(&self, drawing: &Drawing, fault: Option<Fault>) -> Picture {
        let mut picture = Picture::empty(drawing.size);
        for (mark, key) in drawing.marks.iter().zip(0..) {
            picture.add_piece(&QUEEN, key, mark.square, Standing::Placed);
        }
        show_fault(&mut picture, fault, Mark::Trouble);
        picture
    }

    fn demand(&self, _: &Instance, task: &mut Task) {
        task.closed = false;
    }

    fn instance(&self, size: Size, _: &Task) -> Instance {
        Instance::plain(size)
    }
}
