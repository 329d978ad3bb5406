//! A source as tokens and nested statements: enough shape to edit it, in any of the languages.

mod lines;
mod statements;

use program::Language;
use runner::{SourceToken, TokenKind};
use std::ops::Range;

const KEYWORDS: &str = "if else elif for while do switch case default break continue return def class struct import from as in is not
    and or pass global nonlocal lambda yield new delete true false True False None null NULL nullptr int long short char bool boolean
    void float double unsigned signed auto const static final public private protected using namespace typedef sizeof define include
    this self std cout cin endl System Math String string vector try except with";

pub(crate) struct Outline<'a> {
    pub(crate) source: &'a str,
    pub(crate) language: Language,
    pub(crate) tokens: Vec<SourceToken>,
    /// In the order of the source, each before those inside it.
    pub(crate) statements: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Simple,
    If,
    /// `else`, `else if` and `elif` follow their `if` as statements of their own.
    Else,
    Loop,
    Function,
    /// A class, a bare block, or a line for the preprocessor.
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub(crate) kind: Kind,
    /// Places of tokens: the whole statement, and the part before its body.
    pub(crate) tokens: Range<usize>,
    pub(crate) head: Range<usize>,
    pub(crate) parent: Option<usize>,
    pub(crate) body: Vec<usize>,
}

impl<'a> Outline<'a> {
    pub(crate) fn of(source: &'a str, language: Language) -> Self {
        let mut outline = Self {
            source,
            language,
            tokens: runner::tokens(source, language),
            statements: Vec::new(),
        };
        outline.find_statements();
        outline
    }

