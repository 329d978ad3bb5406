//! The questions that an assignment starts with, on the page's own board.

use crate::link::Link;
use assignment::{Assignment, Board, Help, Item, Question};
use homework::{Asked, SetTask};
use program::Language;
use solver::exercise::Exercise;
use solver::puzzle_api::{Instance, Kind, Level};

pub fn on_page(link: &Link, seed: u32) -> Assignment {
    let items =
        [exercise(link, Kind::Trace), exercise(link, Kind::Clash), board(link), program(link)];
    Assignment { seed, help: Help::Result, items: items.into() }
}

pub fn exercise(link: &Link, kind: Kind) -> Item {
    let exercise = Exercise { kind, level: Level::Medium, seed: 0, method: link.exercise_method() };
    Item { marks: 2, question: Question::Exercise(exercise.offered()) }
}

pub fn board(link: &Link) -> Item {
    Item {
        marks: 2,
        question: Question::Board {
            board: Board { puzzle: link.puzzle, instance: link.instance.clone() },
            varies: true,
        },
    }
}

/// A program's input has no place for fixed pieces.
pub fn program(link: &Link) -> Item {
    let instance = Instance { fixed: Vec::new(), ..link.instance.clone() };
    let task = SetTask { puzzle: link.puzzle, instance, asked: Asked::offered(link.puzzle)[0] };
    Item { marks: 4, question: Question::Program { task, languages: Language::ALL.to_vec() } }
}
