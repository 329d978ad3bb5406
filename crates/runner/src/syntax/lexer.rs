//! Splits a source into tokens. What literals mean is left to each language.

use super::{Compiled, Name, mistake, unsupported};
use program::{Language, Mistake, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    /// With its prefix and its quotes.
    Quoted,
    Sign,
    /// Python's layout.
    Newline,
    Indent,
    Dedent,
    End,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) text: Name,
    pub(crate) span: Span,
    /// The indentation, if this token is the first of its line.
    pub(crate) indent: Option<u32>,
    pub(crate) follows_space: bool,
}

/// The longer first. `>>` is missing, since it also closes two lists of types.
const CURLY_SIGNS: [&str; 23] = [
    "<<=", "...", "->", "++", "--", "<<", "<=", ">=", "==", "!=", "&&", "||", "+=", "-=", "*=",
    "/=", "%=", "&=", "|=", "^=", "::", "##", "#",
];
const PYTHON_SIGNS: [&str; 23] = [
    "<<=", ">>=", "**=", "//=", "...", "->", "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", ":=",
];
const SINGLE_SIGNS: &str = "+-*/%&|^~!<>=?:;,.()[]{}@";
const TAB_STOP: u32 = 8;

struct Lexer<'a> {
    rest: &'a str,
    span: Span,
    language: Language,
}

/// With a `first_line` of 0 the source is a library's, and all its tokens are on line 0.
pub(crate) fn tokenize(source: &str, language: Language, first_line: u32) -> Compiled<Vec<Token>> {
    let mut lexer = Lexer { rest: source, span: Span { line: first_line, column: 1 }, language };
    let mut tokens: Vec<Token> = Vec::new();
    let mut indent = Some(0);
    loop {
        let before = lexer.rest.len();
        lexer.skip_blanks(&mut indent)?;
        let (span, follows_space) = (lexer.span, lexer.rest.len() < before);
        let (kind, length) = lexer.measure()?;
        let text = lexer.take(length).into();
        tokens.push(Token { kind, text, span, indent: indent.take(), follows_space });
        if kind == TokenKind::End {
            return Ok(tokens);
        }
    }
}

