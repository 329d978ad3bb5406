//! Adds and removes statements so that the source still looks like the student's own.

use super::{Change, Editor};
use crate::outline::{Kind, Statement};

impl<'a> Editor<'a> {
    pub(super) fn newline(&self) -> &'static str {
        if self.outline.source.contains("\r\n") { "\r\n" } else { "\n" }
    }

    fn line_start(&self, byte: usize) -> usize {
        self.outline.source[..byte].rfind('\n').map_or(0, |at| at + 1)
    }

    fn line_end(&self, byte: usize) -> usize {
        self.outline.source[byte..]
            .find(['\r', '\n'])
            .map_or(self.outline.source.len(), |at| byte + at)
    }

    /// Of the line that the token is on.
    pub(super) fn indent(&self, at: usize) -> &'a str {
        let line = &self.outline.source[self.line_start(self.outline.bytes(&(at..at + 1)).start)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn has_own_lines(&self, statement: &Statement) -> bool {
        self.outline.tokens[statement.tokens.start].indent.is_some()
            && self.outline.ends_line(statement.tokens.end - 1)
    }

    /// Whether it is the body of an `if` or a loop that has no braces.
    pub(super) fn is_bare_body(&self, index: usize) -> bool {
        let parent =
            self.outline.statements[index].parent.map(|parent| &self.outline.statements[parent]);
        !self.outline.is_python()
            && parent.is_some_and(|parent| self.outline.text(parent.head.end) != "{")
    }

    /// With the semicolon that the language needs.
    pub(super) fn as_statement(&self, text: &str) -> String {
        format!("{text}{}", self.word("", ";"))
    }

    /// `text` is whole statements. Any lines after its first are indented already.
    pub(super) fn insert(&self, index: usize, is_after: bool, text: &str) -> Vec<Change> {
        let statement = &self.outline.statements[index];
        let bytes = self.outline.bytes(&statement.tokens);
        let (indent, newline, gap) =
            (self.indent(statement.tokens.start), self.newline(), self.word("; ", " "));
        let has_own_lines = self.has_own_lines(statement);
        let (at, text) = match (is_after, has_own_lines) {
            (true, true) => (self.line_end(bytes.end), format!("{newline}{indent}{text}")),
            (true, false) => (bytes.end, format!("{gap}{text}")),
            (false, true) => (bytes.start, format!("{text}{newline}{indent}")),
            (false, false) => (bytes.start, format!("{text}{gap}")),
        };
        let mut changes = vec![(at..at, text)];
        if let Some(parent) = statement.parent.filter(|_parent| self.is_bare_body(index)) {
            changes.splice(0..0, [self.opening_brace(parent)]);
            changes.push(self.closing_brace(parent, index));
        }
        changes
    }

    pub(super) fn opening_brace(&self, parent: usize) -> Change {
        let end = self.outline.bytes(&self.outline.statements[parent].head).end;
        (end..end, " {".to_owned())
    }

    /// For the body of `parent`, after the statement `last`.
    pub(super) fn closing_brace(&self, parent: usize, last: usize) -> Change {
        let statement = &self.outline.statements[last];
        let end = self.outline.bytes(&statement.tokens).end;
        if !self.has_own_lines(statement) {
            return (end..end, " }".to_owned());
        }
        let indent = self.indent(self.outline.statements[parent].tokens.start);
        (self.line_end(end)..self.line_end(end), format!("{}{indent}}}", self.newline()))
    }

    pub(super) fn remove(&self, index: usize) -> Change {
        let statement = &self.outline.statements[index];
        let bytes = self.outline.bytes(&statement.tokens);
        let is_needed = statement.kind != Kind::Else
            && (self.is_bare_body(index)
                || (self.outline.is_python() && self.outline.siblings(index).len() == 1));
        if is_needed {
            (bytes, self.word("pass", "{}").to_owned())
        } else if self.has_own_lines(statement) {
            (
                self.line_start(bytes.start).saturating_sub(self.newline().len())
                    ..self.line_end(bytes.end),
                String::new(),
            )
        } else {
            (bytes, String::new())
        }
    }

    /// The statement's text, for a place beside the statement `beside`.
    pub(super) fn moved_text(&self, index: usize, beside: usize) -> String {
        let [own, other] = [index, beside]
            .map(|index| format!("\n{}", self.indent(self.outline.statements[index].tokens.start)));
        self.outline.spelling(&self.outline.statements[index].tokens).replace(&own, &other)
    }

    /// The statement itself, or the last `else` that belongs to it.
    pub(super) fn end_of_chain(&self, index: usize) -> usize {
        let later = self.outline.siblings(index).into_iter().filter(|&other| other > index);
        later
            .take_while(|&other| self.outline.statements[other].kind == Kind::Else)
            .last()
            .unwrap_or(index)
    }
}
