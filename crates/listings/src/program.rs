//! What a search's templates are filled with: their conditions and their values.

use crate::{Language, Listing, comments};
use messages::Locale;
use solver::Square;
use solver::engine::Goal;

/// Python allows 1,000 nested calls unless it is told otherwise.
pub const DEEP_RECURSION: usize = 900;
const PAIRS_A_LINE: usize = 4;

pub struct Program {
    pub language: Language,
    pub(crate) frame: &'static str,
    /// The files that hold the frame's sections.
    pub(crate) templates: Vec<&'static str>,
    pub locale: Locale,
    comments: Vec<FindComment>,
    conditions: Vec<(&'static str, bool)>,
    values: Vec<(&'static str, String)>,
}

type FindComment = fn(Locale, &str) -> Option<&'static str>;

/// The two files of a template, from the folder `templates` beside the caller.
#[macro_export]
macro_rules! template {
    ($name:literal) => {
        [
            include_str!(concat!("templates/", $name, ".py.txt")),
            include_str!(concat!("templates/", $name, ".java.txt")),
        ]
    };
}

impl Program {
    /// Comments are in the locale's language. Code counts from 0, whatever the locale does.
    pub fn new(goal: Goal, language: Language, locale: Locale) -> Self {
        let first = goal == Goal::First;
        let (frame, found, boolean) = match language {
            Language::Python => (include_str!("../templates/frame.py.txt"), "return True", ""),
            Language::Java => {
                (include_str!("../templates/frame.java.txt"), "return true", "boolean")
            }
            Language::Cpp => (include_str!("../templates/frame.cpp.txt"), "return true", "bool"),
        };
        let conditions = vec![
            ("first", first),
            ("java", language == Language::Java),
            ("cpp", language == Language::Cpp),
        ];
        let (templates, values) = (Vec::new(), Vec::new());
        let mut program = Self {
            language,
            frame,
            templates,
            locale,
            comments: vec![comments::comment_named],
            conditions,
            values,
        };
        program.set("file", language.file_name());
        program.set("return", if first { found } else { "return" });
        program.set("result", if first { boolean } else { "void" });
        program
    }

    /// A condition that was never set does not hold.
    pub(crate) fn holds(&self, tag: &str) -> bool {
        match tag.strip_prefix('!') {
            Some(opposite) => !self.holds(opposite),
            None => self.conditions.iter().any(|&(name, holds)| holds && name == tag),
        }
    }

    pub(crate) fn value(&self, name: &str) -> &str {
        let value = self.values.iter().find(|(known, _)| *known == name);
        match value {
            Some((_, value)) => value,
            None => self
                .comments
                .iter()
                .find_map(|find| find(self.locale, name))
                .expect("a template names only values and comments that exist"),
        }
    }

    pub fn listing(&self) -> Listing {
        crate::template::fill(self)
    }

    pub fn add_conditions(&mut self, conditions: &[(&'static str, bool)]) {
        self.conditions.extend(conditions);
    }

    pub fn add_comments(&mut self, find: FindComment) {
        self.comments.push(find);
    }

    pub fn add_template(&mut self, [python, java_and_cpp]: [&'static str; 2]) {
        self.templates.push(if self.language == Language::Python { python } else { java_and_cpp });
    }

    pub fn set(&mut self, name: &'static str, value: &str) {
        self.values.push((name, value.to_owned()));
    }

    pub fn set_pairs(&mut self, name: &'static str, pairs: &[[i32; 2]]) {
        let (open, close) = if self.language == Language::Python { ("(", ")") } else { ("{", "}") };
        let mut text = String::new();
        for (index, pair) in pairs.iter().enumerate() {
            let gap = if index % PAIRS_A_LINE == 0 { "\n" } else { " " };
            text += &format!("{gap}{open}{}{close},", listed(pair));
        }
        self.set(name, text.trim_start_matches('\n'));
    }
}

pub fn pairs(squares: &[Square]) -> Vec<[i32; 2]> {
    squares.iter().map(|square| [square.row.into(), square.col.into()]).collect()
}

pub fn listed(numbers: &[i32]) -> String {
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")
}
