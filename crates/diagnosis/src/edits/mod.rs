//! The small edits that students' programs need. Most make no sense, and running them finds the one that does.

mod conditions;
mod declarations;
mod layout;
mod marks;
mod operands;
mod operators;
mod scans;
mod statements;

use crate::outline::Outline;
use program::diagnosis::Idea;
use std::ops::Range;

pub(crate) struct Edit {
    pub(crate) idea: Idea,
    /// How large or unusual it is, from 0 to 6.
    pub(crate) cost: u32,
    pub(crate) line: u32,
    /// Bytes of the source, and what takes their place.
    changes: Vec<Change>,
}

type Change = (Range<usize>, String);

impl Edit {
    pub(crate) fn apply(&self, source: &str) -> String {
        let (mut edited, mut done) = (String::new(), 0);
        for (bytes, text) in &self.changes {
            edited += &source[done..bytes.start.max(done)];
            edited += text;
            done = done.max(bytes.end);
        }
        edited + &source[done..]
    }
}

/// Collects the edits of one source.
struct Editor<'a> {
    outline: &'a Outline<'a>,
    edits: Vec<Edit>,
}

pub(crate) fn all(outline: &Outline) -> Vec<Edit> {
    let mut editor = Editor { outline, edits: Vec::new() };
    for (index, statement) in outline.statements.iter().enumerate() {
        let is_definition = outline.text(statement.head.start + 1) == "define";
        let is_preamble =
            ["#", "import", "from", "using", "package", "class", "global", "nonlocal"]
                .contains(&outline.first_word(index));
        if is_preamble && !is_definition {
            continue;
        }
        for at in statement.head.clone() {
            editor.change_operator(statement, at);
            editor.change_operand(index, at);
        }
        editor.change_condition(index);
        editor.mirror_scan(index);
        editor.scan_all_rows(index);
        editor.change_statement(index);
        editor.change_declaration(index);
        editor.add_undo_or_mark(index);
    }
    editor.edits
}

impl Editor<'_> {
    fn add(&mut self, idea: Idea, cost: u32, at: usize, mut changes: Vec<Change>) {
        changes.sort_by_key(|change| change.0.start);
        self.edits.push(Edit { idea, cost, line: self.outline.line(at), changes });
    }

    fn replace(&mut self, idea: Idea, cost: u32, tokens: &Range<usize>, text: &str) {
        self.add(idea, cost, tokens.start, vec![(self.outline.bytes(tokens), text.to_owned())]);
    }

    /// A student who has misunderstood something writes it the same way each time.
    fn replace_each(
        &mut self,
        idea: Idea,
        cost: u32,
        tokens: &Range<usize>,
        text: &str,
        within: Range<usize>,
    ) {
        let outline = self.outline;
        let is_same = |&start: &usize| {
            tokens.clone().zip(start..).all(|(a, b)| outline.text(a) == outline.text(b))
        };
        let starts: Vec<usize> = within.filter(is_same).collect();
        if starts.len() > 1 && starts[0] == tokens.start {
            let changes = starts
                .iter()
                .map(|&start| (outline.bytes(&(start..start + tokens.len())), text.to_owned()));
            self.add(idea, cost + 1, tokens.start, changes.collect());
        }
    }

    /// The first for Python, and the second for the others.
    fn word(&self, python: &'static str, curly: &'static str) -> &'static str {
        if self.outline.is_python() { python } else { curly }
    }

    fn abs(&self) -> &'static str {
        if self.outline.language == program::Language::Java { "Math.abs" } else { "abs" }
    }

    /// As this source writes a truth.
    fn truth(&self, is_true: bool) -> &'static str {
        let has_words = self.outline.language != program::Language::C
            || self.outline.source.contains("stdbool");
        let words = if self.outline.is_python() {
            ["False", "True"]
        } else if has_words {
            ["false", "true"]
        } else {
            ["0", "1"]
        };
        words[usize::from(is_true)]
    }
}
