//! The lessons, read from the text files in `web/lessons`. `docs/practice.md` gives their format.

use crate::link::{LESSONS, Value};
use messages::Lang;
use solver::exercise::Exercise;

/// A lesson that lacks a language does not compile.
macro_rules! sources {
    ($($number:literal)+) => {
        [$([
            include_str!(concat!("../../lessons/", $number, ".en.txt")),
            include_str!(concat!("../../lessons/", $number, ".zh.txt")),
        ]),+]
    };
}

const SOURCES: [[&str; 2]; LESSONS as usize] = sources!(1 2 3 4 5 6 7 8);

#[derive(Debug, PartialEq)]
pub enum Block {
    Paragraph(&'static str),
    Code(&'static str),
    /// A board to play on, and a search to step through. Each holds a link's fragment.
    Board(&'static str),
    Search(&'static str, Pane),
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
        let source = SOURCES[usize::from(number) - 1][usize::from(lang == Lang::Zh)];
        let mut parts = source.trim_end().split("\n\n");
        let title = parts.next().unwrap_or_default().trim_start_matches("# ");
        Self { title, blocks: parts.map(block).collect() }
    }
}

fn block(text: &'static str) -> Block {
    if let Some(code) = text.strip_prefix("```\n").and_then(|code| code.strip_suffix("\n```")) {
        return Block::Code(code);
    }
    match text.split_once(' ') {
        Some(("@board", fragment)) => Block::Board(fragment),
        Some(("@search", fragment)) => Block::Search(fragment, Pane::None),
        Some(("@stack", fragment)) => Block::Search(fragment, Pane::Stack),
        Some(("@tree", fragment)) => Block::Search(fragment, Pane::Tree),
        Some(("@exercise", name)) if let Some(exercise) = Exercise::parse(name) => {
            Block::Exercise(exercise)
        }
        _ => Block::Paragraph(text),
    }
}