    pub(crate) fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub(crate) fn places(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// Empty where there is no token, so that neighbours can be asked for freely.
    pub(crate) fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| &self.source[token.bytes.clone()])
    }

    pub(crate) fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub(crate) fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        let start =
            self.tokens.get(tokens.start).map_or(self.source.len(), |token| token.bytes.start);
        start
            ..self
                .tokens
                .get(tokens.end.wrapping_sub(1))
                .map_or(start, |token| token.bytes.end.max(start))
    }

    pub(crate) fn spelling(&self, tokens: &Range<usize>) -> &'a str {
        &self.source[self.bytes(tokens)]
    }

    pub(crate) fn line(&self, at: usize) -> u32 {
        self.tokens.get(at).or(self.tokens.last()).map_or(0, |token| token.line)
    }

    pub(crate) fn number(&self, at: usize) -> Option<i64> {
        self.text(at).parse().ok().filter(|number| *number < 1_000_000)
    }

    pub(crate) fn ends_line(&self, at: usize) -> bool {
        self.tokens.get(at + 1).is_none_or(|next| next.indent.is_some())
    }

    pub(crate) fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == TokenKind::Word)
    }

    pub(crate) fn is_name(&self, at: usize) -> bool {
        self.is_word(at) && !KEYWORDS.split_whitespace().any(|keyword| keyword == self.text(at))
    }

    /// A name that is neither called nor a type.
    pub(crate) fn is_variable(&self, at: usize) -> bool {
        let is_type = !self.is_python() && self.is_word(at + 1) && !self.ends_line(at);
        self.is_name(at) && self.text(at + 1) != "(" && !is_type
    }

    /// Whether it ends a value, so that a `-` after it subtracts.
    pub(crate) fn ends_value(&self, at: usize) -> bool {
        self.is_name(at)
            || self.number(at).is_some()
            || [")", "]"].contains(&self.text(at))
            || self.text(at).ends_with(['\'', '"'])
    }

    pub(crate) fn is_declared_here(&self, name: &str) -> bool {
        let is_class =
            |at: usize| self.text(at) == name && ["class", "struct"].contains(&self.before(at));
        self.statements.iter().any(|statement| {
            statement.kind == Kind::Function && self.function_name(statement) == name
        }) || self.places().any(is_class)
    }

    pub(crate) fn function_name(&self, function: &Statement) -> &'a str {
        // A lambda goes by the variable that holds it.
        let assigned = function
            .head
            .clone()
            .find(|&at| !self.is_python() && self.text(at) == "=" && self.text(at + 1) == "[");
        assigned
            .or(function.head.clone().find(|&at| self.text(at) == "("))
            .map_or("", |at| self.before(at))
    }

    /// The place of the bracket that closes the one at `open`.
    pub(crate) fn closing(&self, open: usize) -> usize {
        let mut depth = 0;
        let closes = |&at: &usize| {
            depth += self.nesting(at);
            depth <= 0
        };
        (open..self.tokens.len()).find(closes).unwrap_or(self.tokens.len())
    }

    fn nesting(&self, at: usize) -> i32 {
        match self.text(at) {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }

    /// The parts between those `separators` that are in no bracket.
    pub(crate) fn split(&self, tokens: &Range<usize>, separators: &[&str]) -> Vec<Range<usize>> {
        let (mut parts, mut start, mut depth) = (Vec::new(), tokens.start, 0);
        for at in tokens.clone() {
            depth += self.nesting(at);
            if depth == 0 && separators.contains(&self.text(at)) {
                parts.push(start..at);
                start = at + 1;
            }
        }
        parts.push(start..tokens.end);
        parts
    }

    /// A name with its fields, indices and arguments, a number, or a bracket, from `start` on.
    pub(crate) fn operand(&self, start: usize) -> Range<usize> {
        let mut end = if self.nesting(start) > 0 { self.closing(start) + 1 } else { start + 1 };
        loop {
            match self.text(end) {
                _ if self.is_python() && self.ends_line(end - 1) => return start..end,
                "[" | "(" => end = self.closing(end) + 1,
                "." | "->" if self.is_word(end + 1) => end += 2,
                _ => return start..end.min(self.tokens.len()),
            }
        }
    }

    /// The innermost statement that holds the token.
    pub(crate) fn statement_at(&self, at: usize) -> Option<usize> {
        self.statements.iter().rposition(|statement| statement.tokens.contains(&at))
    }

    /// The statement and then those around it, outwards.
    pub(crate) fn outwards(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&inner| self.statements[inner].parent)
    }

    pub(crate) fn function_of(&self, index: usize) -> Option<&Statement> {
        self.outwards(index)
            .map(|outer| &self.statements[outer])
            .find(|outer| outer.kind == Kind::Function)
    }

    /// Whether the statement calls the function that it is in.
    pub(crate) fn is_recursive(&self, index: usize) -> bool {
        let statement = &self.statements[index];
        let Some(function) =
            self.function_of(index).filter(|_function| statement.kind != Kind::Function)
        else {
            return false;
        };
        let name = self.function_name(function);
        statement.head.clone().any(|at| self.text(at) == name && self.text(at + 1) == "(")
    }

    /// The statement and those beside it, in order.
    pub(crate) fn siblings(&self, index: usize) -> Vec<usize> {
        (0..self.statements.len())
            .filter(|&other| self.statements[other].parent == self.statements[index].parent)
            .collect()
    }

    pub(crate) fn first_word(&self, index: usize) -> &'a str {
        self.text(self.statements[index].tokens.start)
    }

    /// What an `if`, an `else if` or a loop tests.
    pub(crate) fn condition(&self, statement: &Statement) -> Option<Range<usize>> {
        let keyword = statement
            .head
            .clone()
            .take(2)
            .find(|&at| ["if", "elif", "while", "for"].contains(&self.text(at)))?;
        let inside = keyword + if self.is_python() { 1 } else { 2 }..statement.head.end - 1;
        let tested = if self.text(keyword) == "for" {
            self.split(&inside, &[";"]).get(1)?.clone()
        } else {
            inside
        };
        (!tested.is_empty() && statement.kind != Kind::Simple).then_some(tested)
    }
}
