//! Finds where statements begin and end. It takes any tokens, and gives something.

use super::{Kind, Outline, Statement};
use program::limits::NESTING;

const PYTHON_HEADS: [&str; 11] =
    ["if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with"];

impl Outline<'_> {
    pub(super) fn find_statements(&mut self) {
        let mut at = 0;
        while at < self.tokens.len() {
            at = if self.is_python() {
                self.python_statement(at, None, 0)
            } else {
                self.curly_statement(at, None, 0)
            };
        }
    }

    fn add(&mut self, kind: Kind, head: std::ops::Range<usize>, parent: Option<usize>) -> usize {
        let index = self.statements.len();
        if let Some(parent) = parent {
            self.statements[parent].body.push(index);
        }
        let head = head.start..head.end.min(self.tokens.len());
        self.statements.push(Statement {
            kind,
            tokens: head.clone(),
            head,
            parent,
            body: Vec::new(),
        });
        index
    }

    fn finish(&mut self, index: usize, end: usize) -> usize {
        self.statements[index].tokens.end = end.min(self.tokens.len());
        end
    }

    /// Returns where the next statement begins, which is always further on.
    fn curly_statement(&mut self, start: usize, parent: Option<usize>, depth: usize) -> usize {
        let (kind, mut at) = match self.text(start) {
            "#" => {
                let end =
                    (start..self.tokens.len()).find(|&at| self.ends_line(at)).unwrap_or(start) + 1;
                self.add(Kind::Other, start..end, parent);
                return end;
            }
            "}" => return start + 1,
            "public" | "private" | "protected" if self.text(start + 1) == ":" => return start + 2,
            "if" => (Kind::If, self.closing(start + 1) + 1),
            "else" if self.text(start + 1) == "if" => (Kind::Else, self.closing(start + 2) + 1),
            "else" => (Kind::Else, start + 1),
            "for" | "while" => (Kind::Loop, self.closing(start + 1) + 1),
            "do" => (Kind::Loop, start + 1),
            _ => self.curly_head(start),
        };
        let index = self.add(kind, start..at, parent);
        if kind == Kind::Simple || depth > NESTING {
            return at.max(start + 1);
        }
        if self.text(at) == "{" {
            at += 1;
            while at < self.tokens.len() && self.text(at) != "}" {
                at = self.curly_statement(at, Some(index), depth + 1);
            }
            return self.finish(index, at + 1);
        }
        let holds_if = self.text(at) == "if";
        if at < self.tokens.len() {
            at = self.curly_statement(at, Some(index), depth + 1);
        }
        while holds_if && self.text(at) == "else" {
            let is_last = self.text(at + 1) != "if";
            at = self.curly_statement(at, Some(index), depth + 1);
            if is_last {
                break;
            }
        }
        self.finish(index, at)
    }

    /// Up to a semicolon, or to the brace that opens a body.
    fn curly_head(&self, start: usize) -> (Kind, usize) {
        let (mut at, mut has_brackets, mut is_value) = (start, false, false);
        while at < self.tokens.len() {
            match self.text(at) {
                ";" => return (Kind::Simple, at + 1),
                "}" => break,
                "{" if has_brackets
                    && self.text(start) != "switch"
                    && ![",", "=", "]"].contains(&self.before(at)) =>
                {
                    return (Kind::Function, at);
                }
                "{" if !is_value && self.before(at) != "]" => return (Kind::Other, at),
                "(" | "[" | "{" => {
                    has_brackets |= self.text(at) == "(";
                    at = self.closing(at);
                }
                "=" | "return" => is_value = true,
                _ => {}
            }
            at += 1;
        }
        (Kind::Simple, at)
    }

    fn python_statement(&mut self, start: usize, parent: Option<usize>, depth: usize) -> usize {
        let is_head = PYTHON_HEADS.contains(&self.text(start));
        let mut last = start;
        loop {
            last = if self.nesting(last) > 0 { self.closing(last) } else { last };
            if self.ends_line(last) || self.text(last) == if is_head { ":" } else { ";" } {
                break;
            }
            last += 1;
        }
        let kind = match self.text(start) {
            "if" => Kind::If,
            "elif" | "else" => Kind::Else,
            "for" | "while" => Kind::Loop,
            "def" => Kind::Function,
            _ if is_head => Kind::Other,
            _ => Kind::Simple,
        };
        let (index, mut at) = (self.add(kind, start..last + 1, parent), last + 1);
        let indent = self.tokens[start].indent.unwrap_or(u32::MAX);
        while is_head
            && depth <= NESTING
            && self
                .tokens
                .get(at)
                .is_some_and(|next| next.indent.is_none_or(|inner| inner > indent))
        {
            at = self.python_statement(at, Some(index), depth + 1);
        }
        self.finish(index, at)
    }
}
