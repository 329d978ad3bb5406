//! A source's tokens with their places in its text, for those who edit it.

use crate::syntax::{TokenKind, tokenize};
use program::Language;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct SourceToken {
    pub kind: TokenKind,
    pub bytes: Range<usize>,
    pub line: u32,
    /// The indentation, if this token is the first of its line.
    pub indent: Option<u32>,
}

/// There are none if the source has a character that belongs to no token.
pub fn tokens(source: &str, language: Language) -> Vec<SourceToken> {
    // Every byte keeps its place, whatever ends the lines.
    let text = source.replace("\r\n", " \n").replace('\r', "\n");
    let (mut letters, mut place) = (text.char_indices().peekable(), (1, 1));
    let mut found = Vec::new();
    for token in tokenize(&text, language, 1).unwrap_or_default() {
        while place < (token.span.line, token.span.column)
            && let Some((_, letter)) = letters.next()
        {
            place = if letter == '\n' { (place.0 + 1, 1) } else { (place.0, place.1 + 1) };
        }
        if let Some(&(start, _)) = letters.peek() {
            let bytes = start..start + token.text.len();
            found.push(SourceToken {
                kind: token.kind,
                bytes,
                line: token.span.line,
                indent: token.indent,
            });
        }
    }
    found
}
