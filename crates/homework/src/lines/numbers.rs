//! Runs of numbers and squares within a line.

use super::labels::is_label;
use super::neighbours::is_arrangement;
use super::sheet::{EMPTY, Family, LEFT_OPEN, Role, Sheet};
use super::tokens::{Kind, Token, is_thousands, symbol};
use super::words;
use crate::text::clean::{is_closer, is_opener};

/// Larger than any position or step, and small enough for arithmetic on it not to overflow.
const HUGE: i64 = 1 << 24;

/// Neighbouring numbers with no bracket between them.
#[derive(Default)]
struct Group {
    /// The token of each number, and the symbol that parts it from the one before.
    items: Vec<(usize, char)>,
    is_bracketed: bool,
    /// A bracket around several groups closes after it.
    ends_board: bool,
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '-' | '→' | '/' | '"' | '\'' | '.' | '—' | '~' | '&' | '。')
}

/// Whether the symbol stands for an unvisited square, or for a row that has no queen yet.
fn is_hole(tokens: &[Token], index: usize, depth: usize) -> bool {
    let before = index.checked_sub(1).map(|before| tokens[before].kind);
    let next = tokens.get(index + 1);
    match symbol(tokens, index) {
        Some('_' | '?') => {
            let is_apart =
                tokens[index].spaced || !matches!(before, Some(Kind::Word | Kind::Number(_)));
            before != Some(Kind::Word) && is_apart && !next.is_some_and(Token::is_word)
        }
        // A full stop may end a list.
        Some('.') if before == Some(Kind::Symbol(',')) => false,
        Some('.' | '*' | '·') => {
            depth == 0
                && (tokens[index].spaced || index == 0)
                && next.is_none_or(|next| next.spaced)
        }
        _ => false,
    }
}

/// Makes one group of `[1][5][8][6]` or `[0][1] [1][3]`, after any serial number.
fn join_cells(tokens: &[Token], run: &mut Vec<Group>) {
    let serials = usize::from(run.first().is_some_and(|group| !group.is_bracketed));
    let cells = &run[serials..];
    if run.iter().any(|group| group.items.len() > 1) || cells.iter().any(|cell| !cell.is_bracketed)
    {
        return;
    }
    let item = |cell: &Group| match cell.items[0] {
        (index, ' ') if tokens[index - 1].spaced && symbol(tokens, index - 1).is_some() => {
            (index, ';')
        }
        item => item,
    };
    let items: Vec<_> = cells.iter().map(item).collect();
    if items.len() >= 3 || matches!(items[..], [_, (_, ' ')]) {
        *run = vec![Group { items, is_bracketed: true, ends_board: false }];
    }
}

/// Takes the rows out of the line, and marks their tokens as used. Whether there were any.
pub(super) fn read(sheet: &mut Sheet, line: &[char], tokens: &mut [Token], goes_on: bool) -> bool {
    let numbers = tokens.iter().filter(|token| token.number().is_some()).count();
    let has_words = tokens.iter().any(Token::is_word);
    let is_link = |c: char| c == ':' || (c == '=' && !has_words);
    let colons =
        (0..tokens.len()).filter(|&index| symbol(tokens, index).is_some_and(is_link)).count();
    let is_short = |token: &Token| token.number().is_none() || token.end - token.start < 4;
    // `{0: 4, 1: 7, …}`
    let is_map =
        colons >= 4 && numbers >= colons && numbers / 2 <= colons && tokens.iter().all(is_short);
    let mut run: Vec<Group> = Vec::new();
    let mut group = Group::default();
    let (mut depth, mut parting, mut has_data) = (0, ' ', false);
    for index in 0..=tokens.len() {
        let kind = tokens.get(index).map_or(Kind::Used, |token| token.kind);
        let is_first = group.items.is_empty() && run.is_empty();
        let is_item = match kind {
            Kind::Number(_) if is_map => true,
            Kind::Number(_) => {
                !is_label(line, tokens, index, is_first, depth)
                    && !words::has_unit(line, &tokens[index + 1..])
            }
            Kind::Square(..) => true,
            _ => numbers > 1 && is_hole(tokens, index, depth),
        };
        match kind {
            _ if is_item => {
                group.items.push((index, std::mem::replace(&mut parting, ' ')));
            }
            Kind::Symbol(c) if is_opener(c) => {
                run.extend((!group.items.is_empty()).then(|| std::mem::take(&mut group)));
                depth += 1;
                if c == '[' && symbol(tokens, index + 1) == Some(']') {
                    sheet.notes.empty_lists.push(sheet.line);
                }
            }
            Kind::Symbol(c) if is_closer(c) && (depth > 0 || c != '>') => {
                if !group.items.is_empty() {
                    run.push(Group { is_bracketed: depth > 0, ..std::mem::take(&mut group) });
                } else if let Some(last) = run.last_mut() {
                    last.ends_board = true;
                }
                depth = depth.saturating_sub(1);
            }
            Kind::Symbol(c) if is_separator(c) || c == '>' || (is_link(c) && is_map) => {
                if parting == ' ' && !matches!(c, '"' | '\'') {
                    parting = c;
                }
            }
            _ => {
                run.extend((!group.items.is_empty()).then(|| std::mem::take(&mut group)));
                has_data |= take_run(sheet, line, tokens, &mut run, goes_on && !has_data);
                run.clear();
            }
        }
    }
    has_data
}

