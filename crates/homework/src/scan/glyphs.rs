//! Lines that are rows of a drawn board.

use super::clean::{has_word, is_closer, is_letter, is_opener, is_space};
use super::labels::{after_label, is_heading};
use super::tokens::value_of;
use super::{Family, Scanner};
use crate::table::{Tally, commonest};

/// A cell is a character, or this plus a number.
pub(crate) const NUMBER: i32 = 0x20_0000;
pub(crate) const BLANK: i32 = ' ' as i32;
const KNOWN_ROWS: usize = 32;

/// Glyphs that mean a queen wherever they stand.
#[inline(always)]
pub(crate) fn is_queen(cell: i32) -> bool {
    // Most cells are `.`, `*` or `-`, which the first test settles.
    cell >= 'Q' as i32 && is_queen_glyph(cell)
}

fn is_queen_glyph(cell: i32) -> bool {
    matches!(char::from_u32(cell as u32), Some('Q' | 'q' | '♛' | '♕' | '👑' | '👸' | '后' | '皇'))
}

/// A border or a line between rows: `+---+---+`, `|---|---|`, `├───┼───┤`.
pub(super) fn is_frame(line: &[char]) -> bool {
    let is_box = |c: char| matches!(c, '─'..='╿');
    if !line.iter().all(|&c| is_box(c) || matches!(c, '+' | '-' | '=' | '|' | ':' | ' ' | '\t')) {
        return false;
    }
    let joints = line.iter().filter(|&&c| c == '+').count();
    let has = |pair: [char; 2]| line.windows(2).any(|two| two == pair);
    line.iter().any(|&c| is_box(c))
        || (joints >= 2 && (has(['+', '-']) || has(['+', '='])) && !has(['+', '+']))
        || (line.contains(&'|') && has(['-', '-']) && joints == 0)
}

fn is_quote(c: char) -> bool {
    c == '"' || c == '\''
}

pub(super) fn is_padding(c: char) -> bool {
    is_space(c) || is_quote(c) || is_opener(c) || is_closer(c) || matches!(c, ',' | ';' | '|')
}

pub(super) fn trimmed(mut text: &[char], drop: fn(char) -> bool) -> &[char] {
    while let [first, rest @ ..] = text
        && drop(*first)
    {
        text = rest;
    }
    while let [rest @ .., last] = text
        && drop(*last)
    {
        text = rest;
    }
    text
}

fn glyph(c: char) -> i32 {
    if c.is_ascii_digit() { NUMBER + (c as i32 - '0' as i32) } else { c as i32 }
}

pub(super) fn is_number(text: &[char]) -> bool {
    !text.is_empty() && text.iter().all(char::is_ascii_digit)
}

/// The one cell that a few characters stand for: `Q`, `--`, `#Q#`, `12`, `True`.
fn cell(text: &[char]) -> Option<i32> {
    let spells = |word: &str| text.iter().map(char::to_ascii_lowercase).eq(word.chars());
    match *text {
        [] => Some(BLANK),
        [only] => Some(glyph(only)),
        _ if is_number(text) => Some(NUMBER + value_of(text).min(NUMBER.into()) as i32),
        // `Qa2` is a square.
        [_, 'a'..='z', '1'..='9'] => None,
        [a, b] | [a, b, _] if is_queen(a as i32) || is_queen(b as i32) => Some('Q' as i32),
        [first, ..] if text.len() <= 3 && text.iter().all(|&c| c == first) => Some(first as i32),
        _ if spells("true") => Some(NUMBER + 1),
        _ if spells("false") => Some(NUMBER),
        _ if spells("none") || spells("null") => Some('.' as i32),
        _ => None,
    }
}

/// Whether the cells are few kinds of glyph, and not a word or a row of numbers.
fn is_drawing(cells: &[i32], is_spelled: bool) -> bool {
    let mut tally = Tally::default();
    cells.iter().for_each(|&cell| tally.add(cell as usize));
    let (mut glyphs, mut letters, mut numbers, mut numbered) = (0, 0, 0, 0);
    for &(cell, count) in &tally.0 {
        match char::from_u32(cell as u32) {
            Some(c) => (glyphs, letters) = (glyphs + 1, letters + usize::from(is_letter(c))),
            None => (numbers, numbered) = (numbers + 1, numbered + count),
        }
    }
    let has_queen = cells.iter().any(|&cell| is_queen(cell));
    let is_padded_number =
        tally.count(BLANK as usize) + 1 == cells.len() && cells[0] > NUMBER + 1 && cells.len() > 1;
    let few_numbers = numbered * 2 < cells.len()
        || (numbers == 1 && numbered > 1 && numbered * 2 == cells.len())
        || (numbers <= 2 && numbered >= 3);
    let has_twins = tally.0.len() < cells.len();
    ((cells.len() >= 3 && has_twins) || (has_queen && numbers == 0))
        && (glyphs > 0 || is_spelled)
        && glyphs <= 4
        && letters <= 2 + usize::from(has_queen)
        && tally.0.len() < 64
        && few_numbers
        && !is_padded_number
}

