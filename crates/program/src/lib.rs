//! Facts about a student's program. The page needs them without the runner, which is large.

pub mod diagnosis;
mod ending;
pub mod exercise;
mod language;
pub mod limits;
mod moment;
mod source_edit;

pub use ending::{Ending, Fault, Limit, Mistake, Problem, Remark, Span};
pub use language::{Language, is_source};
pub use moment::{Call, Cell, Frame, Marks, Moment, Motion, Row, Shown, Variable};
pub use source_edit::SourceEdit;

use serde::{Deserialize, Serialize};

/// Everything that decides what a run does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    pub source: String,
    pub language: Language,
    pub input: String,
    /// Whether a program that has read all the input waits for more. If not, it meets the end of the file.
    pub waits_for_input: bool,
    /// The n that a bare LeetCode class is called with.
    pub size: u16,
    /// Whether to carry on where the real C or C++ program would, reading 0.
    pub runs_on: bool,
}

impl Launch {
    pub fn new(source: &str, language: Language, input: &str) -> Self {
        let (source, input) = (source.to_owned(), input.to_owned());
        Self { source, language, input, waits_for_input: false, size: 8, runs_on: false }
    }
}

/// A run as far as it has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` while it runs.
    pub ending: Option<Ending>,
    pub steps: u64,
    pub calls: u32,
    pub line: u32,
    pub output: String,
    /// Whether the source is a bare LeetCode class, which is called with `Launch::size`.
    pub is_bare_class: bool,
    pub returned: Option<Returned>,
    pub has_read_input: bool,
    /// The places in the output at which something was typed in.
    pub typed_at: Vec<usize>,
    /// Each with its line.
    pub remarks: Vec<(u32, Remark)>,
}

impl Outcome {
    /// The text to judge, once the program has ended well: what a bare class returned, or else what was printed.
    pub fn answer(&self) -> Option<String> {
        let text = self.returned.as_ref().map_or_else(|| self.without_prompts(), Returned::text);
        (self.ending == Some(Ending::Normally)).then_some(text)
    }

    /// Input is not echoed, so `n = ` and the 92 after it would read as `n = 92`. Lines keep their numbers.
    fn without_prompts(&self) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for &end in &self.typed_at {
            let Some(before) = self.output.get(done..end) else { continue };
            text += &before[..before.rfind('\n').map_or(0, |at| at + 1)];
            done = end;
        }
        text + &self.output[done..]
    }
}

/// How a program differs from a right one, on the first input for which it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mismatch {
    pub input: String,
    /// `None` if it ran far longer than the right one.
    pub ending: Option<Ending>,
    /// The first line that only one of the two prints, or prints more often.
    pub extra: Option<String>,
    pub missing: Option<String>,
}

/// What a bare class returned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Returned {
    Nothing,
    Number(i64),
    Text(String),
    List(Vec<Returned>),
}

impl Returned {
    /// As LeetCode shows it, with a line for each item of the outer list.
    pub fn text(&self) -> String {
        self.joined(",\n")
    }

    fn joined(&self, separator: &str) -> String {
        match self {
            Self::Nothing => "null".to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => format!("{text:?}"),
            Self::List(items) => {
                let items: Vec<String> = items.iter().map(|item| item.joined(",")).collect();
                format!("[{}]", items.join(separator))
            }
        }
    }
}
