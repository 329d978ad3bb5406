//! Lines that are rows of a drawn board.

use super::tokens::value_of;
use crate::tally::Tally;
use crate::text::clean::{has_word, is_closer, is_letter, is_opener, is_space};

/// A cell is a character. One that holds a number is negative.
pub(crate) const fn number_cell(number: i32) -> i32 {
    -1 - number
}

pub(crate) fn as_number(cell: i32) -> Option<i32> {
    if cell < 0 { Some(-1 - cell) } else { None }
}

pub(crate) const BLANK: i32 = ' ' as i32;

/// One row of a picture. Its cells are empty where the squares cannot be told apart.
pub(super) struct DrawnRow {
    pub(super) cells: Vec<i32>,
    pub(super) ends_board: bool,
}

/// Glyphs that mean a queen wherever they stand.
pub(crate) fn is_queen(cell: i32) -> bool {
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

pub(crate) fn is_padding(c: char) -> bool {
    is_space(c) || is_quote(c) || is_opener(c) || is_closer(c) || matches!(c, ',' | ';' | '|')
}

pub(super) fn trimmed(mut text: &[char], drop: impl Fn(char) -> bool) -> &[char] {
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
    if c.is_ascii_digit() { number_cell(c as i32 - '0' as i32) } else { c as i32 }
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
        _ if is_number(text) => Some(number_cell(value_of(text).min(1 << 24) as i32)),
        // `Qa2` is a square.
        [_, 'a'..='z', '1'..='9'] => None,
        [a, b] | [a, b, _] if is_queen(a as i32) || is_queen(b as i32) => Some('Q' as i32),
        [first, ..] if text.len() <= 3 && text.iter().all(|&c| c == first) => Some(first as i32),
        _ if spells("true") => Some(number_cell(1)),
        _ if spells("false") => Some(number_cell(0)),
        _ if spells("none") || spells("null") => Some('.' as i32),
        _ => None,
    }
}

/// Whether the cells are few kinds of glyph, and not a word or a row of numbers.
fn is_drawing(cells: &[i32], is_spelled: bool) -> bool {
    let kinds = Tally::of(cells.iter().copied()).0;
    let glyphs = || kinds.iter().filter_map(|&(cell, _)| char::from_u32(cell as u32));
    let letters = glyphs().filter(|&c| is_letter(c)).count();
    let kinds_of_number = kinds.len() - glyphs().count();
    let numbers = cells.iter().filter(|&&cell| as_number(cell).is_some()).count();
    let has_queen = cells.iter().any(|&cell| is_queen(cell));
    // `92,,,` is a count in a spreadsheet.
    let is_padded_number = cells.len() > 1
        && as_number(cells[0]) > Some(1)
        && cells[1..].iter().all(|&cell| cell == BLANK);
    let has_few_numbers = numbers * 2 < cells.len()
        || (kinds_of_number == 1 && numbers > 1 && numbers * 2 == cells.len())
        || (kinds_of_number <= 2 && numbers >= 3);
    let has_twins = kinds.len() < cells.len();
    ((cells.len() >= 3 && has_twins) || (has_queen && numbers == 0))
        && (glyphs().count() > 0 || is_spelled)
        && glyphs().count() <= 4
        && letters <= 2 + usize::from(has_queen)
        && kinds.len() < Tally::MOST_KINDS
        && has_few_numbers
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

/// The rows of boards in chess's own notation, `1Q2/3Q/Q3/2Q1`.
pub(super) fn fen_rows(line: &[char]) -> Option<Vec<DrawnRow>> {
    let is_fen = |chunk: &&[char]| {
        chunk.iter().all(|&c| c.is_ascii_digit() || matches!(c, 'Q' | 'q' | '/' | '.'))
            && chunk.iter().filter(|&&c| c == '/').count() >= 3
            && chunk.iter().any(|&c| is_queen(c as i32))
    };
    if !line.contains(&'/') {
        return None;
    }
    let mut rows = Vec::new();
    for fen in line.split(|&c| is_padding(c) || c == ':').filter(is_fen) {
        for rank in fen.split(|&c| c == '/').filter(|rank| !rank.is_empty()) {
            let mut cells = Vec::new();
            for run in rank.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
                if is_number(run) {
                    cells.resize(cells.len() + value_of(run).min(32) as usize, '.' as i32);
                } else {
                    cells.push(run[0] as i32);
                }
            }
            rows.push(DrawnRow { cells, ends_board: false });
        }
        end_board(&mut rows);
    }
    if rows.is_empty() { None } else { Some(rows) }
}

/// One row, or the rows of whole boards as JSON or Python prints them. `None` for any other line.
pub(super) fn rows(line: &[char]) -> Option<Vec<DrawnRow>> {
    match split_rows(line) {
        Some(rows) if !rows.is_empty() => Some(rows),
        _ if is_sketch(line) => Some(vec![DrawnRow { cells: Vec::new(), ends_board: false }]),
        _ => None,
    }
}

