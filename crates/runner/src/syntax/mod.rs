//! Tokens, and a cursor over them, for all four languages.

mod cursor;
mod lexer;
mod literal;

pub(crate) use cursor::Cursor;
pub use lexer::TokenKind;
pub(crate) use lexer::{Token, tokenize};
pub(crate) use literal::{NumberLiteral, unescape};

use program::{Ending, Limit, Mistake, Problem, Span};
use std::rc::Rc;

pub(crate) type Name = Rc<str>;

/// The error is how the run ends before it has begun.
pub(crate) type Compiled<T> = Result<T, Box<Ending>>;

pub(crate) fn mistake<T>(span: Span, mistake: Mistake) -> Compiled<T> {
    Err(Box::new(Ending::Syntax(Problem { span, mistake })))
}

pub(crate) fn unsupported<T>(span: Span, name: &str) -> Compiled<T> {
    Err(Box::new(Ending::Unsupported { line: span.line, name: name.to_owned() }))
}

pub(crate) fn too_nested<T>(span: Span) -> Compiled<T> {
    Err(Box::new(Ending::Limit { line: span.line, limit: Limit::Nesting }))
}

/// Whether `word` is one of the words of `list`.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    let (word, list) = (word.as_bytes(), list.as_bytes());
    let is_edge = |at: usize| list.get(at).is_none_or(u8::is_ascii_whitespace);
    // This runs for nearly every token, so it looks at first letters before it compares words.
    let is_at = |at: usize| {
        list[at..].starts_with(word) && is_edge(at.wrapping_sub(1)) && is_edge(at + word.len())
    };
    word.first().is_some_and(|first| {
        list.iter().enumerate().any(|(at, letter)| letter == first && is_at(at))
    })
}
