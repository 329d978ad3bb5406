//! The lessons, read from their puzzles' text files. `docs/practice.md` gives their format.

use crate::link::puzzle_of_lesson;
use crate::puzzles;
use messages::Lang;
use solver::exercise::Exercise;
use solver::keys::Value;

#[derive(Debug, PartialEq)]
pub enum Block {
    Paragraph(&'static str),
    /// In Python, and in what Java and C++ have in common.
    Code([&'static str; 2]),
    /// One function, counted from 0, of the listing that a link's fragment names.
    Function(&'static str, usize),
    /// A board to play on, and a search to step through. Each holds a link's fragment.
    Board(&'static str),
    Search(&'static str, Pane),
    /// Two puzzles' programs side by side.
    Skeletons,
    Exercise(Exercise),
}

/// What a search shows besides its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    None,
    Stack,
    Tree,
}

pub struct Lesson {
    pub title: &'static str,
    pub blocks: Vec<Block>,
}

impl Lesson {
    /// `number` counts from 1.
    pub fn new(number: u16, lang: Lang) -> Self {
        let source = puzzles::ui(puzzle_of_lesson(number)).lesson(number, lang);
        let mut parts = source.trim_end().split("\n\n");
        let title = parts.next().unwrap_or_default().trim_start_matches("# ");
        Self { title, blocks: parts.map(block).collect() }
    }
}

fn block(text: &'static str) -> Block {
    if let Some(code) = text.strip_prefix("```\n").and_then(|code| code.strip_suffix("\n```")) {
        let (python, curly) = code.split_once("\n```\n").expect("code comes in two languages");
        return Block::Code([python, curly]);
    }
    match text.split_once(' ') {
        Some(("@board", fragment)) => Block::Board(fragment),
        Some(("@code", fragment)) => Block::Function(fragment, 0),
        Some(("@helper", fragment)) => Block::Function(fragment, 1),
        Some(("@search", fragment)) => Block::Search(fragment, Pane::None),
        Some(("@stack", fragment)) => Block::Search(fragment, Pane::Stack),
        Some(("@tree", fragment)) => Block::Search(fragment, Pane::Tree),
        Some(("@exercise", name)) if let Some(exercise) = Exercise::parse(name) => {
            Block::Exercise(exercise)
        }
        None if text == "@skeletons" => Block::Skeletons,
        _ => Block::Paragraph(text),
    }
}
