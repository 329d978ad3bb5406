//! Each search as a complete program in Python, Java and C++, highlighted and tied to its steps.
//!
//! ```
//! use listings::{Language, Listing};
//! use solver::queens::{Algorithm, Givens};
//! use solver::search::{Goal, Problem, Setup};
//!
//! let problem = Problem::Queens(Givens::none(8).unwrap(), Algorithm::Scan);
//! let setup = Setup { problem, goal: Goal::All };
//! let listing = Listing::new(&setup, Language::Python, Default::default());
//! assert_eq!(listing.text().lines().nth(listing.core.start), Some("def place(row):"));
//! ```

mod comments;
mod highlight;
mod program;
mod template;
pub mod variables;

use messages::Voice;
use solver::search::{Setup, StepKind};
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

impl Listing {
    /// Comments are in the voice's language. Code counts from 0, whatever the voice does.
    pub fn new(setup: &Setup, language: Language, voice: Voice) -> Self {
        template::fill(&program::Program::new(setup, language, voice))
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            line.tokens.iter().for_each(|(_, piece)| text.push_str(piece));
            text.push('\n');
        }
        text
    }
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
