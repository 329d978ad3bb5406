//! The template engine that makes a search a complete program in Python, Java and C++, highlighted
//! and tied to its steps. The templates themselves are with their puzzles.

mod comments;
mod highlight;
mod program;
mod template;

pub use highlight::tokens;
pub use program::{DEEP_RECURSION, Program, listed, pairs};

use solver::engine::StepKind;
use std::ops::Range;

/// A program that prints the search's solutions in order, and then its counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<Line>,
    /// The search itself and then its helpers, without the set-up and the printing.
    pub core: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Indentation included.
    pub tokens: Vec<(Token, String)>,
    /// Each kind of step that the search makes has exactly one line, inside the core.
    pub step: Option<StepKind>,
    pub is_counter: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Keyword,
    Number,
    Text,
    Comment,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Python,
    Java,
    Cpp,
}

impl Line {
    pub fn text(&self) -> String {
        self.tokens.iter().map(|(_, piece)| piece.as_str()).collect()
    }

    /// Which of choose, test, recurse and undo its comment names, from 0.
    pub fn part(&self, locale: messages::Locale) -> Option<usize> {
        let (_, comment) = self.tokens.last().filter(|(token, _)| *token == Token::Comment)?;
        let names = [comments::choose, comments::test, comments::recurse, comments::undo];
        names.iter().position(|name| comment.trim_start_matches(['#', '/', ' ']) == name(locale))
    }
}

impl Listing {
    /// The same search with nothing but the search, as it is shown.
    pub fn without_counters(&self) -> Self {
        let kept_before =
            |end: usize| self.lines[..end].iter().filter(|line| !line.is_counter).count();
        Self {
            lines: self.lines.iter().filter(|line| !line.is_counter).cloned().collect(),
            core: kept_before(self.core.start)..kept_before(self.core.end),
        }
    }

    /// The functions of the core, which blank lines separate.
    pub fn functions(&self) -> impl Iterator<Item = &[Line]> {
        self.lines[self.core.clone()]
            .split(|line| line.text().is_empty())
            .filter(|lines| !lines.is_empty())
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text() + "\n").collect()
    }
}

/// The lines without the margin that they all share, as the methods of a class do.
pub fn without_margin(lines: &[Line]) -> Vec<Line> {
    let margin_of =
        |line: &Line| line.tokens.first().map(|(_, text)| text.len() - text.trim_start().len());
    let margin = lines.iter().filter_map(margin_of).min().unwrap_or(0);
    let mut lines = lines.to_vec();
    for (_, first) in lines.iter_mut().filter_map(|line| line.tokens.first_mut()) {
        first.drain(..margin);
    }
    lines
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Python, Self::Java, Self::Cpp];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Python => "backtrack.py",
            Self::Java => "Main.java",
            Self::Cpp => "backtrack.cpp",
        }
    }
}

solver::named!(Language { "python" => Language::Python, "java" => Language::Java, "cpp" => Language::Cpp });