/// A few kinds of mark among spaces, perhaps beside the row's number: `3     X`.
fn is_sketch(line: &[char]) -> bool {
    let marks = trimmed(line, |c| is_padding(c) || c.is_ascii_digit());
    let numbers = line.split(|c| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let kinds = Tally::of(marks.iter().filter(|&&c| !is_padding(c)).map(|&c| c as i32)).0;
    let is_mark =
        |&c: &char| !c.is_ascii_digit() && (c.is_ascii() || !is_letter(c) || is_queen(c as i32));
    let has_label = numbers.clone().next().is_some();
    // `a1` is a square, and `0 - 4` is two numbers.
    let is_set_off = line.windows(2).all(|two| {
        two[0].is_ascii_digit() == two[1].is_ascii_digit()
            || is_padding(two[0])
            || is_padding(two[1])
    });
    let is_labelled = line.iter().find(|&&c| !is_padding(c)).is_some_and(char::is_ascii_digit)
        && numbers.clone().all(|digits| Some(digits) == numbers.clone().next())
        && numbers.count() <= 1 + usize::from(marks.iter().any(|&c| is_queen(c as i32)))
        && is_set_off;
    (1..=4).contains(&kinds.len())
        && marks.iter().all(is_mark)
        && !has_word(marks)
        && (!has_label || is_labelled)
}

fn end_board(rows: &mut [DrawnRow]) {
    if let Some(last) = rows.last_mut() {
        last.ends_board = true;
    }
}

fn split_rows(line: &[char]) -> Option<Vec<DrawnRow>> {
    let mut rows = Vec::new();
    // `[ ][Q][ ][ ]`
    if line.windows(3).filter(|three| is_opener(three[0]) && is_closer(three[2])).count() >= 3 {
        let mut cells = Vec::new();
        for text in trimmed(line, is_space).split_inclusive(|&c| is_closer(c)) {
            let inside = text.iter().position(|&c| is_opener(c)).unwrap_or(0);
            cells.push(cell(trimmed(&text[inside..], is_padding))?);
        }
        add_row(&mut rows, cells, false)?;
        return Some(rows);
    }
    for part in line.split_inclusive(|&c| is_closer(c)) {
        let opener = part.iter().rposition(|&c| is_opener(c));
        let (outside, inside) = part.split_at(opener.map_or(0, |at| at + 1));
        if !outside.iter().all(|&c| is_padding(c) || c.is_ascii_digit() || c == '.') {
            return None;
        }
        let words: Vec<&[char]> =
            inside.split(|&c| is_padding(c)).filter(|word| !word.is_empty()).collect();
        if words.is_empty() && (part.len() < line.len() || inside.len() < 3) {
            if part.last().is_some_and(|&c| is_closer(c)) {
                end_board(&mut rows);
            }
        } else if words.iter().all(|word| cell(word).is_some()) {
            let is_spelled = words.iter().any(|word| word.len() > 3 && is_letter(word[0]));
            add_row(&mut rows, cells_of(inside, &words), is_spelled)?;
        } else {
            add_word_rows(&mut rows, &words, opener.is_some() || inside.contains(&','))?;
        }
    }
    Some(rows)
}

/// `None` if the cells are no drawing.
fn add_row(rows: &mut Vec<DrawnRow>, cells: Vec<i32>, is_spelled: bool) -> Option<()> {
    if !is_drawing(&cells, is_spelled) {
        return None;
    }
    rows.push(DrawnRow { cells, ends_board: false });
    Some(())
}

/// Each word is a whole row, and a number beside it is the row's label.
fn add_word_rows(rows: &mut Vec<DrawnRow>, words: &[&[char]], is_list: bool) -> Option<()> {
    let is_label =
        |word: &[char]| word.len() <= 2 && is_number(word.strip_suffix(&['.']).unwrap_or(word));
    let drawn: Vec<&[char]> = words.iter().copied().filter(|word| !is_label(word)).collect();
    let width = drawn.first()?.len();
    let is_board = is_list || drawn.len() == width;
    let is_odd = |word: &&[char]| word.len() < 3 || (!is_board && word.len() != width);
    if words.len() > drawn.len() + 2 || drawn.iter().any(is_odd) {
        return None;
    }
    let first = rows.len();
    for word in &drawn {
        add_row(rows, word.iter().map(|&c| glyph(c)).collect(), false)?;
    }
    if !is_board {
        // Boards side by side.
        let cells = rows.drain(first..).flat_map(|row| row.cells).collect();
        rows.push(DrawnRow { cells, ends_board: false });
    } else if drawn.len() > 1 {
        end_board(rows);
    }
    Some(())
}

/// The squares of one row, in which each word is a square.
fn cells_of(text: &[char], words: &[&[char]]) -> Vec<i32> {
    if let Some(cells) = delimited_cells(text) {
        return cells;
    }
    match words {
        [only] => only.iter().map(|&c| glyph(c)).collect(),
        _ => words.iter().filter_map(|word| cell(word)).collect(),
    }
}

/// Between bars, commas or tabs, a square may be blank.
fn delimited_cells(text: &[char]) -> Option<Vec<i32>> {
    let count = |wanted: char| text.iter().filter(|&&c| c == wanted).count();
    let delimiter = ['|', ',', ';', '\t'].into_iter().find(|&c| count(c) >= 3)?;
    let mut fields: Vec<&[char]> = text.split(|&c| c == delimiter).collect();
    // In `| X ||   |`, each square has bars of its own.
    if delimiter == '|' && fields.iter().step_by(2).all(|field| field.is_empty()) {
        fields.retain(|field| !field.is_empty());
        return fields.iter().map(|field| cell(trimmed(field, is_padding))).collect();
    }
    let mut cells = Vec::new();
    for field in fields {
        cells.push(cell(trimmed(field, is_padding))?);
    }
    // Beyond the outer bars lies no square, nor after the last comma of a row without blanks.
    let has_inner_blank = cells[1..cells.len() - 1].contains(&BLANK);
    let bare = trimmed(text, is_space);
    if bare.last() == Some(&'|') || !has_inner_blank {
        cells.pop_if(|last| *last == BLANK);
        if cells[0] == BLANK && (bare.first() == Some(&'|') || !has_inner_blank) {
            cells.remove(0);
        }
    }
    Some(cells)
}
