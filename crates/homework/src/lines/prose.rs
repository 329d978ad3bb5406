//! Numbers outside the boards: totals and sizes in prose, and what is left over.

use super::sheet::{Role, Scrap, Sheet};
use super::tokens::{self, Kind, Token, is_thousands};
use super::words::{Meaning, after, before, has, meaning, starts, wording};
use crate::options::{MAX_SIDE, Puzzle};
use crate::table::{HEADING, SPACE};
use crate::text::clean::{has_word, is_letter};
use solver::Size;

const DENIALS: &str = "no solution|not exist|no tour|impossible|no valid|not found|not possible\
    |no knight|no path|no answer|no way|unsolvable|not solvable|be solved|not find|t find|t exist\
    |无解|没有解|不存在|没有找到|未找到|找不到|走不通|无法完成|无法遍历|没有可行";
const COMPLAINTS: &str = " error | fatal | failed | failure | exception | 错误| 出错| 异常| 失败";
/// 马 alone is also a surname.
const KNIGHT: &str = "knight| tour|horse|骑士|马踏|跳马|马走|马的|马跳|马从|马遍历|马周游";
const NAMED_SIZES: [(&str, u16); 3] =
    [("四皇后|four queens", 4), ("六皇后|six queens", 6), ("八皇后|eight queens", 8)];

/// A number that no row took, with the tokens that it spans: 15,720 is one.
struct Number {
    value: u64,
    start: usize,
    end: usize,
}

#[derive(Default)]
pub(super) struct Prose {
    /// The wording of the last heading that said nothing, so that its like are passed over quickly.
    idle_heading: Vec<char>,
    /// Whether the last line was `n =`, with its value still to come.
    awaits_size: bool,
}

impl Prose {
    /// A program's name and flags may give the puzzle and its size, but never an answer.
    pub(super) fn read_console(&mut self, sheet: &mut Sheet, text: &[char]) {
        let mut tokens = Vec::new();
        tokens::split(text, &mut tokens);
        let known = sheet.notes.figures.len();
        self.read_words(sheet, text, &tokens, &numbers_in(text, &tokens));
        sheet.notes.figures.truncate(known);
        sheet.notes.console_lines.push(sheet.line);
        sheet.part(HEADING);
    }

    pub(super) fn read(
        &mut self,
        sheet: &mut Sheet,
        line: &[char],
        tokens: &[Token],
        has_data: bool,
    ) {
        let has_words = tokens.iter().any(Token::is_word);
        let numbers = numbers_in(line, tokens);
        let awaits_size = std::mem::take(&mut self.awaits_size);
        if let Some(first) = numbers.first() {
            sheet.serial = first.value;
        }
        if !has_data {
            sheet.part(if has_words || !numbers.is_empty() { HEADING } else { SPACE });
            note_scrap(sheet, line, tokens, &numbers);
        }
        if looks_like_data(line, tokens, &numbers, has_data) {
            sheet.notes.unread.push(sheet.line);
        } else if has_words {
            self.read_words(sheet, line, tokens, &numbers);
        } else if has_data {
            // What is left is a serial number.
        } else if let [number] = &numbers[..] {
            let is_padding = |token: &Token| matches!(token.kind, Kind::Symbol(',' | ';' | '"'));
            if awaits_size {
                note_size(sheet, number.value, number.value);
            } else if tokens[..number.start].iter().chain(&tokens[number.end..]).all(is_padding) {
                sheet.add_figure(number.value, Role::Bare);
            }
        } else if let [key, value] = &numbers[..] {
            // `8: 92`, or `0: 4`.
            let pair = [key.value, value.value].map(|number| number.min(1 << 30) as i32);
            sheet.numbers.push(sheet.line, &pair);
        }
    }

    fn read_words(
        &mut self,
        sheet: &mut Sheet,
        line: &[char],
        tokens: &[Token],
        numbers: &[Number],
    ) {
        let skeleton = || line.iter().copied().filter(|c| !c.is_ascii_digit());
        if skeleton().eq(self.idle_heading.iter().copied()) {
            return;
        }
        let whole = wording(line, tokens);
        note_puzzle(sheet, &whole);
        let figures = sheet.notes.figures.len();
        let has_meaning = read_figures(sheet, line, tokens, numbers, &whole);
        if has(&whole, DENIALS) && sheet.notes.figures.len() == figures {
            sheet.add_figure(0, Role::Denial);
        } else if starts(&whole, COMPLAINTS) {
            sheet.notes.complaints.push(sheet.line);
        } else if !has_meaning && !numbers.is_empty() {
            self.idle_heading = skeleton().collect();
        }
        self.awaits_size = whole == " n = " && tokens.len() == 2;
    }
}