impl<'a> Lexer<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        for letter in taken.chars() {
            self.span.column += 1;
            if letter == '\n' {
                self.span.column = 1;
                self.span.line += u32::from(self.span.line > 0);
            }
        }
        self.rest = rest;
        taken
    }

    fn skip_blanks(&mut self, indent: &mut Option<u32>) -> Compiled<()> {
        let is_python = self.language == Language::Python;
        while let Some(letter) = self.rest.chars().next() {
            let length = match letter {
                '\n' => {
                    *indent = Some(0);
                    1
                }
                '\t' => {
                    *indent = indent.map(|width| (width / TAB_STOP + 1) * TAB_STOP);
                    1
                }
                // Code that is copied from a web page has spaces that do not break.
                ' ' | '\u{a0}' => {
                    *indent = indent.map(|width| width + 1);
                    letter.len_utf8()
                }
                '\x0c' | '\x1a' | '\u{feff}' => letter.len_utf8(),
                '\\' if self.rest.starts_with("\\\n") => 2,
                '#' if is_python => self.rest.find('\n').unwrap_or(self.rest.len()),
                '/' if !is_python && self.rest.starts_with("//") => self.comment_length(),
                '/' if !is_python && self.rest.starts_with("/*") => match self.rest[2..].find("*/")
                {
                    Some(end) => end + 4,
                    None => return mistake(self.span, Mistake::UnclosedComment),
                },
                _ => break,
            };
            self.take(length);
        }
        Ok(())
    }

    /// In C, a backslash at its end carries a comment on into the next line.
    fn comment_length(&self) -> usize {
        let is_end =
            |&at: &usize| self.language == Language::Java || !self.rest[..at].ends_with('\\');
        self.rest.match_indices('\n').map(|(at, _)| at).find(is_end).unwrap_or(self.rest.len())
    }

    fn measure(&self) -> Compiled<(TokenKind, usize)> {
        let Some(first) = self.rest.chars().next() else { return Ok((TokenKind::End, 0)) };
        if let Some(plain) = plain_form(first) {
            return mistake(self.span, Mistake::FullWidth { found: first, plain });
        }
        let second_is_digit = self.rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        if first.is_ascii_digit() || (first == '.' && second_is_digit) {
            return Ok((TokenKind::Number, self.number_length()));
        }
        let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '$';
        let word = self.rest.find(|letter| !is_letter(letter)).unwrap_or(self.rest.len());
        if self.rest[word..].starts_with(['"', '\'']) && self.is_prefix(&self.rest[..word])? {
            return Ok((TokenKind::Quoted, self.quoted_length(word)?));
        }
        if word > 0 {
            return Ok((TokenKind::Word, word));
        }
        if "(){}[],;".contains(first) {
            return Ok((TokenKind::Sign, 1));
        }
        let signs = if self.language == Language::Python { PYTHON_SIGNS } else { CURLY_SIGNS };
        match signs.iter().find(|sign| self.rest.starts_with(**sign)) {
            Some(sign) => Ok((TokenKind::Sign, sign.len())),
            None if SINGLE_SIGNS.contains(first) => Ok((TokenKind::Sign, 1)),
            // It is a mistake only if no `#include` or `#if 0` drops it.
            None if first == '\\' => Ok((TokenKind::Sign, 1)),
            None => mistake(self.span, Mistake::StrayCharacter(first)),
        }
    }

    fn is_prefix(&self, word: &str) -> Compiled<bool> {
        if self.language == Language::Python {
            return Ok(word.len() <= 2 && word.chars().all(|letter| "rRfFuUbB".contains(letter)));
        }
        if ["L", "R", "u", "U", "u8"].contains(&word) {
            return unsupported(self.span, &format!("{word}\"…\""));
        }
        Ok(word.is_empty())
    }

    fn number_length(&self) -> usize {
        let bytes = self.rest.as_bytes();
        let is_hex = self.rest.starts_with("0x") || self.rest.starts_with("0X");
        let goes_on = |at: usize| match bytes[at] {
            b'+' | b'-' => !is_hex && bytes[at - 1].eq_ignore_ascii_case(&b'e'),
            b'\'' => {
                self.language == Language::Cpp && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
            }
            byte => byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_',
        };
        (1..bytes.len()).find(|&at| !goes_on(at)).unwrap_or(bytes.len())
    }

    fn quoted_length(&self, prefix: usize) -> Compiled<usize> {
        let bytes = self.rest.as_bytes();
        let triple = [bytes[prefix]; 3];
        let is_triple = bytes[prefix..].starts_with(&triple);
        if is_triple && self.language == Language::Java {
            return unsupported(self.span, "\"\"\"");
        }
        let quote =
            if is_triple && self.language == Language::Python { &triple[..] } else { &triple[..1] };
        let mut at = prefix + quote.len();
        while at < bytes.len() && (bytes[at] != b'\n' || quote.len() == 3) {
            if bytes[at..].starts_with(quote) {
                return Ok(at + quote.len());
            }
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
        let line = self.rest.lines().next().unwrap_or_default();
        match line.chars().enumerate().find(|(_, letter)| "“”‘’".contains(*letter)) {
            Some((offset, found)) => {
                let span = Span { column: self.span.column + offset as u32, ..self.span };
                mistake(span, Mistake::FullWidth { found, plain: char::from(quote[0]) })
            }
            None => mistake(self.span, Mistake::UnclosedText),
        }
    }
}

/// What a Chinese keyboard's punctuation was meant to be.
fn plain_form(letter: char) -> Option<char> {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(letter as u32 - 0xfee0),
        '\u{3000}' => Some(' '),
        '。' => Some('.'),
        '、' => Some(','),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        _ => None,
    }
}