fn take_run(
    sheet: &mut Sheet,
    line: &[char],
    tokens: &mut [Token],
    run: &mut Vec<Group>,
    goes_on: bool,
) -> bool {
    join_cells(tokens, run);
    let mut has_data = false;
    for group in run.iter() {
        let items = &group.items[..];
        // Short rows count only at the end of a line of their own, or after a label.
        let (first, last) = (items[0].0, items[items.len() - 1].0);
        let is_apart = || {
            run.len() == 1
                && !tokens[last..].iter().any(Token::is_word)
                && tokens[..first].iter().rev().take(3).all(|token| !token.is_word())
                || (first > 0 && symbol(tokens, first - 1) == Some(':') && last + 1 == tokens.len())
        };
        let is_grouped = || items[1..].iter().all(|item| is_thousands(line, &tokens[item.0 - 1..]));
        // A prompt's `size (4-12):`.
        let is_range = || {
            group.is_bracketed
                && run.len() == 1
                && matches!(items[1].1, '-' | '~')
                && first > 1
                && tokens[first - 2].is_word()
        };
        let is_row = match items.len() {
            1 => false,
            2 if is_range() => false,
            2 | 3 => group.is_bracketed || (is_apart() && !is_grouped()),
            4 => !is_grouped(),
            _ => true,
        };
        // `['0100', '0001', …]` is a whole board.
        let is_board = group.is_bracketed && items.len() > 2 && tokens[first].text(line).len() > 3;
        if take_squares(sheet, tokens, items)
            || take_packed(sheet, line, tokens, items)
            || (is_row && take_row(sheet, tokens, group, goes_on && !has_data))
        {
            has_data = true;
            items.iter().for_each(|&(index, _)| tokens[index].kind = Kind::Used);
            sheet.part((group.ends_board || is_board).into());
        }
    }
    has_data
}

fn take_squares(sheet: &mut Sheet, tokens: &[Token], items: &[(usize, char)]) -> bool {
    let mut found = false;
    for &(index, _) in items {
        if let Kind::Square(file, rank) = tokens[index].kind {
            sheet.extend(Family::Squares, &[rank, file]);
            found = true;
        }
    }
    found
}

/// `15863724`, or a row of a 0/1 grid. A short number before them is a serial number.
fn take_packed(
    sheet: &mut Sheet,
    line: &[char],
    tokens: &[Token],
    items: &[(usize, char)],
) -> bool {
    let text = |&(index, _): &(usize, char)| tokens[index].text(line);
    let width = text(&items[items.len() - 1]).len();
    let has_serial = items.len() > 1 && text(&items[0]).len() < width;
    let packed = &items[usize::from(has_serial)..];
    // A print loop that stops early leaves a digit larger than the width.
    let top = if width <= 10 { b'1' + width.min(8) as u8 } else { b'1' };
    let fits = |digits: &[char]| {
        let is_one_mark = || digits.iter().filter(|&&c| c != '0').count() == 1;
        digits.len() == width
            && digits.iter().all(char::is_ascii_digit)
            && (digits.iter().all(|&c| c <= char::from(top)) || is_one_mark())
    };
    if width < 4 || !packed.iter().map(text).all(fits) {
        return false;
    }
    // `0001 0022 0011` are steps with zeros in front.
    let is_padded = |item: &(usize, char)| {
        let is_step = |step| step <= 2 * (packed.len() * packed.len()) as i64;
        text(item)[0] == '0' && tokens[item.0].number().is_some_and(is_step)
    };
    if packed.len() >= 3 && packed.iter().all(is_padded) {
        return false;
    }
    let first = packed[0].0;
    let digits_of =
        |item| -> Vec<i32> { text(item).iter().map(|&c| c as i32 - '0' as i32).collect() };
    // A student's number stands before a name.
    let has_name = tokens.get(first + 1).is_some_and(Token::is_word);
    if has_name && !is_arrangement(&digits_of(&packed[0])) {
        return false;
    }
    // From the 1,000th board on, its number is as long as a packed list.
    let counts_on = text(&packed[0])[0] != '0'
        && tokens[first].number().is_some_and(|number| number as u64 - 1 == sheet.serial);
    if packed.len() == 1 && (counts_on || words::is_measured(line, tokens, first)) {
        return false;
    }
    let role = match tokens.len() {
        1 => Some(Role::Bare),
        length => (first + 1 == length && words::ends_in_total(line, &tokens[..first]))
            .then_some(Role::Total),
    };
    for item in packed {
        sheet.packed.push((sheet.numbers.len() as u32, role));
        sheet.push_numbers(&digits_of(item));
    }
    true
}

fn take_row(sheet: &mut Sheet, tokens: &[Token], group: &Group, goes_on: bool) -> bool {
    let items = &group.items;
    let value = |&(index, _): &(usize, char)| match tokens[index].kind {
        Kind::Number(value) => value.clamp(-HUGE, HUGE) as i32,
        Kind::Symbol('_' | '?') => LEFT_OPEN,
        _ => EMPTY,
    };
    let values: Vec<i32> = items.iter().map(value).collect();
    // A second kind of separator at even intervals groups the numbers: `0,4 1,7 2,5`.
    let inner = items[1].1;
    let period = items.iter().skip(1).position(|item| item.1 != inner).map_or(0, |at| at + 1);
    let is_periodic = period >= 2
        && items.len().is_multiple_of(period)
        && (1..items.len()).all(|at| (items[at].1 == inner) != at.is_multiple_of(period));
    let width = if is_periodic { period } else { values.len() };
    let is_pairs = width == 2 && (is_periodic || group.is_bracketed);
    for row in values.chunks(width) {
        if is_pairs {
            sheet.extend(Family::Pairs, row);
        } else if goes_on && !is_periodic {
            sheet.extend(Family::Numbers, row);
        } else {
            sheet.push_numbers(row);
        }
    }
    sheet.part((is_pairs && is_periodic && group.is_bracketed).into());
    true
}