fn numbers_in(line: &[char], tokens: &[Token]) -> Vec<Number> {
    let mut numbers: Vec<Number> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let Some(value) = token.number().and_then(|n| u64::try_from(n).ok()) else { continue };
        match numbers.last_mut() {
            Some(last) if last.end + 1 == index && is_thousands(line, &tokens[last.end..]) => {
                last.value = last.value.saturating_mul(1000).saturating_add(value);
                last.end = index + 1;
            }
            _ => numbers.push(Number { value, start: index, end: index + 1 }),
        }
    }
    numbers
}

fn note_scrap(sheet: &mut Sheet, line: &[char], tokens: &[Token], numbers: &[Number]) {
    let length =
        |number: &Number| (tokens[number.end - 1].end - tokens[number.start].start) as usize;
    let digits = numbers.iter().map(length).sum();
    if digits >= 3 && line.iter().filter(|&&c| is_letter(c)).count() <= 1 {
        let value = numbers.iter().map(|number| number.value).max().unwrap_or(0);
        sheet.notes.scraps.push(Scrap { line: sheet.line, digits, value });
    }
}

/// Many numbers and few words, or several queens.
fn looks_like_data(line: &[char], tokens: &[Token], numbers: &[Number], has_data: bool) -> bool {
    let is_loose =
        |number: &&Number| !matches!(tokens::symbol(tokens, number.end), Some(':' | ')' | '.'));
    let are_serials =
        has_data && numbers.windows(2).all(|two| two[1].value.wrapping_sub(two[0].value) == 1);
    let loose = if are_serials { 0 } else { numbers.iter().filter(is_loose).count() };
    let debris = loose + tokens.iter().filter(|token| token.kind == Kind::Measure).count();
    let words = tokens.iter().filter(|token| token.is_word()).count();
    let queens = || line.windows(2).filter(|two| two[0] == 'Q' && !two[1].is_ascii_digit()).count();
    (!has_data && queens() > 3 && !has_word(line))
        || (debris >= 3 + usize::from(!has_data) && debris > words * 2)
}

fn note_puzzle(sheet: &mut Sheet, whole: &str) {
    if has(whole, "queen|皇后") {
        sheet.notes.puzzle = Some(Puzzle::Queens);
    } else if has(whole, KNIGHT) {
        sheet.notes.puzzle = Some(Puzzle::Knight);
    } else if has(whole, "起点") {
        sheet.notes.puzzle.get_or_insert(Puzzle::Knight);
    }
}

fn note_size(sheet: &mut Sheet, rows: u64, cols: u64) {
    let sides = 1..=u64::from(MAX_SIDE);
    if sides.contains(&rows) && sides.contains(&cols) {
        sheet.notes.sizes.push((sheet.line, Size::new(rows as u16, cols as u16)));
    }
}

/// Whether any number of the line, or any name in it, is a size or a figure.
fn read_figures(
    sheet: &mut Sheet,
    line: &[char],
    tokens: &[Token],
    numbers: &[Number],
    whole: &str,
) -> bool {
    let sizes = sheet.notes.sizes.len();
    let named = NAMED_SIZES.iter().find(|(name, _)| has(whole, name));
    if let Some(&(_, n)) = named {
        note_size(sheet, n.into(), n.into());
    }
    let mut has_meaning = named.is_some();
    let mut rest = numbers.iter().take(16);
    while let Some(&Number { value, start, end }) = rest.next() {
        let after = after(line, &tokens[end..]);
        if matches!(&after[..], " x " | " * " | " × " | " by " | " 行 ")
            && let Some(cols) = rest.next()
        {
            note_size(sheet, value, cols.value);
            has_meaning = true;
            continue;
        }
        let follows_size = sheet.notes.sizes.len() > sizes;
        match meaning(&before(line, &tokens[..start]), &after, whole, follows_size) {
            None => continue,
            Some(Meaning::Figure(role)) => sheet.add_figure(value, role),
            // With no echo of what was typed, the answer follows the prompt.
            Some(Meaning::Input) if value > solver::MAX_SIDE.into() => {
                sheet.add_figure(value, Role::Vague);
                note_size(sheet, value, value);
            }
            Some(Meaning::Input | Meaning::Side) => note_size(sheet, value, value),
        }
        has_meaning = true;
    }
    has_meaning
}
