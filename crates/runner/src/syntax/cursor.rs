//! A parser's place in its tokens.

use super::{Compiled, Name, Token, TokenKind, is_among, mistake, too_nested};
use program::{Mistake, Span, limits};
use std::collections::HashSet;

pub(crate) struct Cursor {
    /// The last is `End`.
    tokens: Vec<Token>,
    pub(crate) at: usize,
    pub(crate) depth: usize,
    keywords: HashSet<&'static str>,
    /// A parser that tries one reading and then another could otherwise take for ever.
    moves_left: usize,
}

impl Cursor {
    pub(crate) fn new(tokens: Vec<Token>, keywords: &'static str) -> Self {
        let keywords = keywords.split_whitespace().collect();
        Self { moves_left: 1000 + 30 * tokens.len(), tokens, at: 0, depth: 0, keywords }
    }

    pub(crate) fn ahead(&self, distance: usize) -> &Token {
        &self.tokens[(self.at + distance).min(self.tokens.len() - 1)]
    }

    pub(crate) fn text(&self) -> &str {
        &self.ahead(0).text
    }

    pub(crate) fn kind(&self) -> TokenKind {
        self.ahead(0).kind
    }

    pub(crate) fn span(&self) -> Span {
        self.ahead(0).span
    }

    pub(crate) fn previous(&self) -> &Token {
        &self.tokens[self.at.saturating_sub(1)]
    }

    pub(crate) fn advance(&mut self) -> Token {
        let token = self.ahead(0).clone();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        self.moves_left = self.moves_left.saturating_sub(1);
        token
    }

    pub(crate) fn is(&self, text: &str) -> bool {
        self.text() == text
    }

    pub(crate) fn is_ahead(&self, distance: usize, text: &str) -> bool {
        &*self.ahead(distance).text == text
    }

    pub(crate) fn is_any(&self, list: &str) -> bool {
        is_among(self.text(), list)
    }

    pub(crate) fn eat(&mut self, text: &str) -> bool {
        let is_there = self.is(text);
        if is_there {
            self.advance();
        }
        is_there
    }

    pub(crate) fn eat_any(&mut self, list: &str) -> Option<Name> {
        self.is_any(list).then(|| self.advance().text)
    }

    /// What is missing belongs right after the token before, which may be on an earlier line.
    pub(crate) fn expect(&mut self, text: &str) -> Compiled<()> {
        if self.eat(text) {
            return Ok(());
        }
        let before = self.previous();
        let column = before.span.column + before.text.chars().count() as u32;
        mistake(Span { column, ..before.span }, Mistake::Expected(text.to_owned()))
    }

    /// Whether a list that ends with `close` goes on. The end of the source is a mistake.
    pub(crate) fn goes_on_until(&mut self, close: &str) -> Compiled<bool> {
        if self.kind() == TokenKind::End {
            self.expect(close)?;
        }
        Ok(!self.eat(close))
    }

    /// The comma after an item of a list, which the last item may lack.
    pub(crate) fn comma_unless(&mut self, close: &str) -> Compiled<()> {
        if self.is(close) || self.eat(",") { Ok(()) } else { self.expect(close) }
    }

    pub(crate) fn is_name_ahead(&self, distance: usize) -> bool {
        let token = self.ahead(distance);
        token.kind == TokenKind::Word && !self.keywords.contains(&*token.text)
    }

    pub(crate) fn name(&mut self) -> Compiled<Name> {
        if self.is_name_ahead(0) { Ok(self.advance().text) } else { self.unexpected() }
    }

    pub(crate) fn unexpected<T>(&self) -> Compiled<T> {
        match self.kind() {
            TokenKind::Indent | TokenKind::Dedent => mistake(self.span(), Mistake::Indentation),
            TokenKind::End | TokenKind::Newline => {
                mistake(self.previous().span, Mistake::Unexpected(String::new()))
            }
            _ => mistake(self.span(), Mistake::Unexpected(self.text().to_owned())),
        }
    }

    /// Goes one level deeper, and returns the depth to go back to.
    pub(crate) fn nest(&mut self) -> Compiled<usize> {
        self.depth += 1;
        if self.depth > limits::NESTING || self.moves_left == 0 {
            return too_nested(self.span());
        }
        Ok(self.depth - 1)
    }

    /// How far ahead the token is that follows the bracket `distance` ahead and its contents.
    pub(crate) fn past_brackets(&self, mut distance: usize) -> usize {
        let mut open = 0;
        loop {
            let token = self.ahead(distance);
            match &*token.text {
                "(" | "[" | "{" => open += 1,
                ")" | "]" | "}" => open -= 1,
                _ => {}
            }
            distance += 1;
            if open <= 0 || token.kind == TokenKind::End {
                return distance;
            }
        }
    }

    /// The names inside the bracket that comes next, each once.
    pub(crate) fn words_in_brackets(&self) -> Vec<Name> {
        self.words_between(self.at, self.at + self.past_brackets(0))
    }

    pub(crate) fn words_between(&self, start: usize, end: usize) -> Vec<Name> {
        let tokens =
            self.tokens.iter().take(end).skip(start).filter(|token| token.kind == TokenKind::Word);
        let mut words: Vec<Name> = tokens.map(|token| token.text.clone()).collect();
        words.sort();
        words.dedup();
        words
    }

    pub(crate) fn skip_brackets(&mut self) {
        for _ in 0..self.past_brackets(0) {
            self.advance();
        }
    }
}
