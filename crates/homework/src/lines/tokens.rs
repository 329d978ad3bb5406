//! A line as numbers, words and symbols.

use crate::text::clean::{is_letter, is_space};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Number(i64),
    /// A decimal, a date or a time of day: digits that are no part of an answer.
    Measure,
    Word,
    Symbol(char),
    /// A file and a rank, both from 1.
    Square(i32, i32),
    /// Taken as data, so that it is not read again as prose.
    Used,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) start: u32,
    pub(super) end: u32,
    /// Whether white space comes before it.
    pub(super) spaced: bool,
}

impl Token {
    pub(super) fn text(self, line: &[char]) -> &[char] {
        &line[self.start as usize..self.end as usize]
    }

    pub(super) fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub(super) fn number(self) -> Option<i64> {
        match self.kind {
            Kind::Number(value) => Some(value),
            _ => None,
        }
    }
}

pub(super) fn symbol(tokens: &[Token], index: usize) -> Option<char> {
    match tokens.get(index)?.kind {
        Kind::Symbol(c) => Some(c),
        _ => None,
    }
}

pub(super) fn split(line: &[char], tokens: &mut Vec<Token>) {
    tokens.clear();
    let mut at = 0;
    while at < line.len() {
        let (start, c) = (at, line[at]);
        at += 1;
        if is_space(c) {
            continue;
        }
        let before = start.checked_sub(1).map_or(' ', |index| line[index]);
        let is_sign = c == '-'
            && digits_at(line, at) > 0
            && matches!(before, ' ' | '\t' | ',' | '[' | '(' | '{' | '|' | ':' | '=');
        let kind = if c.is_ascii_digit() || is_sign {
            let (kind, end) = number(line, start + usize::from(is_sign), is_sign);
            at = end;
            kind
        } else if is_letter(c) {
            at += line[at..].iter().take_while(|&&c| is_letter(c)).count();
            Kind::Word
        } else {
            Kind::Symbol(c)
        };
        tokens.push(Token { kind, start: start as u32, end: at as u32, spaced: is_space(before) });
    }
}

fn digits_at(line: &[char], at: usize) -> usize {
    line.iter().skip(at).take_while(|c| c.is_ascii_digit()).count()
}

pub(super) fn value_of(digits: &[char]) -> i64 {
    digits.iter().fold(0, |value: i64, &digit| {
        value.saturating_mul(10).saturating_add(i64::from(digit as u8 - b'0'))
    })
}

fn number(line: &[char], start: usize, negative: bool) -> (Kind, usize) {
    let end = start + digits_at(line, start);
    let value = value_of(&line[start..end]) * if negative { -1 } else { 1 };
    // The end of the digits that follow the joiner at `at`.
    let joined = |at: usize, joiner: char| {
        let digits = if line.get(at) == Some(&joiner) { digits_at(line, at + 1) } else { 0 };
        (digits > 0).then_some(at + 1 + digits)
    };
    let Some(&joiner @ ('.' | ':' | '-' | '/')) = line.get(end) else {
        return (Kind::Number(value), end);
    };
    let Some(second) = joined(end, joiner) else { return (Kind::Number(value), end) };
    let third = joined(second, joiner);
    let is_last = |at| joined(at, joiner).is_none();
    match (joiner, third) {
        ('.', None) if line[end + 1..second] == ['0'] => (Kind::Number(value), second),
        ('.', None) => (Kind::Measure, second),
        (':', Some(third)) if third - end == 6 && is_last(third) => (Kind::Measure, third),
        ('.' | '-' | '/', Some(third))
            if is_last(third) && (joiner == '.' || end - start == 4 || third - second == 5) =>
        {
            (Kind::Measure, third)
        }
        _ => (Kind::Number(value), end),
    }
}

/// Joins `a` and `1` into a square, where the line reads as squares and not as names like `q1`.
pub(super) fn find_squares(line: &[char], tokens: &mut Vec<Token>) {
    let square = |pair: &[Token]| {
        let [word, rank, ..] = *pair else { return None };
        let ([file] | ['Q' | 'N' | 'K' | 'S', file @ 'a'..='z']) = *word.text(line) else {
            return None;
        };
        let rank = rank.number().filter(|value| !rank.spaced && (1..=26).contains(value))?;
        file.is_ascii_alphabetic().then_some((file as i32 & 31, rank as i32))
    };
    let (mut count, mut files) = (0, 0u32);
    for (file, _) in (0..tokens.len()).filter_map(|index| square(&tokens[index..])) {
        count += 1;
        files |= 1 << file;
    }
    let ends_line = || square(&tokens[tokens.len() - 2..]).is_some();
    // `4x4` and `R1C2` use late letters, which few squares on a line never need.
    let is_short = || count <= 3 && files < 1 << 17 && ends_line();
    if count == 0 || !(files.count_ones() >= 3 || is_short()) {
        return;
    }
    let mut joined = Vec::new();
    let mut index = 0;
    while let Some(&token) = tokens.get(index) {
        let found = square(&tokens[index..]);
        let kind = found.map_or(token.kind, |(file, rank)| Kind::Square(file, rank));
        joined.push(Token { kind, ..token });
        index += 1 + usize::from(found.is_some());
    }
    *tokens = joined;
}

/// `1步 16步 27步` is a row of steps.
pub(super) fn drop_step_units(line: &[char], tokens: &mut Vec<Token>) {
    let is_step = |pair: &[Token]| matches!(pair, [step, unit] if step.number().is_some() && unit.text(line) == ['步']);
    if tokens.len() >= 6 && tokens.chunks(2).all(is_step) {
        tokens.retain(|token| token.number().is_some());
    }
}

/// Whether the tokens begin with a comma and three digits.
pub(super) fn is_thousands(line: &[char], tokens: &[Token]) -> bool {
    matches!(tokens, [comma, group, ..]
        if comma.kind == Kind::Symbol(',') && !group.spaced && group.text(line).len() == 3)
}