/// A row with a queen in it, less the `(2, 5)` beside it that says again where she is.
pub(super) fn without_square(line: &[char]) -> &[char] {
    let Some((&')', inner)) = trimmed(line, is_space).split_last() else { return line };
    let Some(at) = inner.iter().rposition(|&c| c == '(') else { return line };
    let (row, square) = (&inner[..at], &inner[at + 1..]);
    let numbers = square.split(|&c| c == ',').map(|number| is_number(trimmed(number, is_space)));
    let is_row = row.iter().any(|&c| is_queen(c as i32))
        && row.iter().filter(|&&c| !is_space(c)).count() >= 4
        && !row.iter().any(|&c| c.is_ascii_digit() || is_opener(c))
        && !has_word(row);
    if is_row && numbers.eq([true, true]) { row } else { line }
}

impl Scanner {
    pub(super) fn read_fen(&mut self, line: &[char]) -> bool {
        let is_fen = |chunk: &&[char]| {
            chunk.iter().all(|&c| c.is_ascii_digit() || matches!(c, 'Q' | 'q' | '/' | '.'))
                && chunk.iter().filter(|&&c| c == '/').count() >= 3
                && chunk.iter().any(|&c| is_queen(c as i32))
        };
        if !line.contains(&'/') {
            return false;
        }
        let mut found = false;
        for fen in line.split(|&c| is_padding(c) || c == ':').filter(is_fen) {
            found = true;
            for rank in fen.split(|&c| c == '/') {
                let mut cells = Vec::new();
                for run in rank.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
                    let empty = if is_number(run) { value_of(run).min(32) as usize } else { 0 };
                    cells.resize(cells.len() + empty, '.' as i32);
                    cells.extend((!is_number(run)).then_some(run[0] as i32));
                }
                if !cells.is_empty() {
                    self.push(Family::Glyphs, &cells);
                }
            }
            self.part(1);
        }
        found
    }

    pub(super) fn read_glyphs(&mut self, line: &[char]) -> bool {
        let is_plain = |&c: &char| c.is_ascii_digit() || c == ' ';
        if is_heading(line) || line.iter().all(is_plain) {
            return false;
        }
        let mut cells = std::mem::take(&mut self.cells);
        cells.clear();
        if let Some((_, known)) = self.known_rows.iter().find(|(text, _)| text == line) {
            cells.extend(known);
            self.push(Family::Glyphs, &cells);
            self.part(0);
            self.cells = cells;
            return true;
        }
        let (label, body) = line.split_at(after_label(line));
        // Where each row ends, and whether a board ends with it.
        let mut ends = Vec::new();
        if self.is_sparse {
            sparse_row(body, &mut cells, &mut ends);
        } else if split_rows(body, &mut cells, &mut ends).is_none() {
            ends.clear();
        }
        if label.is_empty() && ends == [(cells.len(), false)] && self.known_rows.len() < KNOWN_ROWS
        {
            self.known_rows.push((line.to_vec(), cells.clone()));
        }
        let mut start = 0;
        for &(end, ends_board) in &ends {
            if start == 0 && has_word(label) {
                self.read_label(label);
            }
            self.push(Family::Glyphs, &cells[start..end]);
            self.part(ends_board.into());
            start = end;
        }
        if ends.is_empty() && !has_word(line) {
            let glyphs = || body.iter().filter(|&&c| !is_padding(c)).map(|&c| glyph(c) as usize);
            let usual = commonest(&mut glyphs());
            if glyphs().filter(|&glyph| glyph == usual).count() >= 3 && usual < NUMBER as usize {
                self.sheet.smudged.push((self.line, usual as i32));
            }
        }
        self.cells = cells;
        !ends.is_empty()
    }
}

