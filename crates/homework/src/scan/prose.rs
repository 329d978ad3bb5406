//! Numbers outside the boards: totals and sizes in prose, and what is left over.

use super::tokens::{self, Kind, Token};
use super::words::{Meaning, after, before, has, meaning, wording};
use super::{Figure, Role, Scanner, Scrap, clean};
use crate::table::HEADING;
use crate::{MAX_SIDE, Puzzle};
use solver::Size;

const DENIALS: &str = "no solution|not exist|no tour|impossible|no valid|not found|not possible\
    |no knight|无解|没有解|不存在|没有找到|未找到|找不到";

impl Scanner {
    /// A prompt that shares its line with the first row of a grid.
    pub(super) fn read_label(&mut self, label: &[char]) {
        let mut tokens = Vec::new();
        tokens::split(label, &mut tokens);
        self.read_prose(label, &tokens, true);
    }

    /// A program's name and flags may give the puzzle and its size, but never an answer.
    pub(super) fn read_console(&mut self, text: &[char]) {
        let (mut tokens, figures) = (Vec::new(), self.sheet.figures.len());
        tokens::split(text, &mut tokens);
        self.read_figures(text, &tokens, &join_thousands(text, &tokens));
        self.sheet.figures.truncate(figures);
        self.sheet.console_lines.push(self.line);
        self.part(HEADING);
    }

    pub(super) fn read_prose(&mut self, line: &[char], tokens: &[Token], has_data: bool) {
        let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
        let words = count(Token::is_word);
        let numbers = join_thousands(line, tokens);
        self.serial = numbers.first().map_or(self.serial, |first| first.0);
        if !has_data {
            self.part(if words + numbers.len() > 0 { HEADING } else { 1 });
        }
        let spelled = |&(_, start, end): &(u64, usize, usize)| {
            (tokens[end - 1].end - tokens[start].start) as usize
        };
        let digits = numbers.iter().map(spelled).sum();
        if !has_data && digits >= 3 && line.iter().filter(|&&c| clean::is_letter(c)).count() <= 1 {
            let value = numbers.iter().map(|number| number.0).max().unwrap_or(0);
            self.sheet.scraps.push(Scrap { line: self.line, digits, value });
        }
        let is_loose = |&&(_, _, end): &&(u64, usize, usize)| {
            tokens.get(end).is_none_or(|next| !matches!(next.kind, Kind::Symbol(':' | ')' | '.')))
        };
        let are_serials =
            has_data && numbers.windows(2).all(|two| two[1].0.wrapping_sub(two[0].0) == 1);
        let loose = if are_serials { 0 } else { numbers.iter().filter(is_loose).count() };
        let debris = loose + count(|token| token.kind == Kind::Measure);
        let is_drawn = !has_data
            && line.windows(2).filter(|two| two[0] == 'Q' && !two[1].is_ascii_digit()).count() > 3
            && !clean::has_word(line);
        if is_drawn || (debris >= 3 + usize::from(!has_data) && debris > words * 2) {
            self.sheet.unread.push(self.line);
        } else if words > 0 {
            self.read_figures(line, tokens, &numbers);
        } else if let ([(value, start, end)], false) = (&numbers[..], has_data) {
            let is_padding = |token: &Token| matches!(token.kind, Kind::Symbol(',' | ';' | '"'));
            if tokens[..*start].iter().chain(&tokens[*end..]).all(is_padding) {
                self.sheet.figures.push(Figure {
                    line: self.line,
                    value: *value,
                    role: Role::Bare,
                });
            }
        } else if let ([(key, ..), (value, ..)], false) = (&numbers[..], has_data) {
            // `8: 92`, or `0: 4`.
            self.sheet.numbers.push(self.line, &[*key, *value].map(|n| n.min(1 << 30) as i32));
        }
    }

    fn read_figures(&mut self, line: &[char], tokens: &[Token], numbers: &[(u64, usize, usize)]) {
        let skeleton = || line.iter().copied().filter(|c| !c.is_ascii_digit());
        if skeleton().eq(self.idle_heading.iter().copied()) {
            return;
        }
        let known = (self.sheet.figures.len(), self.sheet.sizes.len());
        let whole = wording(line, tokens);
        if has(&whole, "queen|皇后") {
            self.sheet.mentions = Some(Puzzle::Queens);
        } else if has(&whole, "knight| tour|horse|马|骑士") {
            self.sheet.mentions = Some(Puzzle::Knight);
        } else if has(&whole, "起点") {
            self.sheet.mentions.get_or_insert(Puzzle::Knight);
        }
        let named = ["四皇后|four queens", "", "六皇后|six queens", "", "八皇后|eight queens"];
        if let Some(at) = named.iter().position(|name| !name.is_empty() && has(&whole, name)) {
            self.sheet.sizes.push((self.line, Size::square(at as u16 + 4)));
        }
        let side = |value: u64| (1..=MAX_SIDE.into()).contains(&value).then_some(value as u16);
        let mut rest = numbers.iter().take(16).peekable();
        while let Some(&(value, start, end)) = rest.next() {
            let (before, after) = (before(line, &tokens[..start]), after(line, &tokens[end..]));
            let follows_size = self.sheet.sizes.len() > known.1;
            if matches!(&after[..], " x " | " * " | " × " | " by " | " 行 ")
                && let Some(&(cols, ..)) = rest.next()
            {
                let size = side(value).zip(side(cols)).map(|(rows, cols)| Size::new(rows, cols));
                self.sheet.sizes.extend(size.map(|size| (self.line, size)));
                continue;
            }
            match meaning(&before, &after, &whole, follows_size) {
                Some(meaning @ (Meaning::Side | Meaning::Input)) => {
                    if matches!(meaning, Meaning::Input) && value > solver::MAX_SIDE.into() {
                        self.sheet.figures.push(Figure {
                            line: self.line,
                            value,
                            role: Role::Vague,
                        });
                    }
                    self.sheet.sizes.extend(side(value).map(|n| (self.line, Size::square(n))));
                }
                Some(Meaning::Figure(role)) => {
                    self.sheet.figures.push(Figure { line: self.line, value, role });
                }
                None => {}
            }
        }
        if has(&whole, DENIALS) && self.sheet.figures.len() == known.0 {
            self.sheet.figures.push(Figure { line: self.line, value: 0, role: Role::Denial });
        }
        if known == (self.sheet.figures.len(), self.sheet.sizes.len()) && !numbers.is_empty() {
            self.idle_heading = skeleton().collect();
        }
    }
}

/// Each number that is left, with the tokens that it spans: 15,720 is one.
fn join_thousands(line: &[char], tokens: &[Token]) -> Vec<(u64, usize, usize)> {
    let mut numbers: Vec<(u64, usize, usize)> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let Some(value) = token.number().and_then(|n| u64::try_from(n).ok()) else { continue };
        match numbers.last_mut() {
            Some((high, _, end)) if *end + 1 == index && is_thousands(line, &tokens[*end..]) => {
                *high = high.saturating_mul(1000).saturating_add(value);
                *end = index + 1;
            }
            _ => numbers.push((value, index, index + 1)),
        }
    }
    numbers
}

/// Whether the tokens begin with a comma and three digits.
pub(super) fn is_thousands(line: &[char], tokens: &[Token]) -> bool {
    matches!(tokens, [comma, group, ..]
        if comma.kind == Kind::Symbol(',') && !group.spaced && group.text(line).len() == 3)
}
