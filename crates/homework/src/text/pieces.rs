//! The text as the program wrote it: a list that was broken over lines is joined again, and a very
//! long line comes in pieces, so that it costs no more than the same boards on many lines.

use super::clean::{self, has_word, is_closer, is_opener, is_space};

/// A line is cut at the first good place after this many bytes.
const PIECE_BYTES: usize = 16 << 10;
const CONSOLE_WIDTHS: [usize; 4] = [80, 100, 120, 132];

pub(crate) struct Piece<'a> {
    pub(crate) line: u32,
    pub(crate) text: &'a [char],
    /// Whether it goes on with a run of numbers that the piece before it began.
    pub(crate) goes_on: bool,
}

pub(crate) fn each(text: &str, take: &mut dyn FnMut(Piece)) {
    let widest = clean::lines(text).map(str::len).max().unwrap_or(0);
    let mut held = Held { take, line: 1, text: Vec::new(), goes_on: false, is_open: false };
    let mut next = Vec::new();
    let mut last_line = "";
    for (line, number) in clean::lines(text).zip(1..) {
        let (first, mut rest) = cut(line);
        next.clear();
        clean::append(first, &mut next);
        let is_wrapped = last_line.len() == widest && was_wrapped(last_line, line);
        if number > 1 && !is_wrapped {
            held.start_line(number, &next);
        }
        held.add(&next);
        while !rest.is_empty() {
            let (piece, after) = cut(rest);
            held.hand_over();
            held.goes_on = !piece.starts_with(is_opener);
            next.clear();
            clean::append(piece, &mut next);
            held.add(&next);
            rest = after;
        }
        last_line = line;
    }
    held.hand_over();
}

/// The piece that is being put together.
struct Held<'a> {
    take: &'a mut dyn FnMut(Piece),
    line: u32,
    text: Vec<char>,
    goes_on: bool,
    /// Whether it ends inside a list.
    is_open: bool,
}

impl Held<'_> {
    fn start_line(&mut self, line: u32, text: &[char]) {
        let first = text.iter().copied().find(|&c| !is_space(c));
        let is_same_list = self.is_open && first.is_some_and(|c| !is_opener(c)) && !has_word(text);
        if !is_same_list {
            self.hand_over();
            self.line = line;
            self.goes_on = false;
            self.is_open = false;
        } else if self.text.len() > PIECE_BYTES {
            self.hand_over();
            self.goes_on = true;
        } else {
            self.text.push(' ');
        }
    }

    fn add(&mut self, text: &[char]) {
        self.text.extend_from_slice(text);
        if let Some(last) = text.iter().rposition(|&c| is_opener(c) || is_closer(c)) {
            self.is_open = is_opener(text[last]) && text[last] != '<' && !has_word(&text[last..]);
        }
    }

    fn hand_over(&mut self) {
        (self.take)(Piece { line: self.line, text: &self.text, goes_on: self.goes_on });
        self.text.clear();
    }
}

/// Cuts between two lists, or else between two numbers.
fn cut(line: &str) -> (&str, &str) {
    if line.len() < 3 * PIECE_BYTES {
        return (line, "");
    }
    let window = &line.as_bytes()[PIECE_BYTES..2 * PIECE_BYTES];
    let find = |test: fn(char) -> bool| window.iter().position(|&byte| test(byte.into()));
    let place = find(is_opener).or_else(|| find(|c| is_space(c) || c == ',')).unwrap_or(0);
    line.split_at(line.floor_char_boundary(PIECE_BYTES + place))
}

/// Whether a console broke the text's widest line, in a list or in a number.
fn was_wrapped(line: &str, next: &str) -> bool {
    if !CONSOLE_WIDTHS.contains(&line.len()) {
        return false;
    }
    if line.contains(['[', '(']) {
        return !line.ends_with([']', ')']) || next.starts_with([',', ']', ')']);
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let numbers: Vec<usize> =
        line.split(|c| !is_digit(c)).filter_map(|word| word.parse().ok()).collect();
    let largest = numbers.iter().copied().max().unwrap_or(0);
    let is_whole_list = largest == numbers.len() || largest + 1 == numbers.len();
    let is_in_a_row = !line.starts_with(' ') && largest < 2 * numbers.len();
    line.ends_with(is_digit) && next.starts_with(is_digit) && is_in_a_row && !is_whole_list
}