/// Every character is a cell, the spaces too. Frames and row numbers are blanked.
fn sparse_row(body: &[char], cells: &mut Vec<i32>, ends: &mut Vec<(usize, bool)>) {
    let is_furniture = |c: char| is_padding(c) || c.is_ascii_digit();
    cells.extend(body.iter().map(|&c| if is_furniture(c) { BLANK } else { c as i32 }));
    cells.resize(cells.len().max(3), BLANK);
    let has_digits = trimmed(body, is_furniture).iter().any(char::is_ascii_digit);
    if is_drawing(cells, false) && !has_digits && cells.iter().any(|&cell| cell != BLANK) {
        ends.push((cells.len(), false));
    }
}

/// One row, or the rows of whole boards as JSON or Python prints them. `None` for any other line.
fn split_rows(body: &[char], cells: &mut Vec<i32>, ends: &mut Vec<(usize, bool)>) -> Option<()> {
    let boxed = body.windows(3).filter(|w| is_opener(w[0]) && is_closer(w[2])).count();
    if boxed >= 3 {
        for text in trimmed(body, is_space).split_inclusive(|&c| is_closer(c)) {
            let inside = text.iter().position(|&c| is_opener(c)).unwrap_or(0);
            cells.push(cell(trimmed(&text[inside..], is_padding))?);
        }
        ends.push((cells.len(), false));
        return is_drawing(cells, false).then_some(());
    }
    for part in body.split_inclusive(|&c| is_closer(c)) {
        let opener = part.iter().rposition(|&c| is_opener(c));
        let (outside, inside) = part.split_at(opener.map_or(0, |at| at + 1));
        if !outside.iter().all(|&c| is_padding(c) || c.is_ascii_digit() || c == '.') {
            return None;
        }
        if inside.iter().all(|&c| is_padding(c)) && (part.len() < body.len() || inside.len() < 3) {
            if let Some((_, ends_board)) = ends.last_mut() {
                *ends_board |= part.last().is_some_and(|&c| is_closer(c));
            }
        } else {
            split_list(inside, opener.is_some(), cells, ends)?;
        }
    }
    Some(())
}

fn split_list(
    text: &[char],
    is_bracketed: bool,
    cells: &mut Vec<i32>,
    ends: &mut Vec<(usize, bool)>,
) -> Option<()> {
    let start = cells.len();
    let words = || text.split(|&c| is_padding(c)).filter(|word| !word.is_empty());
    if words().any(|word| cell(word).is_none()) {
        // Each word is a whole row, and a number beside it is the row's label.
        let rows = || words().filter(|word| word.len() > 2 || !is_number(trimmed_dot(word)));
        let width = rows().next()?.len();
        let is_board = is_bracketed || rows().count() == width || text.contains(&',');
        let labels = words().count() - rows().count();
        if labels > 2 || rows().any(|row| row.len() < 3 || (!is_board && row.len() != width)) {
            return None;
        }
        for row in rows() {
            let first = cells.len();
            cells.extend(row.iter().map(|&c| glyph(c)));
            is_drawing(&cells[first..], false).then_some(())?;
            ends.extend(is_board.then_some((cells.len(), false)));
        }
        match ends.last_mut() {
            Some((_, ends_board)) if is_board => *ends_board = rows().count() > 1,
            _ => ends.push((cells.len(), false)),
        }
        return Some(());
    }
    let count = |wanted: char| text.iter().filter(|&&c| c == wanted).count();
    let delimiter = ['|', ',', ';', '\t'].into_iter().find(|&c| count(c) >= 3);
    let fields = || text.split(|&c| Some(c) == delimiter).map(|field| trimmed(field, is_padding));
    if delimiter.is_some() && fields().all(|field| cell(field).is_some()) {
        cells.extend(fields().filter_map(cell));
        // Beyond the outer pipes lies no square, nor after the last comma of a row without blanks.
        let inner_blank = cells[start + 1..cells.len() - 1].contains(&BLANK);
        let is_framed =
            delimiter == Some('|') && text.iter().rfind(|&&c| !is_space(c)) == Some(&'|');
        if is_framed || !inner_blank {
            cells.pop_if(|last| *last == BLANK);
            if cells[start] == BLANK
                && (!inner_blank || text.iter().find(|&&c| !is_space(c)) == Some(&'|'))
            {
                cells.remove(start);
            }
        }
    } else if let (Some(word), 1) = (words().next(), words().count()) {
        cells.extend(word.iter().map(|&c| glyph(c)));
    } else {
        cells.extend(words().filter_map(cell));
    }
    ends.push((cells.len(), false));
    is_drawing(&cells[start..], words().any(|word| word.len() > 3 && is_letter(word[0])))
        .then_some(())
}

fn trimmed_dot(word: &[char]) -> &[char] {
    word.strip_suffix(&['.']).unwrap_or(word)
}
