//! Check for the knight's tour.

use super::{KNIGHT, KnightUi};
use crate::components::board::{Mark, Picture};
use crate::puzzle_api::check::{CheckUi, Checking, ReaderUi, show_fault};
use homework::{Drawing, Fault, Task};
use solver::puzzle_api::Instance;
use solver::puzzles::knight::{is_closed, set_closed};
use solver::{Size, Square};

impl CheckUi for KnightUi {
    fn checking(&self) -> Checking {
        Checking::ByReader(&Self)
    }
}

impl ReaderUi for KnightUi {
    fn reader_puzzle(&self) -> homework::Puzzle {
        homework::Puzzle::Knight
    }

    /// From a program with no undo.
    fn example(&self) -> &'static str {
        include_str!("example.txt")
    }

    fn checked_picture(&self, drawing: &Drawing, fault: Option<Fault>) -> Picture {
        let squares: Vec<Square> = drawing.marks.iter().map(|mark| mark.square).collect();
        // The line ends where the tour first goes wrong; every step keeps the text's own number.
        let wrong = match fault {
            Some(
                Fault::Jump { step, .. } | Fault::StepMissing(step) | Fault::StepTwice { step, .. },
            ) => step,
            Some(Fault::Revisit { step, .. }) => step + 1,
            _ => u32::MAX,
        };
        let sound = drawing.marks.iter().take_while(|mark| mark.step < wrong).count();
        let mut picture = Picture::of_path(&KNIGHT, drawing.size, &squares[..sound]);
        for mark in drawing.marks.iter().rev() {
            picture.cell(mark.square).step = Some(mark.step.min(u16::MAX.into()) as u16);
        }
        show_fault(&mut picture, fault, Mark::Reset);
        picture
    }

    fn demand(&self, instance: &Instance, task: &mut Task) {
        task.closed = is_closed(instance);
    }

    fn instance(&self, size: Size, task: &Task) -> Instance {
        let mut instance = Instance { start: task.start, ..Instance::plain(size) };
        set_closed(&mut instance, task.closed);
        instance
    }
}
